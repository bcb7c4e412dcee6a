<!-- @component One entry: check it, correct it, or answer what is asked about it. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { facts } from '../details';
  import type { Draft } from './draft.svelte';
  import { renamed, type Entry } from './entries';
  import { needsAnswer } from './verdicts';

  interface Props {
    draft: Draft;
    entry: Entry;
    label: string;
    /** Its line's doubt has not been shown by the row above. */
    startsLine: boolean;
    marksPaid: boolean;
    /** A line sets it apart from the row above. */
    isRuled: boolean;
    onmore: () => void;
    oncompanion: () => void;
  }

  const { draft, entry, label, startsLine, marksPaid, isRuled, onmore, oncompanion }: Props =
    $props();
  const id = $props.id();
  const dotted = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');
  const { name, details, wanted, text } = $derived(entry);
  const verdict = $derived(draft.verdicts.get(entry.id));
  const isListed = $derived(verdict?.is === 'listed');
  const known = $derived(
    wanted &&
      dotted(marksPaid && entry.paid && 'Paid', details.phone, details.email, ...facts(details)),
  );
  const doubt = $derived.by(() => {
    if (verdict?.is === 'repeat') return 'This name came up before. Is it the same person?';
    const isSettled = entry.origin === 'guest' && !wanted;
    return startsLine && !isSettled && entry.doubt;
  });
  const hasSpareTicket = $derived(
    wanted &&
      (entry.spareTickets ?? 0) > draft.entries.filter(({ after }) => after === entry.id).length,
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
    startsLine &&
      text &&
      text.replace(/:$/, '') !== name &&
      (entry.doubt || (entry.origin !== 'guest' && !wanted)),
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

<li class={{ ruled: isRuled }} data-asks={needsAnswer(verdict) || undefined}>
  {#if doubt}<p class="doubt">{doubt}</p>{/if}
  {#if quotes}<p class="muted quote">Your list says: <bdi>{text}</bdi></p>{/if}
  <div class="entry">
    <label>
      <input
        type="checkbox"
        aria-label="Add {name || text}"
        disabled={isListed}
        bind:checked={() => wanted && !isListed, (wanted) => draft.edit([entry.id, { wanted }])}
      />
    </label>
    <input
      class="input"
      dir="auto"
      autocapitalize="words"
      autocomplete="off"
      placeholder="Her name"
      bind:this={box}
      aria-label={label}
      aria-invalid={verdict?.is === 'refused'}
      aria-describedby={status ? id : undefined}
      bind:value={() => name, (name) => draft.edit([entry.id, renamed(entry, name)])}
    />
    <button class="button quiet" aria-label="More for {name || text}" onclick={onmore}>More</button>
  </div>
  <div class="under">
    {#if status}<p {id} class={['status', verdict?.is === 'refused' ? 'error' : 'muted']}>
        {status}
      </p>{/if}
    {#if known}<p class="muted">{known}</p>{/if}
    {#if verdict?.is === 'repeat'}
      {const other = $derived(dotted(verdict.first.details.phone, verdict.first.details.email))}
      {#if other}<p class="muted">The other <bdi>{verdict.first.name}</bdi>: {other}</p>{/if}
      <div class="row fill">
        <button class="button" onclick={() => draft.samePerson([entry])}>Same person</button>
        <button class="button" onclick={someoneElse}>Someone else</button>
      </div>
    {:else if isListed}
      <button class="button quiet" onclick={someoneElse}> This is someone else </button>
    {/if}
    {#if hasSpareTicket}
      <button class="button" aria-label="Add her guest: {name}" onclick={oncompanion}>
        Add her guest
      </button>
    {/if}
  </div>
</li>

<style>
  li {
    margin-top: 8px;
    overflow-wrap: anywhere;
  }

  .ruled {
    padding-top: 14px;
    margin-top: 14px;
    border-top: 2px solid var(--line);
  }

  .doubt {
    padding: 8px 12px;
    margin-bottom: 4px;
    border-radius: 12px;
    background: var(--highlight);
  }

  .quote {
    display: -webkit-box;
    margin-bottom: 4px;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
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
    padding: 2px 0 0 38px;
  }

  .status::first-letter {
    text-transform: uppercase;
  }

  .row,
  .under > .button {
    margin-top: 4px;
  }
</style>
