<!-- @component Fills a box with items. When they do not all fit, it turns pages by itself. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Icon from '../../components/Icon.svelte';
  import { fit, type Cell, type Size } from './fit';

  interface Props {
    label: string;
    items: readonly T[];
    box: Size;
    cell: Cell;
    /** Read down the columns like a phone book, each row no taller than it needs. */
    listed?: boolean;
    /** What a page's first and last items are called in its caption. */
    mark: (item: T) => string;
    children: Snippet<[T]>;
  }

  const { label, items, box, cell, listed = false, mark, children }: Props = $props();

  const PAGE_MS = 6000;
  const CAPTION_HEIGHT = 2.2;

  const { columns, rows, scale, pages } = $derived.by(() => {
    const whole = fit(items.length, box, cell);
    if (whole.pages === 1) return whole;
    return fit(items.length, { ...box, height: box.height - CAPTION_HEIGHT }, cell);
  });
  let turns = $state(0);
  let held = $state(false);

  const size = $derived(columns * rows);
  const count = $derived(Math.min(pages, Math.ceil(items.length / size)) || 1);
  const page = $derived(((turns % count) + count) % count);
  const shown = $derived(items.slice(page * size, (page + 1) * size));
  const ends = $derived([shown[0], shown[shown.length - 1]].map((item) => item && mark(item)));

  $effect(() => {
    if (held || count === 1) return;
    const next = turns + 1;
    const timer = setTimeout(() => (turns = next), PAGE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#key page}
  <ul
    class={['plain-list', { listed }]}
    aria-label={label}
    style:font-size="{scale}em"
    style:--columns={columns}
    style:--rows={rows}
    style:--tallest="{cell.height * (listed ? 1.15 : 1.5)}em"
  >
    {#each shown as item, i (i)}<li>{@render children(item)}</li>{/each}
  </ul>
{/key}
{#if count > 1}
  <div class="caption" style:height="{CAPTION_HEIGHT}em">
    <b class="grow">{[...new Set(ends)].join(' to ')}</b>
    <span class="muted">{page + 1} of {count}</span>
    <button aria-label="Previous page" data-repeats onclick={() => turns--}>
      <Icon name="back" />
    </button>
    <button aria-label="Stay on this page" aria-pressed={held} onclick={() => (held = !held)}>
      <Icon name="pause" />
    </button>
    <button aria-label="Next page" data-repeats onclick={() => turns++}>
      <Icon name="forward" />
    </button>
  </div>
{/if}

<style>
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-template-rows: repeat(var(--rows), minmax(0, var(--tallest)));
    min-height: 0;
    margin: 0 -0.18em;
  }

  .listed {
    grid-auto-flow: column;
  }

  li {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.18em;
  }

  .listed li {
    padding-block: 0.08em;
  }

  .caption {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
    white-space: nowrap;
  }

  b {
    overflow: hidden;
    font-size: 1.2em;
    text-overflow: ellipsis;
    color: var(--gold);
  }

  button {
    width: 2em;
    height: 2em;
    padding: 0;
    border: 0;
    border-radius: 50%;
    color: var(--muted);
    background: none;
    cursor: pointer;
  }

  [aria-pressed='true'] {
    color: var(--plum);
    background: var(--gold);
  }
</style>
