<!-- @component All that can be done to one entry. Each change is kept as she makes it. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Dialog from '../../../components/Dialog.svelte';
  import Field from '../../../components/Field.svelte';
  import Switch from '../../../components/Switch.svelte';
  import DetailsFields from '../DetailsFields.svelte';
  import Actions from './Actions.svelte';
  import type { Draft } from './draft.svelte';
  import { joinable, renamed, splits, type Entry } from './entries';

  interface Props {
    draft: Draft;
    entry: Entry;
    marksPaid: boolean;
    onclose: () => void;
  }

  /** Enough for two long names. A longer line is split a guest at a time. */
  const SPLITS_OFFERED = 6;

  const { draft, entry, marksPaid, onclose }: Props = $props();
  const { id, name, text } = $derived(entry);
  const next = $derived(joinable(draft.entries, entry));
  const cuts = $derived(splits(name).slice(0, SPLITS_OFFERED));
  let splitting = $state(false);
  const isNew = untrack(() => entry.origin === 'own' && !entry.name);

  /** After the dialog has taken the focus for itself. */
  function focusIfNew(box: HTMLElement): void {
    if (isNew) void tick().then(() => box.focus());
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or the same key would press the button that gets the focus back.
    event.preventDefault();
    onclose();
  }
</script>

<Dialog title={isNew ? 'Another guest' : 'This guest'} {onclose}>
  {#if text && text !== name}<p class="muted">Your list says: <bdi>{text}</bdi></p>{/if}
  <Field
    label="Name"
    dir="auto"
    autocapitalize="words"
    autocomplete="off"
    bind:value={() => name, (name: string) => draft.edit([id, renamed(entry, name)])}
    enterkeyhint="done"
    {onkeydown}
    {@attach focusIfNew}
  />
  {#if cuts.length && !isNew}
    <button class="button" onclick={() => (splitting = true)}>Split into two guests</button>
  {/if}
  {#if name && next?.name && !isNew}
    <button class="button" onclick={() => (draft.join(entry, next), onclose())}>
      <span>Join with the next: <bdi>{name} {next.name}</bdi></span>
    </button>
  {/if}
  {#if marksPaid}
    <Switch
      label="She has paid"
      checked={entry.paid ?? false}
      onchange={(paid) => draft.edit([id, { paid }])}
    />
  {/if}
  <DetailsFields details={entry.details} onchange={(details) => draft.edit([id, { details }])} />
  <Actions><button class="button primary" onclick={onclose}>Done</button></Actions>
</Dialog>

{#if splitting}
  <Dialog title="Which two guests?" onclose={() => (splitting = false)}>
    {#each cuts as cut, i (i)}
      <button class="button" onclick={() => (draft.split(entry, cut), onclose())}>
        <span><bdi>{cut[0]}</bdi> <span class="muted">and</span> <bdi>{cut[1]}</bdi></span>
      </button>
    {/each}
  </Dialog>
{/if}

<style>
  p,
  span {
    overflow-wrap: anywhere;
  }

  .muted {
    font-weight: 400;
  }
</style>
