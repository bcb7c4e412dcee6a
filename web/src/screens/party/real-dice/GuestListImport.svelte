<!-- @component Takes names that are typed, pasted or uploaded, and shows them before adding any. -->
<script lang="ts">
  import { backend, problemOf } from '../../../lib/backend';
  import type { Roster } from '../../../lib/protocol';
  import GuestListPreview from './GuestListPreview.svelte';

  interface Props {
    /** The names already on the party's list. */
    existing: string[];
    /** If it answers `false`, the preview stays open so that nothing is lost. */
    onadd: (names: string[]) => unknown;
  }

  const { existing, onadd }: Props = $props();
  const id = $props.id();
  let typed = $state('');
  let guestList = $state.raw<Roster>();
  let error = $state('');
  let busy = $state(false);
  let picker = $state<HTMLInputElement>();

  async function read(body: string | File): Promise<void> {
    if (busy) return;
    busy = true;
    error = '';
    try {
      guestList = await backend.readGuestList(body);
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
    guestList = undefined;
    typed = '';
  }
</script>

{#if guestList}
  <GuestListPreview {guestList} {existing} onadd={add} onback={() => (guestList = undefined)} />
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
        bind:value={typed}></textarea>
    </div>
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <div class="row fill">
      <button class="button primary" aria-busy={busy} onclick={() => read(typed)}>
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
