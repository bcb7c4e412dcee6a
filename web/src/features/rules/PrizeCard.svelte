<!-- @component One prize in the editor, with what it comes to tonight. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Field from '../../components/Field.svelte';
  import Select from '../../components/Select.svelte';
  import type { PlannedPrize, Prize, PrizeChoice, Problem } from '../../lib/protocol';
  import { money } from '../../lib/words';
  import { advice } from './draft.svelte';
  import { prizeName, REWARDS, rewardOf, withReward } from './prize-drafts';
  import type { PrizeDraft, Reward } from './prize-drafts';
  import ShortAnswer from './ShortAnswer.svelte';

  interface Props {
    prize: PrizeDraft;
    /** From 1. */
    number: number;
    choices: PrizeChoice[];
    /** Missing while the rules have a mistake. */
    planned: PlannedPrize | undefined;
    currency: string;
    hasPot: boolean;
    /** How far the fixed amounts go beyond the pot, in cents. */
    short: number;
    /** Its share, should it become part of the pot. */
    share: number;
    /** A refusal of this prize. */
    problem: Problem | undefined;
    onchange: (prize: PrizeDraft) => void;
    children: Snippet;
  }

  const { prize, number, choices, planned, currency, hasPot, share, problem, ...rest }: Props =
    $props();
  const { short, onchange, children } = $derived(rest);

  const LIMITS = [
    ['min_players', 'Only with at least this many people'],
    ['max_players', 'Only with at most this many people'],
  ] as const;

  const reward = $derived(rewardOf(prize));
  const name = $derived(prizeName(prize, choices));
  const tonight = $derived(planned && !planned.not_offered ? planned.cents : undefined);
  const amount = $derived(prize.amount ?? (tonight === undefined ? '' : tonight / 100));
  const hint = $derived.by(() => {
    if (reward === 'share') return 'Grows with the pot, unless you type it';
    const differs = tonight !== undefined && tonight !== Math.round(Number(amount) * 100);
    return differs ? 'The pot or the rounding changes this tonight' : 'The same every night';
  });

  const shortage = $derived(
    short && reward === 'amount' && tonight !== undefined
      ? `${name}: the pot is ${money(short, currency)} short of the fixed amounts.`
      : undefined,
  );

  let asked = $state(false);
  const hasExtras = $derived(Boolean(prize.name ?? prize.min_players ?? prize.max_players));

  function errorAt(key: keyof Prize): string | undefined {
    return problem?.key === `prizes.${key}` ? `${name}: ${advice(problem)}` : undefined;
  }

  function choose(to: Reward): void {
    const starts = {
      share,
      amount: tonight ? tonight / 100 : 5,
      gift: 'A surprise',
      forfeit: 'Brings dessert next time',
    };
    onchange(withReward(prize, to, to && starts[to]));
  }

  function setExtra(key: 'name' | 'min_players' | 'max_players', value: number | string): void {
    asked = true;
    onchange({ ...prize, [key]: value === '' ? undefined : value });
  }
</script>

<div class="stack prize" role="group" aria-label="Prize {number}">
  <p class="row heading display">
    <span class="grow">{planned?.title ?? name}</span>
    {#if planned?.not_offered}
      <span class="muted">Not tonight</span>
    {:else if hasPot && tonight !== undefined && (reward === 'share' || reward === 'amount')}
      <span>{money(tonight, currency)}</span>
    {/if}
  </p>
  <Select
    label="Prize {number} is for"
    options={choices.map(({ value, label }) => [value, label] as const)}
    value={prize.for}
    onchange={(kind) => onchange({ ...prize, for: kind })}
  />
  {#if planned?.unwinnable}
    <p class="error">Nobody can win this, since your other rules leave that roll out.</p>
  {/if}
  <Select label="It is" options={REWARDS} value={reward} onchange={choose} />
  {#if reward === 'amount' || (reward === 'share' && hasPot)}
    <ShortAnswer
      label="How much"
      {hint}
      input="money"
      value={amount}
      error={errorAt('amount') ?? errorAt('share') ?? shortage}
      onchange={(typed) => onchange(withReward(prize, 'amount', typed))}
    />
  {:else if reward === 'gift' || reward === 'forfeit'}
    <Field
      label="What the {reward} is"
      error={errorAt(reward)}
      bind:value={
        () => prize[reward] ?? '', (text: string) => onchange(withReward(prize, reward, text))
      }
    />
  {/if}
  {#if asked || hasExtras || prize.for === 'hosts_choice'}
    <Field
      label="Our own name for it"
      error={errorAt('name')}
      bind:value={() => prize.name ?? '', (text: string) => setExtra('name', text)}
    />
  {/if}
  {#if asked || hasExtras}
    {#each LIMITS as [key, label] (key)}
      <ShortAnswer
        {label}
        input="number"
        value={prize[key] ?? ''}
        error={errorAt(key)}
        onchange={(typed) => setExtra(key, typed)}
      />
    {/each}
  {/if}
  <div class="row">
    {@render children()}
    {#if !asked && !hasExtras}
      <button class="button quiet" onclick={() => (asked = true)}>More</button>
    {/if}
  </div>
</div>

<style>
  .prize {
    gap: 8px;
    padding: 10px 10px 0;
    border-radius: 14px;
    background: var(--paper);
  }

  .heading {
    font-size: 1.2rem;
    overflow-wrap: anywhere;
  }

  .row {
    justify-content: space-between;
    column-gap: 0;
  }

  .row :global(.quiet) {
    padding-inline: 8px;
  }
</style>
