<!-- @component First tables: keeping people together, and giving everyone one that holds. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Finder from '../../components/Finder.svelte';
  import Select from '../../components/Select.svelte';
  import { backend } from '../../lib/backend';
  import type { GuestDetails, GuestId } from '../../lib/protocol';
  import { toast } from '../../lib/toast.svelte';
  import { count, names, tableName } from '../../lib/words';
  import Actions from '../hosting/guest-list/Actions.svelte';
  import { hostToken } from '../hosting/parties';
  import CheckName from '../prizes/CheckName.svelte';
  import type { ToolProps } from './tool';

  const { connection, view }: ToolProps = $props();
  const people = $derived(view.people?.guests.filter(({ kind }) => kind === 'person') ?? []);
  const unseated = $derived(people.filter(({ table }) => table === undefined).length);
  const tables = $derived(Math.ceil(people.length / view.party.rules.table_size));
  let guests = $state.raw<GuestId[]>([]);
  let table = $state<number | null>(null);
  const chosen = $derived(names(people.filter(({ guest }) => guests.includes(guest))));

  let details = $state.raw<Record<GuestId, GuestDetails>>({});
  $effect(() => {
    const asked = untrack(() => backend.guestDetails(connection.party, hostToken(connection)));
    asked.then(
      (found) => (details = found),
      () => {},
    );
  });
  const strays = $derived(
    people.filter(({ guest, table = -1 }) => {
      const listed = Number(details[guest]?.table);
      return listed > 0 && listed !== table + 1;
    }),
  );

  async function seat(): Promise<void> {
    const who = chosen;
    if (!(await connection.act({ type: 'seat_groups', groups: [{ table, guests }] }))) return;
    [guests, table] = [[], null];
    toast(`Seated: ${who}.`);
  }
</script>

<p>A list with a Table column seats itself. For anyone else, check those who start together.</p>
{#if strays.length}
  <p class="error">
    Not at the table on your list, which was full or has changed: {names(strays, 12)}.
  </p>
{/if}
<Finder {people}>
  {#snippet row({ guest, name, table })}
    <CheckName
      {name}
      note={table === undefined ? '' : tableName(table)}
      checked={guests.includes(guest)}
      onchange={({ checked }) =>
        (guests = checked ? [...guests, guest] : guests.filter((it) => it !== guest))}
    />
  {/snippet}
</Finder>
<Actions>
  {#if guests.length}
    <Select
      label="Seat {chosen} at"
      options={[
        [null, 'Any table with room'] as const,
        ...Array.from({ length: tables }, (_, it) => [it, tableName(it)] as const),
      ]}
      value={table}
      onchange={(it) => (table = it)}
    />
    <button class="button primary" onclick={seat}>Seat them</button>
  {:else if unseated}
    <button class="button" onclick={() => connection.act({ type: 'hold_seats' })}>
      Give tables to the {count(unseated, 'guest')} with none
    </button>
  {:else if people.length}
    <p class="centred" role="status"><b>Everyone has a table.</b></p>
  {/if}
</Actions>
