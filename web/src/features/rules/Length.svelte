<!-- @component How long a night by these rules will take, and how many sets fit the time there is. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Field from '../../components/Field.svelte';
  import Select from '../../components/Select.svelte';
  import { backend, problemOf, type PlanQuestion } from '../../lib/backend';
  import type { NightPlan, RulesDraft } from '../../lib/protocol';
  import { count } from '../../lib/words';
  import { persist } from '../../lib/retry';
  import { eveningFor, headCount } from './evening.svelte';

  interface Props {
    rules: RulesDraft;
    /** How many are here so far. */
    players: number;
    /** The dice are on phones, which is quicker than real ones. */
    online: boolean;
    /** `players` is the number that she expects, so she is not asked for another. */
    exact?: boolean;
    /** Offers to change the rules to the sets that fit. */
    onsets?: (sets: number) => void;
    /** More of the same plan, shown above its length. */
    children?: Snippet<[NightPlan]>;
  }

  const { rules, players, online, exact = false, onsets, children }: Props = $props();

  const TYPING_MS = 250;
  /** In seconds. Real dice go by the server's own assumptions. */
  const ON_PHONES = { roll: 2.5, between: 30 };
  const TIMES = [30, 45, 60, 90, 120, 150, 180, 240, 300];

  function duration(minutes: number): string {
    const rounded = minutes < 30 ? Math.max(1, Math.round(minutes)) : Math.round(minutes / 5) * 5;
    const parts = [
      [Math.floor(rounded / 60), 'hr'],
      [rounded % 60, 'min'],
    ] as const;
    return parts
      .flatMap(([amount, unit]) => (amount ? `${amount}\u00a0${unit}` : []))
      .join('\u00a0');
  }

  const evening = $derived(eveningFor(online));
  /** As text, so that an equal question is not asked again. */
  const question = $derived.by(() => {
    const usual = online ? ON_PHONES : undefined;
    const asked: PlanQuestion = {
      players: exact ? players : headCount(evening, players),
      seconds_per_roll: evening.roll ?? usual?.roll,
      seconds_between_rounds: evening.between ?? usual?.between,
      minutes_available: evening.available || undefined,
    };
    return JSON.stringify([rules, asked]);
  });

  let plan = $state.raw<NightPlan>();
  let trouble = $state('');
  let stale = $state(true);
  /** What the tables depend on, now and in `plan`. A mistyped pace leaves them true. */
  const room = $derived(JSON.stringify([rules, players]));
  let plannedRoom = $state('');

  $effect(() => {
    const asked = JSON.parse(question) as [RulesDraft, PlanQuestion];
    const wanted = new AbortController();
    const timer = setTimeout(ask, untrack(() => plan) ? TYPING_MS : 0);
    stale = true;

    async function ask(): Promise<void> {
      const answer = await persist(() => backend.plan(...asked), wanted.signal).catch(problemOf);
      if ('code' in answer) {
        trouble = answer.message;
      } else {
        [plan, plannedRoom, trouble, stale] = [answer, room, '', false];
      }
    }

    return () => {
      wanted.abort();
      clearTimeout(timer);
    };
  });
</script>

{#if plan && (!trouble || plannedRoom === room)}{@render children?.(plan)}{/if}
<section class="card stack" aria-labelledby="length" aria-busy={stale && !trouble}>
  <h2 id="length">How long will it take?</h2>
  <div class="estimate" aria-live="polite">
    {#if trouble}
      <p class="error">{trouble}</p>
    {:else if plan && !stale}
      {const { p10, median, p90 } = $derived(plan.minutes)}
      <p class="answer display">About {duration(median)}</p>
      <p>
        {#if duration(p10) !== duration(p90)}
          Most nights take between {duration(p10)} and {duration(p90)}.
        {/if}
        That’s {count(plan.rounds, 'round')} for {plan.players} players, without breaks or prizes.
      </p>
    {:else}
      <p class="muted">Figuring it out…</p>
    {/if}
  </div>

  <Select
    label="Fit it to the time we have"
    options={[[0, 'No limit'], ...TIMES.map((time) => [time, duration(time)] as const)]}
    value={evening.available}
    onchange={(minutes) => (evening.available = minutes)}
  />
  {#if evening.available && !trouble}<div class={['stack', { stale }]} aria-live="polite">
      {#if plan && plan.sets_that_fit !== null}
        {const sets = $derived(Math.max(1, plan.sets_that_fit))}
        {const time = $derived(duration(plan.minutes_by_sets[sets - 1]?.median ?? 0))}
        <p>
          {#if plan.sets_that_fit === 0}
            Even one set takes about {time}. Fewer points to win, or fewer rounds, would shorten it.
          {:else}
            There is time for {count(sets, 'set')}: about {time}.
          {/if}
        </p>
        {#if onsets && sets !== rules.sets}
          <button class="button" onclick={() => onsets(sets)}>
            Play {count(sets, 'set')}
          </button>
        {/if}
      {/if}
    </div>{/if}

  {#if plan}
    {const { seconds_per_roll, seconds_between_rounds } = $derived(plan.assumptions)}
    <details>
      <summary>
        We assume {count(seconds_per_roll, 'second')} a roll and {count(
          seconds_between_rounds,
          'second',
        )} between rounds
      </summary>
      <div class="stack">
        {#if !exact}<Field
            label="Players expected"
            type="number"
            inputmode="numeric"
            placeholder={String(plan.players)}
            bind:value={evening.players}
          />{/if}
        <Field
          label="Seconds a roll"
          type="number"
          inputmode="decimal"
          step="0.5"
          placeholder={String(seconds_per_roll)}
          bind:value={evening.roll}
        />
        <Field
          label="Seconds between rounds"
          type="number"
          inputmode="numeric"
          placeholder={String(seconds_between_rounds)}
          bind:value={evening.between}
        />
      </div>
    </details>
  {/if}
</section>

<style>
  /* Room for the answer, so that its arrival moves nothing under a thumb. */
  .estimate {
    min-height: 6.2em;
  }

  .answer {
    margin-bottom: 4px;
    font-size: 1.7rem;
    color: var(--second);
  }

  .stale {
    visibility: hidden;
  }
</style>
