<!-- @component The night's prizes, left on screen while they are handed out. -->
<script lang="ts">
  import type { Results } from '../../lib/protocol';
  import { names, worth } from '../prizes/wording';
  import Area from './Area.svelte';
  import Line from './Line.svelte';
  import Pages from './Pages.svelte';

  const { results }: { results: Results } = $props();

  const CELL = { width: 16, height: 4.6, smallest: 0.9, largest: 1.4 };
</script>

<Area>
  {#snippet children(box)}
    <Pages label="Prizes" items={results.prizes} {box} cell={CELL} mark={(prize) => prize.title}>
      {#snippet children(prize)}
        <div class="table">
          <p class="muted">
            <Line><b>{prize.title}</b>{prize.reason ? `: ${prize.reason}` : ''}</Line>
          </p>
          <p class="who display">
            <Line>
              {names(
                prize.winners.map(({ who }) => who),
                3,
              ) || 'Nobody this time'}
            </Line>
          </p>
          <p class="worth"><Line>{worth(prize, results.currency)}</Line></p>
        </div>
      {/snippet}
    </Pages>
  {/snippet}
</Area>

<style>
  .table {
    justify-content: center;
    padding: 0 0.7em;
    line-height: 1.2;
  }

  .muted {
    font-size: 0.85em;
  }

  .who {
    font-size: 1.4em;
    line-height: 1.25;
  }

  .worth {
    font-weight: 700;
    color: var(--gold);
  }
</style>
