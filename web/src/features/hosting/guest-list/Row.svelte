<!-- @component One entry: tick it, correct it, or answer what is asked about it. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { facts } from '../details';
  import type { Draft } from './draft.svelte';
  import type { Entry } from './entries';
  import { needsAnswer } from './verdicts';

  interface Props {
    draft: Draft;
    entry: Entry;
    label: string;
    /** Its line's doubt has not been shown by the row above. */
    startsLine: boolean;
    marksPaid: boolean;
    onmore: () => void;
  }

  const { draft, entry, label, startsLine, marksPaid, onmore }: Props = $props();
  const id = $props.id();
  const { name, details, wanted, text } = $derived(entry);
  const verdict = $derived(draft.verdicts.get(entry.id));
  const isListed = $derived(verdict?.is === 'listed');
  const known = $derived(
    [marksPaid && entry.paid && 'Paid', details.phone, details.email, ...facts(details)]
      .filter(Boolean)
      .join(' · '),
  );
  let box: HTMLInputElement;
  let numbered = $state<string>();
  const status = $derived.by(() => {
    if (!wanted) return entry.reason ?? 'You left this out';
    if (isListed) return `Already on your list.${known ? ' Anything new about her is saved.' : ''}`;
    if (name === numbered) return 'Change the number to a last name or an initial, if you can.';
    return verdict?.problem;
  });
  const quotes = $derived(
    startsLine && text && text !== name && (entry.doubt || (entry.origin !== 'guest' && !wanted)),
  );

  /** The number is selected, so that what she types takes its place. */
  async function someoneElse(): Promise<void> {
    draft.someoneElse([entry]);
    await tick();
    numbered = name;
    box.focus();
    box.setSelectionRange(name.lastIndexOf(' ') + 1, name.length);
  }
</script>

<li data-asks={needsAnswer(verdict) || undefined}>
  {#if startsLine && entry.doubt}<p class="doubt">{entry.doubt}</p>{/if}
  {#if verdict?.is === 'repeat'}<p class="doubt">This name is on your list more than once.</p>{/if}
  {#if quotes}<p class="muted quote">Your list says: <bdi>{text}</bdi></p>{/if}
  <div class="entry">
    <label>
      <input
        type="checkbox"
        aria-label="Add {name}"
        disabled={isListed}
        bind:checked={() => wanted && !isListed, (wanted) => draft.edit([entry.id, { wanted }])}
      />
    </label>
    <input
      class="input"
      dir="auto"
      autocapitalize="words"
      autocomplete="off"
      bind:this={box}
      aria-label={label}
      aria-invalid={verdict?.is === 'refused'}
      aria-describedby={status ? id : undefined}
      bind:value={() => name, (name) => draft.edit([entry.id, { name }])}
    />
    <button class="button quiet" aria-label="More for {name}" onclick={onmore}>More</button>
  </div>
  <div class="under">
    {#if status}<p {id} class={['status', verdict?.is === 'refused' ? 'error' : 'muted']}>
        {status}
      </p>{/if}
    {#if known}<p class="muted">{known}</p>{/if}
    {#if verdict?.is === 'repeat'}
      <div class="row fill">
        <button class="button" onclick={() => draft.samePerson([entry])}>Same person</button>
        <button class="button" onclick={someoneElse}>Someone else</button>
      </div>
    {:else if isListed}
      <button class="button quiet" onclick={someoneElse}> This is someone else </button>
    {/if}
  </div>
</li>

<style>
  li {
    margin-top: 8px;
    overflow-wrap: anywhere;
  }

  .doubt {
    padding: 8px 12px;
    margin: 14px 0 4px;
    border-radius: 12px;
    background: var(--highlight);
  }

  .quote {
    display: -webkit-box;
    margin-bottom: 4px;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }

  .entry {
    display: grid;
    grid-template-columns: var(--tap) minmax(0, 1fr) auto;
    margin: 0 -8px 0 -10px;
  }

  label {
    display: flex;
    align-items: center;
    justify-content: center;
    cursor: pointer;
  }

  label input {
    width: 28px;
    height: 28px;
    margin: 0;
    accent-color: var(--accent);
  }

  .input {
    padding: 8px 10px;
    scroll-margin-bottom: 90px;
  }

  .under {
    padding-left: 38px;
  }

  .status::first-letter {
    text-transform: uppercase;
  }

  .row {
    margin-top: 4px;
  }
</style>
