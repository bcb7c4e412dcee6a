<!-- @component A page for every house rule: a ready-made set, the common choices, then the rest. -->
<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import Fold from '../../components/Fold.svelte';
  import Select from '../../components/Select.svelte';
  import Switch from '../../components/Switch.svelte';
  import { backend } from '../../lib/backend';
  import type { PresetView, Rules, RulesChoices, RulesDraft, Words } from '../../lib/protocol';
  import { keepTrying, patiently } from '../../lib/retry';
  import { router } from '../../lib/router.svelte';
  import { toast } from '../../lib/toast.svelte';
  import Questions from './Questions.svelte';
  import { advice, Draft } from './draft.svelte';
  import { eveningFor } from './evening.svelte';
  import Length from './Length.svelte';
  import { prizeName } from './prize-drafts';
  import { COMMON, concerns, groups } from './questions';
  import RulesFile from './RulesFile.svelte';
  import { changesFrom, habitsOf, rememberStake, sameGame, savedRules, unfinished } from './saved';
  import Summary from './Summary.svelte';

  interface Props {
    party: string;
    rules: Rules;
    words: Words;
    /** How many are on her list so far. */
    players: number;
    online: boolean;
    /** True if the rules were taken. */
    onsave: (rules: Rules) => Promise<boolean>;
    onclose: () => void;
  }

  const { party, rules, words, players, online, onsave, onclose }: Props = $props();
  const opened = untrack(() => rules);
  const found = unfinished.read();
  const left = untrack(() => (found.party === party ? found : {}));
  const draft = untrack(
    () => new Draft({ ...opened, ...left.changes }, players, eveningFor(online)),
  );
  const changes = $derived(changesFrom(opened, draft.rules));
  const changed = $derived(Object.keys(changes).length > 0);

  const TYPING_MS = 250;
  $effect(() => {
    void [draft.rules, draft.players];
    const unwanted = getAbortSignal();
    const wait = untrack(() => draft.checked) ? TYPING_MS : 0;
    const timer = setTimeout(() => draft.check(unwanted), wait);
    return () => clearTimeout(timer);
  });

  let readyMade = $state.raw<PresetView[]>([]);
  $effect(() => keepTrying(backend.presets, (found) => (readyMade = found)));
  let choices = $state.raw<RulesChoices>();
  $effect(() => keepTrying(backend.rulesChoices, (found) => (choices = found)));

  const saved = savedRules.read();
  /** The saved rules as the server writes them today, since another release may have saved them. */
  let savedInFull = $state.raw(saved);
  $effect(() => {
    if (!saved) return;
    patiently(() => backend.checkRules(saved)).then(
      (checked) => (savedInFull = checked.rules),
      // Rules that are refused stay on offer, for her to mend.
      () => undefined,
    );
  });

  const presetLike = (rules: RulesDraft): PresetView | undefined =>
    readyMade.find((it) => sameGame(it.rules, rules));
  const preset = $derived(presetLike(draft.rules));
  /** Saved rules that are only a ready-made set are nothing to lose. */
  const ours = $derived(savedInFull && !presetLike(savedInFull) ? savedInFull : undefined);
  const isOurs = $derived(ours !== undefined && sameGame(ours, draft.rules));
  /** What she had made of them, kept while she looks through the others. */
  let edited = $state.raw<RulesDraft>();

  const [OURS, EDITED] = [':ours', ':edited'];
  const start = $derived(preset?.name ?? (isOurs ? OURS : EDITED));
  const starts = $derived([
    ...(ours ? [[OURS, 'Our house rules'] as const] : []),
    ...(edited || start === EDITED ? [[EDITED, 'Our changes'] as const] : []),
    ...readyMade.map(({ name, title }) => [name, title] as const),
  ]);

  /** Until she says, only changes that began from her house rules replace them. */
  let wantsToKeep = $state(left.keep);
  const keep = $derived(wantsToKeep ?? (!ours || sameGame(ours, opened)));

  function startFrom(name: string): void {
    if (start === EDITED) edited = draft.rules;
    const habits = habitsOf(draft.rules);
    const chosen = readyMade.find((it) => it.name === name)?.rules;
    const own = name === OURS ? ours : edited;
    const { stake, currency } = habits;
    draft.rules = chosen ? { ...chosen, ...habits } : { ...own, stake, currency };
    if (name !== EDITED) wantsToKeep = name === OURS;
  }

  $effect(() => {
    if (changed) unfinished.write({ party, changes, keep, open: true });
    else unfinished.clear();
  });
  $effect(() =>
    router.closeOnBack(() => {
      if (changed) {
        unfinished.write({ party, changes, keep, open: false });
        toast('Your changes are not in use yet. They are waiting under “Change the rules”.');
      }
      onclose();
    }),
  );

  function finish(): void {
    unfinished.clear();
    onclose();
  }

  const folds = $derived(groups(draft.checked?.words ?? words));
  const complaint = $derived.by(() => {
    const { problem } = draft;
    const questions = [COMMON, ...folds.map(([, questions]) => questions)].flat();
    const question = questions.find((it) => concerns(it, problem?.key));
    const prize = draft.rules.prizes?.[problem?.prize ?? -1];
    const label = prize ? prizeName(prize, draft.checked?.prize_choices ?? []) : question?.label;
    return problem && (label ? `${label}: ${advice(problem)}` : problem.message);
  });

  async function save(): Promise<void> {
    const checked = await draft.check();
    if (!checked || !(await onsave(checked.rules))) return;
    if (keep || !ours) savedRules.write(checked.rules);
    else if ('stake' in changes || 'currency' in changes) rememberStake(checked.rules);
    finish();
  }
</script>

<main class="page">
  <header class="row">
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>House rules</h1>
    <button class="button" onclick={finish}>Cancel</button>
  </header>

  <div class="stack">
    <div class="card stack">
      <Select label="Begin with" options={starts} value={start} onchange={startFrom} />
      {#if preset}<p class="muted">{preset.blurb}</p>{/if}
      {#if ours && !isOurs}
        <Switch
          label="Save as our house rules"
          hint={keep ? 'They replace the ones you saved' : 'Off: the ones you saved stay'}
          bind:checked={() => keep, (on) => (wantsToKeep = on)}
        />
      {/if}
      <Questions {draft} {choices} questions={COMMON} />
    </div>
    <Length
      rules={draft.checked?.rules ?? rules}
      {players}
      {online}
      onsets={(sets) => (draft.rules = { ...draft.rules, sets })}
    />
    {#each folds as [title, questions], i (i)}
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
