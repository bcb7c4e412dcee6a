<!-- @component The night's prizes, left on screen while they are handed out. -->
<script lang="ts">
  import type { Results } from '../../lib/protocol';
  import { worth } from '../../features/prizes/wording';
  import Area from './Area.svelte';
  import Line from './Line.svelte';
  import Pages from './Pages.svelte';
  import { fewNames } from '../../lib/places';

  const { results }: { results: Results } = $props();

  const CELL = { width: 20, height: 4.9, smallest: 0.8, largest: 1.4 };
  const LETTERS = 42;
</script>

<Area>
  {#snippet children(box)}
    <Pages label="Prizes" items={results.prizes} {box} cell={CELL} mark={(prize) => prize.title}>
      {#snippet children(prize)}
        {const winners = $derived(prize.winners.map(({ who }) => who))}
        <div class="table">
          <div class="top">
            <b class="muted">{prize.title}</b>
            <p class="worth display"><Line>{worth(prize, results.currency)}</Line></p>
          </div>
          <p class="who display"><Line>{fewNames(winners, LETTERS) || 'Nobody this time'}</Line></p>
          {#if prize.reason}<p class="reason muted"><Line>{prize.reason}</Line></p>{/if}
        </div>
      {/snippet}
    </Pages>
  {/snippet}
</Area>

<style>
  .table {
    justify-content: center;
    padding: 0 0.7em;
  }

  .top {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.6em;
    white-space: nowrap;
  }

  .worth {
    min-width: 0;
    font-size: 1.2em;
    color: var(--gold);
  }

  .who {
    font-size: 1.4em;
    line-height: 1.25;
  }

  .reason {
    font-size: 0.8em;
  }
</style>
