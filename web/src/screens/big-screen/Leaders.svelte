<!-- @component As much of the top of the standings as fits. -->
<script lang="ts">
  import type { Column, Standing } from '../../lib/protocol';
  import Area from './Area.svelte';
  import Line from './Line.svelte';
  import Player from './Player.svelte';

  const { standings, ranking }: { standings: readonly Standing[]; ranking: Column[] } = $props();

  const ROW_HEIGHT = 1.3;

  const columns = $derived(ranking.slice(0, 2));
</script>

<section class="panel paper">
  <h2>Standings</h2>
  <Area>
    {#snippet children(box)}
      {const room = $derived(Math.floor(box.height / ROW_HEIGHT) - 1)}
      {const shown = $derived(standings.slice(0, standings.length > room ? room - 1 : room))}
      <table style:line-height="{ROW_HEIGHT}em">
        <thead class="muted">
          <tr>
            <th scope="col" class="place"><span class="unseen">Place</span></th>
            <th scope="col"><span class="unseen">Player</span></th>
            {#each columns as column (column.count)}
              <th scope="col" class="figure">{column.label}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each shown as row (row.who.guest)}
            <tr class={{ first: row.place === 1 }}>
              <td class="muted">{row.place}</td>
              <th scope="row"><Line><Player who={row.who} /></Line></th>
              {#each columns as column (column.count)}<td>{row[column.count] ?? 0}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
      {#if shown.length < standings.length}
        <p class="muted centred">and {standings.length - shown.length} more</p>
      {/if}
    {/snippet}
  </Area>
</section>

<style>
  /* It shares a line with the columns' headings. */
  h2 {
    margin-bottom: -0.9em;
  }

  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0;
    text-align: center;
  }

  .place {
    width: 1.6em;
  }

  .figure {
    width: 3.5em;
    font-size: 0.75em;
    font-weight: 400;
    white-space: nowrap;
  }

  .first {
    background: #fbe3a4;
  }

  .first > :first-child {
    border-radius: 0.3em 0 0 0.3em;
  }

  .first > :last-child {
    border-radius: 0 0.3em 0.3em 0;
  }
</style>
