<!-- @component Who has arrived. -->
<script lang="ts">
  import Dice from '../../components/Dice.svelte';
  import type { Person } from '../../lib/protocol';
  import Area from './Area.svelte';
  import Line from './Line.svelte';
  import Pages from './Pages.svelte';
  import Player from './Player.svelte';
  import { byName, guideWord } from '../../lib/places';

  const { guests }: { guests: readonly Person[] } = $props();

  const CELL = { width: 8, height: 1.7, smallest: 0.85, largest: 1.9 };

  const here = $derived(guests.filter((guest) => guest.here).sort(byName));
</script>

{#if here.length}
  <Area>
    {#snippet children(box)}
      <Pages
        label="Who is here"
        items={here}
        {box}
        cell={CELL}
        listed
        mark={(guest) => guideWord(guest.name)}
      >
        {#snippet children(who)}
          <div class="chip">
            <Line><b><Player {who} /></b></Line>
          </div>
        {/snippet}
      </Pages>
    {/snippet}
  </Area>
{:else}
  <div class="table empty">
    <Dice faces={[6, 6, 6]} hits={[true, true, true]} />
    <p class="display">Who will be first?</p>
  </div>
{/if}

<style>
  .empty {
    --die: 2.4em;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    font-size: 1.7em;
  }
</style>
