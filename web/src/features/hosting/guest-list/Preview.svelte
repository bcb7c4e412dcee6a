<!-- @component Every line of a guest list, as a guest or as left out, with the doubtful ones first. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Field from '../../../components/Field.svelte';
  import { problemOf } from '../../../lib/backend';
  import type { GuestList } from '../../../lib/protocol';
  import { toast } from '../../../lib/toast.svelte';
  import { count, plain } from '../../../lib/words';
  import Actions from './Actions.svelte';
  import type { Destination } from './destination';
  import type { Draft, Section } from './draft.svelte';
  import type { Entry } from './entries';
  import More from './More.svelte';
  import Reading from './Reading.svelte';
  import Row from './Row.svelte';
  import type { Verdict } from './verdicts';

  interface Props {
    to: Destination;
    draft: Draft;
    list: GuestList;
    ondone: () => void;
  }

  const SECTIONS: [Section, title: string, label: string][] = [
    ['check', 'Please look at these', 'Name'],
    ['left_out', 'Left out. Check a box to put her back', 'Left out'],
    ['listed', 'Already on your list', 'Left out'],
    ['guest', 'We’ll add these. Tap a name to fix it', 'Name'],
    ['not_a_name', 'These did not look like names', 'Other line'],
    ['own', 'Added by you', 'Name'],
  ];
  /** Rows of a section that are drawn at first. A hall's thousands would freeze a phone. */
  const PART = 30;
  /** With more repeats than this, one answer can do for all. */
  const FEW = 3;
  /** A name is checked once she stops typing. */
  const PAUSE_MS = 400;

  const { to, draft, list, ondone }: Props = $props();
  const { marksPaid, noun } = $derived(to);
  let heading: HTMLElement;
  let shown = $state<Partial<Record<Section, number>>>({});
  let sought = $state('');
  let opened = $state<string>();
  let adding = $state(false);
  let error = $state('');
  let isAsking = $state(false);

  const is = (kind: Verdict['is']): Entry[] =>
    draft.entries.filter(({ id }) => draft.verdicts.get(id)?.is === kind);
  const repeats = $derived(is('repeat'));
  const listed = $derived(is('listed').length);
  const questions = $derived(repeats.length + is('refused').length);
  const leftOut = $derived(draft.entries.filter(({ wanted }) => !wanted).length);
  const toAdd = $derived(draft.entries.length - leftOut - listed);
  const summary = $derived.by(() => {
    const other = draft.entries.filter((it) => !it.wanted && it.origin === 'not_a_name').length;
    const parts = [
      leftOut > other && `${leftOut - other} left out`,
      listed && `${listed} already on your list`,
      other && `${count(other, 'other line')} skipped`,
    ];
    return parts.filter(Boolean).join(', ');
  });
  const entry = $derived(draft.entries.find(({ id }) => id === opened));

  const sections = $derived.by(() => {
    const numbers: Record<string, number> = {};
    const all = draft.entries.map((entry) => ({ entry, section: draft.sectionOf(entry) }));
    const wanted = plain(sought);
    return SECTIONS.map(([section, title, word]) => {
      const rows = all
        .filter((row) => row.section === section)
        .map(({ entry }) => ({
          entry,
          label: `${word} ${(numbers[word] = (numbers[word] ?? 0) + 1)}`,
        }))
        .filter(
          ({ entry }) => !wanted || plain(`${entry.name} ${entry.text ?? ''}`).includes(wanted),
        );
      return { section, title, rows };
    }).filter(({ rows }) => rows.length);
  });

  $effect(() => heading.focus());

  $effect(() => {
    const { entries } = draft;
    // If this fails, Add checks again and says so.
    const timer = setTimeout(() => draft.check(entries).catch(() => {}), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  async function add(): Promise<void> {
    [adding, error] = [true, ''];
    try {
      isAsking = (await draft.questions()) > 0;
      if (isAsking) {
        sought = '';
        await tick();
        heading.parentElement?.querySelector('[data-asks]')?.scrollIntoView();
      } else {
        const done = toAdd ? `${count(toAdd, ...noun)} added.` : 'Your list is up to date.';
        await to.add(draft.entries, draft.verdicts);
        draft.clear();
        ondone();
        toast(done);
      }
    } catch (problem) {
      error = problemOf(problem).message;
    }
    adding = false;
  }

  function addName(): void {
    sought = '';
    opened = draft.add();
  }

  function closeMore(): void {
    if (entry?.origin === 'own' && !entry.name.trim()) draft.drop(entry.id);
    opened = undefined;
  }
</script>

<div class="stack">
  <h3 tabindex="-1" bind:this={heading}>
    {adding && !isAsking ? `Adding your ${noun[1]}…` : `${count(toAdd, ...noun)} to add`}
  </h3>
  <div class="stack" inert={adding} aria-busy={draft.busy}>
    {#if summary}<p>{summary}.</p>{/if}
    {#each list.notes as note (note)}<p class="note">{note}</p>{/each}
    <Reading
      {list}
      isFile={draft.isFile}
      options={draft.options}
      onchange={(options) => draft.choose(options)}
    />
    {#if draft.entries.length > PART}
      <Field label="Find a name" type="search" autocomplete="off" bind:value={sought} />
      {#if !sections.length}<p role="status">Nobody by that name.</p>{/if}
    {/if}
    {#each sections as { section, title, rows } (section)}
      {const limit = $derived(shown[section] ?? PART)}
      <h4>{title}</h4>
      {#if section === 'check' && repeats.length > FEW}
        <p class="note">{repeats.length} names are repeats. You can answer for them all.</p>
        <div class="row fill">
          <button class="button" onclick={() => draft.samePerson(repeats)}>Count each once</button>
          <button class="button" onclick={() => draft.someoneElse(repeats)}>Number them</button>
        </div>
      {/if}
      <ul class="plain-list">
        {#each rows.slice(0, limit) as { entry, label }, i (entry.id)}
          {const startsLine = $derived(entry.text !== rows[i - 1]?.entry.text)}
          <Row
            {draft}
            {entry}
            {label}
            {startsLine}
            {marksPaid}
            isRuled={section === 'check' && startsLine && i > 0 && !entry.after}
            onmore={() => (opened = entry.id)}
            oncompanion={() => (opened = draft.add('', entry.id))}
          />
        {/each}
      </ul>
      {#if rows.length > limit}
        <button class="button quiet" onclick={() => (shown[section] = limit + 3 * PART)}>
          Show more ({rows.length - limit} to go)
        </button>
      {/if}
    {/each}
    <button class="button" onclick={addName}>Add another name</button>
  </div>
  <Actions>
    {#if draft.error || error}
      <p class="error" role="alert">{draft.error || error}</p>
    {:else if adding && to.down}
      <p class="error" role="alert">Waiting for a connection. Your list is safe.</p>
    {:else if isAsking && questions}
      <p class="error" role="alert">
        First, {count(questions, 'name needs', 'names need')} your answer.
      </p>
    {/if}
    <div class="row">
      <button class="button" disabled={adding} onclick={() => draft.back()}>Back</button>
      {#if draft.error}
        <button class="button grow" onclick={() => draft.choose(draft.options)}>Try again</button>
      {:else}
        <button
          class="button primary grow"
          disabled={adding || draft.busy || !(toAdd + listed)}
          onclick={add}
        >
          {#if adding}Adding…{:else if toAdd || !listed}Add {count(toAdd, ...noun)}{:else}Update my
            list{/if}
        </button>
      {/if}
    </div>
  </Actions>
</div>

{#if entry}<More {draft} {entry} {marksPaid} onclose={closeMore} />{/if}

<style>
  h4 {
    margin: 8px 0 -10px;
  }

  .note {
    padding: 8px 12px;
    border-radius: 12px;
    background: var(--highlight);
  }

  h4 + .note {
    margin-top: 8px;
  }
</style>
