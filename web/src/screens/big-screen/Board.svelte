<!-- @component The tables in play: with names while they fit, and else by number. -->
<script lang="ts">
  import type { BoardTable } from '../../lib/protocol';
  import type { Held } from '../../lib/travelers';
  import { tableName } from '../../lib/words';
  import Area from './Area.svelte';
  import { fit } from './fit';
  import Pages from './Pages.svelte';
  import TableCard from './TableCard.svelte';
  import TableTile from './TableTile.svelte';

  const { board, travelers }: { board: readonly BoardTable[]; travelers: readonly Held[] } =
    $props();

  const TILE = { width: 5.3, height: 3.1, smallest: 0.9, largest: 1.7 };

  const sides = $derived(Math.max(...board.map(({ sides }) => sides.length)));
  const card = $derived({ width: 14, height: 2.3 + 2.1 * sides, smallest: 0.85, largest: 2 });
  /** The head table stays in view, with its names, unless it would take half the screen. */
  const head = $derived(sides <= 2 ? board[0] : undefined);
  const mark = ({ table }: BoardTable): string => tableName(table);
</script>

<Area>
  {#snippet children(box)}
    {#if board.length <= 3 || fit(board.length, box, card).pages === 1}
      <Pages label="Tables" items={board} {box} cell={card} {mark}>
        {#snippet children(table)}<TableCard {table} {travelers} />{/snippet}
      </Pages>
    {:else}
      {const taken = $derived(head ? card.height : 0)}
      {#if head}
        <div class="pinned" style:height="{taken}em"><TableCard table={head} {travelers} /></div>
      {/if}
      <Pages
        label="Tables"
        items={board.slice(head ? 1 : 0)}
        box={{ ...box, height: box.height - taken }}
        cell={TILE}
        {mark}
      >
        {#snippet children(table)}<TableTile {table} />{/snippet}
      </Pages>
    {/if}
  {/snippet}
</Area>

<style>
  .pinned {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    padding-bottom: 0.18em;
  }
</style>
