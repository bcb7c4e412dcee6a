<!-- @component Takes names that are typed, pasted or uploaded, and shows them before adding any. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Confirm from '../../../components/Confirm.svelte';
  import type { Destination } from './destination';
  import { Draft } from './draft.svelte';
  import Preview from './Preview.svelte';

  const { to, ondone }: { to: Destination; ondone: () => void } = $props();
  const id = $props.id();
  const draft = untrack(() => new Draft(to.id, () => to.listed));
  let clearing = $state(false);
  let picker = $state<HTMLInputElement>();

  async function upload(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await draft.read(file);
    // Or the same file, once fixed, could not be chosen again.
    input.value = '';
  }
</script>

{#if draft.list}
  <Preview {to} {draft} list={draft.list} {ondone} />
{:else}
  <div class="stack">
    <div>
      <label for={id}>{to.label}</label>
      <p id="{id}-hint" class="muted">
        Type one on each line, or paste them from an email or a spreadsheet.
      </p>
      <textarea
        {id}
        class="input"
        rows="5"
        autocapitalize="words"
        spellcheck="false"
        aria-describedby="{id}-hint"
        bind:value={draft.typed}></textarea>
    </div>
    {#if draft.error}<p class="error" role="alert">{draft.error}</p>{/if}
    <div class="row fill">
      <button class="button primary" aria-busy={draft.busy} onclick={() => draft.read(draft.typed)}>
        Check the names
      </button>
      <button class="button" onclick={() => picker?.click()}>Upload a list</button>
      <input
        type="file"
        accept=".csv,.tsv,.txt,.xlsx,.vcf,text/vcard,text/*"
        hidden
        bind:this={picker}
        onchange={(event) => upload(event.currentTarget)}
      />
    </div>
    <p class="muted">
      Excel, CSV, text or your phone’s contacts. Phone numbers, emails and notes are kept private.
    </p>
    {#if draft.isBegun}
      <button class="button quiet" onclick={() => (clearing = true)}>Start over</button>
    {/if}
  </div>
{/if}

{#if clearing}
  <Confirm
    title="Start over?"
    consequence="This erases what you typed here, and your corrections. Guests you have added stay."
    yes="Yes, start over"
    onyes={() => ((clearing = false), draft.clear())}
    onclose={() => (clearing = false)}
  />
{/if}

<style>
  label {
    font-weight: 700;
  }

  textarea {
    display: block;
    margin-top: 4px;
    resize: vertical;
  }
</style>
