<!-- @component A page for every house rule: a ready-made set, the common choices, then the rest. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Fold from '../../components/Fold.svelte';
  import Select from '../../components/Select.svelte';
  import { backend } from '../../lib/backend';
  import type { PresetView, Rules, RulesChoices, RulesDraft } from '../../lib/protocol';
  import { keepTrying } from '../../lib/retry';
  import Questions from './Questions.svelte';
  import { advice, Draft } from './draft.svelte';
  import Length from './Length.svelte';
  import { COMMON, concerns, GROUPS } from './questions';
  import RulesFile from './RulesFile.svelte';
  import { savedRules } from './saved';
  import Summary from './Summary.svelte';

  interface Props {
    rules: Rules;
    /** The head count that the summary works its sums for. */
    players: number;
    online: boolean;
    /** True if the rules were taken. */
    onsave: (rules: Rules) => Promise<boolean>;
    onclose: () => void;
  }

  const { rules, players, online, onsave, onclose }: Props = $props();
  const draft = untrack(() => new Draft(rules, players));

  const TYPING_MS = 250;
  $effect(() => {
    void draft.rules;
    const timer = setTimeout(() => draft.check(), untrack(() => draft.checked) ? TYPING_MS : 0);
    return () => clearTimeout(timer);
  });

  let readyMade = $state.raw<PresetView[]>([]);
  $effect(() => keepTrying(backend.presets, (found) => (readyMade = found)));
  let choices = $state.raw<RulesChoices>();
  $effect(() => keepTrying(backend.rulesChoices, (found) => (choices = found)));
  /** What a group pays in is its own affair, whichever way it plays. */
  const withStake = (rules: RulesDraft): RulesDraft => ({
    ...rules,
    stake: draft.rules.stake ?? 0,
    currency: draft.rules.currency ?? 'USD',
  });
  const preset = $derived(
    readyMade.find((it) => JSON.stringify(withStake(it.rules)) === JSON.stringify(draft.rules)),
  );
  /** Her own rules, kept while she looks through the ready-made ones. */
  let own = $state.raw(savedRules.read());
  const OWN = '';
  const starts = $derived([
    ...(own || !preset ? [[OWN, 'Our house rules'] as const] : []),
    ...readyMade.map(({ name, title }) => [name, title] as const),
  ]);

  function startFrom(name: string): void {
    if (!preset) own = draft.rules;
    const chosen = readyMade.find((it) => it.name === name);
    draft.rules = chosen ? withStake(chosen.rules) : (own ?? draft.rules);
  }

  const complaint = $derived.by(() => {
    const { problem } = draft;
    const questions = [COMMON, ...GROUPS.map(([, questions]) => questions)].flat();
    const question = questions.find((it) => concerns(it, problem?.key));
    return problem && (question ? `${question.label}: ${advice(problem)}` : problem.message);
  });

  async function save(): Promise<void> {
    const checked = await draft.check();
    if (!checked || !(await onsave(checked.rules))) return;
    savedRules.write(checked.rules);
    onclose();
  }
</script>

<main class="page">
  <header class="row">
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>House rules</h1>
    <button class="button" onclick={onclose}>Cancel</button>
  </header>

  <div class="stack">
    <div class="card stack">
      <Select
        label="Begin with"
        options={starts}
        value={preset?.name ?? OWN}
        onchange={startFrom}
      />
      {#if preset}<p class="muted">{preset.blurb}</p>{/if}
      <Questions {draft} {choices} questions={COMMON} />
    </div>
    <Length
      rules={draft.checked?.rules ?? rules}
      {players}
      {online}
      onsets={(sets) => (draft.rules = { ...draft.rules, sets })}
    />
    {#each GROUPS as [title, questions] (title)}
      <Fold {title}><Questions {draft} {choices} {questions} /></Fold>
    {/each}
    <RulesFile {draft} />
  </div>

  <section class="card stack" aria-labelledby="summary">
    <h2 id="summary">How you will play</h2>
    <Summary sections={draft.checked?.summary ?? []} />
  </section>

  <div class="dock centred">
    <p role="status" class={{ error: complaint }}>{complaint ?? draft.news}</p>
    <button class="button primary big" onclick={save}>Use these rules</button>
  </div>
</main>

<style>
  header {
    justify-content: space-between;
  }

  .dock p:not(:empty) {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    overflow: hidden;
    margin-bottom: 8px;
  }

  @media (min-width: 52em) {
    main {
      display: grid;
      grid-template: auto 1fr auto / repeat(2, minmax(0, 1fr));
      align-items: start;
      column-gap: 24px;
      max-width: 60rem;
    }

    header,
    .dock {
      grid-column: 1 / -1;
    }
  }
</style>
