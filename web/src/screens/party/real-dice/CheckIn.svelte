<!-- @component The door: add names, check off who’s here, and mark who has paid. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { View } from '../../../lib/protocol';
  import { toast } from '../../../lib/toast.svelte';
  import { count, isolated } from '../../../lib/words';
  import AddList from '../../../features/hosting/guest-list/AddList.svelte';
  import GuestList from '../../../features/hosting/GuestList.svelte';
  import LobbyList from '../../../features/hosting/LobbyList.svelte';
  import Entry from './Entry.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const guests = $derived(view.people?.guests ?? []);
  const lobby = $derived(view.room.phase === 'lobby');
  const expected = $derived(guests.filter(({ here }) => !here));
  const owing = $derived.by(() => {
    const paid = new Set(view.desk?.paid);
    return guests.filter(({ guest, here }) => here && !paid.has(guest)).length;
  });

  let typed = $state('');
  let error = $state<string>();
  /** A name that was typed, and that someone playing already has. */
  let namesake = $state<string>();

  function addTyped(): void {
    const name = typed.trim();
    if (name) void addOne(name, false);
  }

  async function addOne(name: string, another: boolean): Promise<void> {
    // Cleared at once, so that a quick typist loses nothing of the next name.
    if (typed.trim() === name) typed = '';
    namesake = undefined;
    let problem = await connection.send({ type: 'add_guests', names: [name], here: true, another });
    const listed = problem?.code === 'name_taken' ? problem.guest : undefined;
    if (listed !== undefined && !guests.some(({ guest, here }) => guest === listed && here)) {
      problem = await connection.send({ type: 'set_here', guest: listed, here: true });
    }
    if (problem?.code === 'name_taken') namesake = name;
    error = namesake ? undefined : problem?.message;
    if (problem) typed ||= name;
    else if (!lobby) toast(seatNews(isolated(another ? `The second ${name}` : name)));
  }

  function seatNews(name: string): string {
    return view.room.seats_to_come
      ? `${name} has a seat in the next round.`
      : `${name} is on the list, but there is no round left to join.`;
  }
</script>

<Entry
  action="Add"
  onenter={addTyped}
  label={lobby ? 'Add a name' : 'Add a latecomer'}
  hint={guests.length ? undefined : 'Yours too, if you play'}
  {error}
  autocapitalize="words"
  enterkeyhint="enter"
  dir="auto"
  bind:value={typed}
/>
{#if namesake}
  {const name = $derived(namesake)}
  <p role="alert">
    <b><bdi>{name}</bdi> is already playing.</b> Is this someone else? Add a last name or an initial above,
    or we can add a number.
  </p>
  <button class="button" onclick={() => addOne(name, true)}>
    Yes, add a second <bdi>{name}</bdi>
  </button>
  <button class="button" onclick={() => ([namesake, typed] = [undefined, ''])}>
    No, same person
  </button>
{/if}
<AddList {connection} />
{#if view.party.rules.stake && view.pulse.here > 0}
  <p><b>{owing ? `${count(owing, 'guest')} still to pay` : 'Everyone here has paid.'}</b></p>
{/if}
{#if lobby}<LobbyList {connection} {view} />{:else}<GuestList {connection} {view} />{/if}
{#if lobby && expected.length > 0}
  <button class="button" onclick={() => connection.act({ type: 'check_in_all' })}>
    Everyone is here
  </button>
{/if}
