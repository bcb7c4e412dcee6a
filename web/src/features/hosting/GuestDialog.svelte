<!-- @component What a host can do for one guest. -->
<script lang="ts">
  import Confirm from '../../components/Confirm.svelte';
  import Finder from '../../components/Finder.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import Switch from '../../components/Switch.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { Action, GuestId, Person, View } from '../../lib/protocol';
  import { toast } from '../../lib/toast.svelte';
  import { isolated, tableName } from '../../lib/words';
  import Rename from '../joining/Rename.svelte';
  import Details from './Details.svelte';

  interface Props {
    connection: Connection;
    view: View;
    person: Person;
    /** Where those who can be moved are sitting. */
    tables: Map<GuestId | null, number>;
    onclose: () => void;
  }

  const { connection, view, person, tables, onclose }: Props = $props();
  const { guest, name } = $derived(person);
  const myself = $derived(guest === view.me.guest);
  const others = $derived(
    view.people?.guests.filter((other) => other.guest !== guest && tables.has(other.guest)) ?? [],
  );
  const movable = $derived(tables.has(guest) && others.length > 0 && view.room.phase !== 'picking');
  let open = $state<'rename' | 'move' | 'remove' | null>(null);
  const back = (): null => (open = null);

  let pinned = $derived(Boolean(person.pinned));

  async function pin(on: boolean): Promise<void> {
    if (!(await connection.act({ type: 'pin', guest, on }))) pinned = !on;
  }

  async function act(action: Action, done: string): Promise<void> {
    const sent = connection.act(action);
    onclose();
    if (await sent) toast(done);
  }
</script>

<Dialog title={name} {onclose}>
  <Details {connection} {guest} {name} />
  <button class="button" onclick={() => (open = 'rename')}>Change the name</button>
  <button class="button" disabled={!movable} onclick={() => (open = 'move')}>
    Move to another seat
  </button>
  {#if view.room.phase === 'playing' && view.party.kind === 'online'}<p class="muted">
      People can move between rounds.
    </p>{/if}
  {#if (view.people?.guests.length ?? 0) > view.party.rules.table_size && !view.party.cards_only}
    <Switch
      label="Stays at her table"
      hint="For someone who cannot move. Others come to her."
      bind:checked={pinned}
      onchange={pin}
    />
  {/if}
  {#if view.me.host === 'host' && person.has_device && !myself && !person.host}
    <Switch
      label="Co-host"
      hint="Can run the night with you, or if your battery dies"
      checked={person.cohost}
      onchange={(on) => connection.act({ type: 'set_cohost', guest, on })}
    />
  {/if}
  {#if !myself && (!person.host || view.me.owner)}
    <button class="button quiet" onclick={() => (open = 'remove')}>Remove from the party</button>
  {/if}
</Dialog>

{#if open === 'rename'}
  <Rename {connection} {guest} {name} {onclose} />
{:else if open === 'move' && movable}
  <Dialog title="Change places with…" onclose={back}>
    <Finder people={others}>
      {#snippet row(other)}
        {const done = $derived(
          `${isolated(name)} and ${isolated(other.name)} have changed places.`,
        )}
        <button
          class="button grow"
          onclick={() => act({ type: 'swap', a: guest, b: other.guest }, done)}
        >
          <bdi>{other.name}</bdi>
          <span class="muted">{tableName(tables.get(other.guest) ?? 0)}</span>
        </button>
      {/snippet}
    </Finder>
  </Dialog>
{:else if open === 'remove'}
  <Confirm
    title="Remove {name}?"
    consequence="{view.party.code
      ? 'Her phone is shut out, and she'
      : 'She'} leaves the standings, the prizes and the pot. You can let her back in from this list, but any phone number, email or note is erased. If she is only going home, uncheck her name instead."
    yes="Yes, remove"
    onyes={() => act({ type: 'remove', guest }, `${isolated(name)} has been removed.`)}
    onclose={back}
  />
{/if}

<style>
  .grow {
    flex-wrap: wrap;
    justify-content: space-between;
  }

  span {
    font-weight: 400;
  }
</style>
