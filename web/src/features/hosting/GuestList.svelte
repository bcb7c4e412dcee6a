<!-- @component Who is here, with a check box for each. A name opens what a host can do for her. -->
<script lang="ts">
  import Finder from '../../components/Finder.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { Action, GuestId, Person, View } from '../../lib/protocol';
  import { tableName } from '../../lib/words';
  import GuestDialog from './GuestDialog.svelte';
  import Removed from './Removed.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  $effect(() => connection.follow('people', 'seating'));

  const people = $derived(view.people?.guests.filter(({ kind }) => kind === 'person') ?? []);
  const phones = $derived(view.party.kind === 'online');
  // With real dice, people can change places during a round too.
  const seated = $derived(
    view.seating?.length || view.party.cards_only ? view.seating : view.desk?.sheets,
  );
  const tables = $derived(
    new Map([
      ...people.flatMap(({ guest, table }) =>
        table === undefined ? [] : [[guest, table] as const],
      ),
      ...(seated ?? []).flatMap(({ table, seats }) =>
        seats.map(({ guest }) => [guest, table] as const),
      ),
    ]),
  );
  const paid = $derived(!phones && view.party.rules.stake ? new Set(view.desk?.paid) : null);
  const id = $props.id();
  let chosen = $state<GuestId>();
  const person = $derived(people.find(({ guest }) => guest === chosen));

  function status(person: Person): string {
    const { guest, here, has_device, online, rolled_for, ready, host, cohost } = person;
    const table = tables.get(guest);
    const lobby = view.room.phase === 'lobby';
    const notes = [
      guest === view.me.guest && 'You',
      host && guest !== view.me.guest && 'Host',
      cohost && 'Co-host',
      !here && (lobby ? 'Not here yet' : 'Sitting out'),
      (!lobby || person.table !== undefined) && table !== undefined && tableName(table),
      person.pinned && 'Stays put',
      phones && here && !online && (has_device ? 'Phone asleep' : 'No phone yet'),
      phones && here && !lobby && rolled_for && 'Being rolled for',
      phones && here && view.room.phase === 'between' && ready && 'Ready',
    ];
    return notes.filter(Boolean).join(' · ');
  }

  async function check(box: HTMLInputElement, action: Action): Promise<void> {
    const { checked } = box;
    if (!(await connection.act(action))) box.checked = !checked;
  }
</script>

{#if view.room.phase !== 'lobby'}
  <p class="muted">Uncheck anyone who goes home. Their scores are kept.</p>
{:else if people.some(({ here }) => !here)}
  <p class="muted">
    Check off who’s here.{phones ? ' Guests who open the link check themselves in.' : ''}
  </p>
{/if}
<Finder {people}>
  {#snippet row(person)}
    {const { guest, name, here } = $derived(person)}
    <label>
      <span class="unseen">{name} is playing</span>
      <input
        type="checkbox"
        checked={here}
        onchange={({ currentTarget: box }) =>
          check(box, { type: 'set_here', guest, here: box.checked })}
      />
    </label>
    <button
      aria-label="Edit {name}"
      aria-describedby="{id}-{guest}"
      onclick={() => (chosen = guest)}
    >
      <span class="words">
        <b><bdi>{name}</bdi></b>
        <span id="{id}-{guest}" class="muted">{status(person)}</span>
      </span>
      <u>Edit</u>
    </button>
    {#if paid}
      <label class="paid">
        <input
          type="checkbox"
          aria-label="Paid: {name}"
          checked={paid.has(guest)}
          onchange={({ currentTarget: box }) =>
            check(box, { type: 'set_paid', guest, paid: box.checked })}
        />
        Paid
      </label>
    {/if}
  {/snippet}
</Finder>
<Removed {connection} people={view.me.removed} />

{#if person}
  <GuestDialog {connection} {view} {person} {tables} onclose={() => (chosen = undefined)} />
{/if}

<style>
  label,
  button {
    display: flex;
    align-items: center;
    min-height: var(--tap);
    cursor: pointer;
  }

  label {
    flex: none;
    justify-content: center;
    width: var(--tap);
    margin: 0 -8px;
  }

  .paid {
    gap: 0 4px;
    width: auto;
    min-width: var(--tap);
    margin: 0 0 0 4px;
    line-height: 1.1;
  }

  @media (max-width: 23em) {
    .paid {
      flex-direction: column;
      margin: 0 -14px 6px -8px;
    }

    label:not(.paid) {
      margin: 0 -12px 0 -14px;
    }
  }

  input {
    width: 26px;
    height: 26px;
    margin: 0;
    accent-color: var(--second);
  }

  button {
    flex: 1;
    min-width: 0;
    flex-wrap: wrap;
    gap: 0 8px;
    padding: 0 0 0 2px;
    border: 0;
    text-align: left;
    background: none;
  }

  b {
    display: block;
  }
</style>
