<!-- @component The list of prizes, in the order they are given out. -->
<script lang="ts">
  import Field from '../../components/Field.svelte';
  import Select from '../../components/Select.svelte';
  import type { Prize, PrizeChoice, Unchecked } from '../../lib/protocol';
  import ShortAnswer from './ShortAnswer.svelte';

  type PrizeDraft = Unchecked<Prize>;

  interface Props {
    prizes: readonly PrizeDraft[];
    choices: PrizeChoice[];
    error?: string;
    onchange: (prizes: PrizeDraft[]) => void;
  }

  const { prizes, choices, error, onchange }: Props = $props();

  const kinds = $derived(choices.map(({ value, label }) => [value, label] as const));
  const REWARDS = [
    ['share', 'A share of the pot'],
    ['amount', 'A fixed amount'],
    ['gift', 'A gift'],
    ['forfeit', 'A forfeit'],
    ['', 'Just the glory'],
  ] as const;
  const STARTS = { share: 10, amount: 5, gift: 'A surprise', forfeit: 'Brings dessert next time' };
  type Reward = (typeof REWARDS)[number][0];

  function rewardOf(prize: PrizeDraft): Reward {
    return REWARDS.find(([reward]) => reward in prize)?.[0] ?? '';
  }

  function replace(place: number, count: number, ...others: PrizeDraft[]): void {
    onchange([...prizes.slice(0, place), ...others, ...prizes.slice(place + count)]);
  }

  function add(): void {
    const [kind] = kinds.find(([kind]) => prizes.every((it) => it.for !== kind)) ?? ['draw'];
    onchange([...prizes, { for: kind, share: STARTS.share }]);
  }
</script>

<p class="muted">Prizes are given in this order. List one twice for a runner-up.</p>
{#each prizes as prize, place (place)}
  {const reward = $derived(rewardOf(prize))}
  {const kind = $derived(prize.for)}
  {const worth = $derived((reward && prize[reward]) ?? '')}
  {const set = (key: keyof Prize, value: unknown): void =>
    replace(place, 1, { ...prize, [key]: value })}
  <div class="stack prize" role="group" aria-label="Prize {place + 1}">
    <Select
      label="Prize {place + 1} is for"
      options={kinds}
      value={kind}
      onchange={(chosen) => set('for', chosen)}
    />
    <Select
      label="It is"
      options={REWARDS}
      value={reward}
      onchange={(to) => replace(place, 1, { for: kind, ...(to && { [to]: STARTS[to] }) })}
    />
    {#if reward === 'share' || reward === 'amount'}
      <ShortAnswer
        label={reward === 'share' ? 'Shares' : 'How much'}
        hint={reward === 'share' ? 'More shares, more money' : undefined}
        input={reward === 'share' ? 'number' : 'money'}
        value={worth}
        onchange={(value) => set(reward, value)}
      />
    {:else if reward}
      <Field
        label="What the {reward} is"
        bind:value={() => String(worth), (text: string) => set(reward, text)}
      />
    {/if}
    <div class="row">
      <button class="button quiet" onclick={() => replace(place, 1)}>Remove</button>
      {#if place > 0}
        <button
          class="button quiet"
          onclick={() => replace(place - 1, 2, ...prizes.slice(place - 1, place + 1).reverse())}
        >
          Move up
        </button>
      {/if}
    </div>
  </div>
{/each}
{#if error}<p class="error">{error}</p>{/if}
<button class="button" onclick={add}>Add a prize</button>

<style>
  .prize {
    gap: 8px;
    padding: 10px 10px 0;
    border-radius: 14px;
    background: var(--paper);
  }

  .row {
    justify-content: space-between;
  }
</style>
