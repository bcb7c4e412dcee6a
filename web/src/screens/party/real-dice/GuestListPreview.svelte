<!-- @component A guest list as it was read: each name can be corrected, ticked or unticked. -->
<script lang="ts">
  import type { Roster } from '../../../lib/protocol';
  import { count } from '../../../lib/words';
  import type { Line } from './guest-list-draft.svelte';

  interface Props {
    guestList: Roster;
    lines: Line[];
    onadd: (names: string[]) => Promise<void>;
    onback: () => void;
  }

  let { guestList, lines = $bindable(), onadd, onback }: Props = $props();
  const id = $props.id();
  const chosen = $derived(
    lines.flatMap(({ name, wanted }) => (wanted && name.trim() ? name.trim() : [])),
  );
  const nameless = $derived(guestList.left_out.filter(({ name }) => name === null));
  let adding = $state(false);

  async function add(): Promise<void> {
    adding = true;
    await onadd(chosen).finally(() => (adding = false));
  }
</script>

{#snippet group(title: string, shown: Line[])}
  {#if shown.length}
    <h4>{title}</h4>
    <ul class="plain-list">
      {#each shown as line, i (line)}
        {const why = $derived(line.reason && `${id}-${i}`)}
        <li>
          <label>
            <input type="checkbox" aria-label="Add {line.name}" bind:checked={line.wanted} />
          </label>
          <input
            class="input"
            aria-label="{line.reason ? 'Left out' : 'Name'} {i + 1}"
            aria-describedby={why}
            bind:value={line.name}
          />
          {#if why}<p id={why} class="muted">{line.reason}</p>{/if}
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<div class="stack">
  <h3 tabindex="-1" {@attach (heading) => heading.focus()}>
    {count(guestList.names.length, 'name')} found
  </h3>
  {#each guestList.notes as note (note)}<p class="note">{note}</p>{/each}
  {#if nameless.length}
    <p class="note">
      Left out: {count(nameless.length, 'entry', 'entries')} with an e-mail address or a phone number
      but no name, starting on line {nameless[0]?.line}.
    </p>
  {/if}
  {@render group(
    'Left out, unless you tick them',
    lines.filter(({ reason }) => reason),
  )}
  {@render group(
    'To add. Tap a name to correct it',
    lines.filter(({ reason }) => !reason),
  )}
  <div class="row actions">
    <button class="button" onclick={onback}>Back</button>
    <button class="button primary grow" disabled={adding || !chosen.length} onclick={add}>
      Add {count(chosen.length, 'guest')}
    </button>
  </div>
</div>

<style>
  h4 {
    margin: 0 0 -6px;
  }

  .note {
    padding: 8px 12px;
    border-radius: 12px;
    background: var(--highlight);
  }

  li {
    display: grid;
    grid-template-columns: var(--tap) minmax(0, 1fr);
    margin-top: 6px;
  }

  li p {
    grid-column: 2;
    padding-left: 16px;
  }

  li p::first-letter {
    text-transform: uppercase;
  }

  label {
    display: flex;
    align-items: center;
    cursor: pointer;
  }

  label input {
    width: 28px;
    height: 28px;
    accent-color: var(--accent);
  }

  .input {
    scroll-margin-bottom: 90px;
  }

  .actions {
    position: sticky;
    bottom: 0;
    padding: 10px 0;
    background: var(--paper);
    /* Covers the padding of a sheet below it, where names would show through. */
    box-shadow:
      0 20px 0 var(--paper),
      0 40px 0 var(--paper);
  }
</style>
