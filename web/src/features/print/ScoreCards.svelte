<!-- @component Score cards, two to a page where they fit, with the tallies that the rules use. -->
<script lang="ts">
  import type { Column, Occasion, Paper as Layout } from '../../lib/protocol';
  import { chunks, evenChunks, runs, type Round } from './layout';
  import Paper from './Paper.svelte';
  import ScoreCard, { type Holder } from './ScoreCard.svelte';

  /** What fits, with boxes that are still large enough to write in. */
  const ROUNDS_ACROSS = 12;
  const ROWS_ON_HALF_A_PAGE = 10;
  const ROWS_ON_A_PAGE = 25;
  const TOTALS_ACROSS = 5;

  interface Props {
    paper: Layout;
    totals: Column[];
    sets: Round[][];
    holders: Holder[];
    occasion?: Occasion;
    picture?: string | null;
  }

  const { paper, totals, sets, holders, occasion, picture }: Props = $props();
  const rows = $derived(['Win or loss', ...paper.card_rows, 'Initials']);
  const height = $derived(rows.length + 1);
  const prizes = $derived(paper.card_prizes);
  const totalRows = $derived(evenChunks(totals, TOTALS_ACROSS));
  /** The rows that go to further totals, and to the prizes. */
  const taken = $derived(2 * (totalRows.length - 1) + (prizes.length ? 1 : 0));

  /** A band to a set, unless doubling them up saves paper. */
  const bands = $derived.by(() => {
    const bySet = sets.flatMap((set) => evenChunks(set, ROUNDS_ACROSS));
    return bySet.length * height + taken <= ROWS_ON_HALF_A_PAGE ? bySet : runs(sets, ROUNDS_ACROSS);
  });
  const across = $derived(Math.max(...bands.map(({ length }) => length)));
  const perPage = $derived(bands.length * height + taken <= ROWS_ON_HALF_A_PAGE ? 2 : 1);
  const cards = $derived.by(() => {
    const parts = evenChunks(bands, Math.floor((ROWS_ON_A_PAGE - taken) / height));
    // An odd card out is followed by a blank one, for a latecomer.
    const all = holders.length % perPage ? [...holders, {}] : holders;
    const thanks = (card: number): string | undefined =>
      occasion?.messages[card % occasion.messages.length];
    return all.flatMap((holder, i) =>
      parts.map((bands) => ({ holder, bands, message: thanks(i) })),
    );
  });
</script>

<Paper pages={chunks(cards, perPage)}>
  {#snippet page(cards)}
    {#each cards as card, i (i)}
      {#if i}<hr />{/if}
      <ScoreCard {...card} {across} {rows} totals={totalRows} {prizes} {occasion} {picture} />
    {/each}
  {/snippet}
</Paper>

<style>
  hr {
    width: 100%;
    margin: 2mm 0 0;
    border: 0;
    border-top: 0.3mm dashed #000;
  }
</style>
