<!-- @component Takes names that are typed, pasted or uploaded, and shows them before adding any. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { backend, problemOf } from '../../../lib/backend';
  import { draftFor } from './guest-list-draft.svelte';
  import GuestListPreview from './GuestListPreview.svelte';

  interface Props {
    party: string;
    /** The names already on the party's list. */
    existing: string[];
    /** If it answers `false`, the preview stays open so that nothing is lost. */
    onadd: (names: string[]) => unknown;
  }

  const { party, existing, onadd }: Props = $props();
  const id = $props.id();
  const draft = untrack(() => draftFor(party));
  // Some of its names may have been added since it was last open.
  untrack(() => draft.untick(existing));
  let error = $state('');
  let busy = $state(false);
  let picker = $state<HTMLInputElement>();

  async function read(body: string | File): Promise<void> {
    if (busy) return;
    busy = true;
    error = '';
    try {
      draft.preview(await backend.readGuestList(body), existing);
    } catch (problem) {
      const file = typeof body === 'string' ? '' : `${body.name} was not used. `;
      error = file + problemOf(problem).message;
    }
    busy = false;
  }

  async function upload({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    const file = input.files?.[0];
    if (file) await read(file);
    // Or the same file, once mended, could not be chosen again.
    input.value = '';
  }

  async function add(names: string[]): Promise<void> {
    if ((await onadd(names)) === false) return;
    draft.guestList = undefined;
    draft.typed = '';
  }
</script>

{#if draft.guestList}
  <GuestListPreview
    guestList={draft.guestList}
    bind:lines={draft.lines}
    onadd={add}
    onback={() => (draft.guestList = undefined)}
  />
{:else}
  <div class="stack">
    <div>
      <label for={id}>Guests’ names</label>
      <p id="{id}-hint" class="muted">
        Type one on each line, or paste them from an e-mail or a spreadsheet.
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
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <div class="row fill">
      <button class="button primary" aria-busy={busy} onclick={() => read(draft.typed)}>
        Check the names
      </button>
      <button class="button" onclick={() => picker?.click()}>Upload a list</button>
      <input
        type="file"
        accept=".csv,.tsv,.txt,.xlsx,text/*"
        hidden
        bind:this={picker}
        onchange={upload}
      />
    </div>
    <p class="muted">Excel, CSV or text. Only names are kept, never e-mails or phone numbers.</p>
  </div>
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
