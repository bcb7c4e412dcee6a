<!-- @component The prizes in the order they are given out, in money for tonight's head count. -->
<script lang="ts">
  import type { PrizeChoice } from '../../lib/protocol';
  import { count, money } from '../../lib/words';
  import type { Draft } from './draft.svelte';
  import { inProportion, leftOver, newShare, type PrizeDraft } from './prize-drafts';
  import PrizeCard from './PrizeCard.svelte';
  import { same } from './saved';
  import ShortAnswer from './ShortAnswer.svelte';

  interface Props {
    draft: Draft;
    choices: PrizeChoice[];
    /** What is wrong with the list, or with one of its prizes. */
    error?: string;
    onchange: (prizes: PrizeDraft[]) => void;
  }

  const { draft, choices, error, onchange }: Props = $props();

  const prizes = $derived(draft.rules.prizes ?? []);
  const { checked, problem } = $derived(draft);
  const currency = $derived(checked?.rules.currency ?? 'USD');
  const hasPot = $derived(Boolean(checked?.purse?.total));
  /** She is in the middle of one amount, and the other prizes are as they last passed. */
  const isRetyping = $derived(
    problem?.key === 'prizes.amount' &&
      prizes.every((it, i) => i === problem.prize || same(it, checked?.rules.prizes[i])),
  );
  /** The last sums that passed do not hold for any other mistake, or for another list. */
  const purse = $derived(
    (!problem || isRetyping) && checked?.purse?.prizes.length === prizes.length
      ? checked.purse
      : undefined,
  );
  const worths = $derived(purse?.prizes.map(({ cents }) => cents) ?? []);
  const inPrizes = $derived(worths.reduce((sum, cents) => sum + cents, 0));
  /** How far the fixed amounts go beyond what the pot can pay. */
  const short = $derived(checked && hasPot && !problem ? Math.max(0, -leftOver(checked)) : 0);

  let typedPlayers = $state<number | string>();

  function planFor(typed: number | string): void {
    typedPlayers = typeof typed === 'number' ? undefined : typed;
    if (typeof typed === 'number') draft.planFor(typed);
  }

  function replace(place: number, count: number, ...others: PrizeDraft[]): void {
    onchange([...prizes.slice(0, place), ...others, ...prizes.slice(place + count)]);
  }

  function add(): void {
    const unused = choices.find(({ value }) => prizes.every((it) => it.for !== value));
    onchange([...prizes, { for: unused?.value ?? 'draw', share: newShare(prizes) }]);
  }

  /** A fixed amount that becomes part of the pot stays what it is tonight. */
  function change(place: number, prize: PrizeDraft): void {
    const changed = prizes.map((it, i) => (i === place ? prize : it));
    const wasFixed = prizes[place]?.amount !== undefined && 'share' in prize;
    onchange(
      wasFixed && purse && !short
        ? inProportion(changed, purse.prizes, (it) => 'share' in it)
        : changed,
    );
  }

  async function growWithPot(): Promise<void> {
    const now = (await draft.check())?.purse?.prizes;
    if (now) onchange(inProportion(prizes, now));
  }
</script>

{#if hasPot}
  <ShortAnswer
    label="People playing"
    hint="To show what the prizes come to"
    input="number"
    value={typedPlayers ?? draft.asked}
    onchange={planFor}
  />
{:else}
  <p>To see the prizes in money, fill in <b>Each person chips in</b> above.</p>
{/if}
<p class="muted">Prizes are given in this order. List one twice for a runner-up.</p>
{#each prizes as prize, place (place)}
  <PrizeCard
    {prize}
    number={place + 1}
    {choices}
    planned={problem?.prize === place ? undefined : purse?.prizes[place]}
    {short}
    {currency}
    {hasPot}
    share={newShare(prizes)}
    problem={problem?.prize === place ? problem : undefined}
    onchange={(changed) => change(place, changed)}
  >
    <button class="button quiet" onclick={() => replace(place, 1)}>Remove</button>
    {#if place > 0}
      <button
        class="button quiet"
        onclick={() => replace(place - 1, 2, ...prizes.slice(place - 1, place + 1).reverse())}
      >
        Move up
      </button>
    {/if}
  </PrizeCard>
{/each}
{#if error && problem?.prize === undefined}<p class="error">{error}</p>{/if}
<button class="button" onclick={add}>Add a prize</button>
{#if purse?.total && !problem}
  {const lines = $derived([
    [`The pot, from ${count(draft.players, 'person', 'people')}`, purse.total],
    ...(purse.kept ? [[checked?.rules.kept_for ?? 'Set aside', purse.kept] as const] : []),
    ['In prizes', inPrizes],
    ['Left over', purse.total - purse.kept - inPrizes],
  ] as const)}
  <section aria-label="The money">
    <dl>
      {#each lines as [what, cents], i (i)}
        <div>
          <dt>{what}</dt>
          <dd>{money(cents, currency)}</dd>
        </div>
      {/each}
    </dl>
    {#if short > 0}
      <p class="error">The pot is {money(short, currency)} short, so the amounts shrink to fit.</p>
    {/if}
  </section>
  {#if prizes.some(({ amount }, i) => amount && worths[i])}
    <button class="button" onclick={growWithPot}>Let every amount grow with the pot</button>
  {/if}
{/if}

<style>
  dl div {
    display: flex;
    justify-content: space-between;
    gap: var(--gap);
    padding: 6px 0;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  dd {
    flex: none;
    font-weight: 700;
  }
</style>
