<!-- @component Who has each traveler. For a moment, the first gives way to who has just rolled a Bunco. -->
<script lang="ts">
  import FuzzyDie from '../../components/FuzzyDie.svelte';
  import type { BuncoNews } from '../../lib/protocol';
  import type { Held } from '../../lib/travelers';
  import { tableName } from '../../lib/words';
  import Line from './Line.svelte';
  import Player from './Player.svelte';

  const { travelers, bunco }: { travelers: readonly Held[]; bunco: BuncoNews | null } = $props();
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
{/if}
{#each travelers.slice(bunco ? 1 : 0) as { holder, caption, look } (look)}
  <div class={['traveler', { several: travelers.length > 1 }]}>
    <FuzzyDie size="2.4em" {look} />
    <p class="grow"><Line><b><Player who={holder} whole /></b></Line> <Line>{caption}</Line></p>
  </div>
{/each}

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.6em;
    height: 2.8em;
    line-height: 1.2;
  }

  .several {
    height: 2.4em;
    font-size: 0.8em;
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
