<!-- @component All that can be done to one entry. Each change is kept as she makes it. -->
<script lang="ts">
  import Dialog from '../../../components/Dialog.svelte';
  import Field from '../../../components/Field.svelte';
  import Switch from '../../../components/Switch.svelte';
  import DetailsFields from '../DetailsFields.svelte';
  import type { Draft } from './draft.svelte';
  import { splits, type Entry } from './entries';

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
  const next = $derived(draft.entries.slice(draft.entries.indexOf(entry) + 1).find(couldJoin));
  const cuts = $derived(splits(name).slice(0, SPLITS_OFFERED));
  let splitting = $state(false);

  /** Not a heading, a guest who said no, or a name that has been joined already. */
  function couldJoin(other: Entry): boolean {
    return other.wanted || (other.origin === 'not_a_name' && other.text === text);
  }
</script>

<Dialog title="This guest" {onclose}>
  {#if text && text !== name}<p class="muted">Your list says: <bdi>{text}</bdi></p>{/if}
  <Field
    label="Name"
    dir="auto"
    autocapitalize="words"
    autocomplete="off"
    bind:value={() => name, (name: string) => draft.edit([id, { name }])}
  />
  {#if cuts.length}
    <button class="button" onclick={() => (splitting = true)}>Split into two guests</button>
  {/if}
  {#if name && next?.name}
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
  <button class="button primary" onclick={onclose}>Done</button>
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
