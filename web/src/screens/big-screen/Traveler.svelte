<!-- @component Who has the fuzzy die, or for a moment who has just rolled a Bunco. -->
<script lang="ts">
  import FuzzyDie from '../../components/FuzzyDie.svelte';
  import type { BuncoNews, Who } from '../../lib/protocol';
  import { tableName } from '../../lib/words';
  import Line from './Line.svelte';
  import Player from './Player.svelte';

  const { traveler, bunco }: { traveler: Who | null; bunco: BuncoNews | null } = $props();
</script>

{#if bunco}
  <div class="bunco">
    <span class="display">Bunco!</span>
    <p class="grow">
      <Line>
        <b>
          <Player who={{ name: bunco.name, kind: bunco.computer ? 'computer' : 'person' }} whole />
        </b>
      </Line>
      {tableName(bunco.table)}
    </p>
  </div>
{:else if traveler}
  <div class="traveler">
    <FuzzyDie size="2.4em" />
    <p class="grow"><Line><b><Player who={traveler} whole /></b></Line> has the fuzzy die</p>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.6em;
    height: 2.8em;
    line-height: 1.2;
  }

  .bunco {
    padding: 0 0.6em;
    border-radius: 0.7em;
    color: #fff;
    background: var(--berry);
    box-shadow: 0 0 0 0.1em var(--gold);
  }

  .display {
    font-size: 1.6em;
  }
</style>
