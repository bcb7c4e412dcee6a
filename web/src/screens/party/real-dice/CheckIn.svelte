<!-- @component The door: add names, tick who came, and mark who has paid. -->
<script lang="ts">
  import Dialog from '../../../components/Dialog.svelte';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import { toast } from '../../../lib/toast.svelte';
  import { count } from '../../../lib/words';
  import GuestList from '../../../features/hosting/GuestList.svelte';
  import Entry from './Entry.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const guests = $derived(view.people?.guests ?? []);
  const lobby = $derived(view.room.phase === 'lobby');
  const expected = $derived(guests.filter(({ here }) => !here));
  const owing = $derived.by(() => {
    const paid = new Set(view.desk?.paid);
    return guests.filter(({ guest, here }) => here && !paid.has(guest)).length;
  });

  /** Even the longest names then fit in one socket message. */
  const NAMES_PER_MESSAGE = 250;

  let typed = $state('');
  let error = $state<string>();
  let importing = $state(false);

  async function addOne(): Promise<void> {
    const name = typed.trim();
    if (!name) return;
    // Cleared at once, so that a quick typist loses nothing of the next name.
    typed = '';
    const listed = expected.find((it) => it.name.toLowerCase() === name.toLowerCase());
    const problem = await connection.send(
      listed
        ? { type: 'set_here', guest: listed.guest, here: true }
        : { type: 'add_guests', names: [name], here: true },
    );
    error = problem?.message;
    if (problem) typed ||= name;
    else if (!lobby) toast(`${name} has a seat in the next round.`);
  }

  async function addList(names: string[]): Promise<boolean> {
    for (let first = 0; first < names.length; first += NAMES_PER_MESSAGE) {
      const some = names.slice(first, first + NAMES_PER_MESSAGE);
      if (await connection.act({ type: 'add_guests', names: some, here: !lobby })) continue;
      // Trying the same preview again would add the first names twice.
      importing = first === 0;
      return false;
    }
    importing = false;
    return true;
  }
</script>

<Entry
  action="Add"
  onenter={addOne}
  label={lobby ? 'Add a name' : 'Add a latecomer'}
  hint={guests.length ? undefined : 'Yours too, if you play'}
  {error}
  autocapitalize="words"
  enterkeyhint="enter"
  dir="auto"
  bind:value={typed}
/>
<button class="button" onclick={() => (importing = true)}>Paste or upload a list</button>
{#if lobby && expected.length > 0}
  <button class="button gold" onclick={() => connection.act({ type: 'check_in_all' })}>
    Everyone is here
  </button>
{/if}
{#if view.party.rules.stake && view.pulse.here > 0}
  <p><b>{owing ? `${count(owing, 'guest')} still to pay` : 'Everyone here has paid.'}</b></p>
{/if}
<GuestList {connection} {view} />

{#if importing}
  <Dialog title="Add a guest list" onclose={() => (importing = false)}>
    {#await import('./GuestListImport.svelte') then { default: GuestListImport }}
      <GuestListImport existing={guests.map(({ name }) => name)} onadd={addList} />
    {/await}
  </Dialog>
{/if}
