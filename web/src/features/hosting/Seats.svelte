<!-- @component The first tables, and what fills any empty seats, folded to a line each. -->
<script lang="ts">
  import Choice from '../../components/Choice.svelte';
  import Fold from '../../components/Fold.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { Fill, View } from '../../lib/protocol';
  import HeldTables from './HeldTables.svelte';
  import Tables from './Tables.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { party, people, pulse, seating = [] } = $derived(view);
  const online = $derived(party.kind === 'online');
  const held = $derived(new Set(people?.guests.flatMap(({ table }) => table ?? [])).size);

  const fills: { value: Fill; label: string; hint: string }[] = $derived([
    { value: 'ghosts', label: 'Ghosts', hint: 'A ghost’s partner rolls for both' },
    { value: 'computers', label: 'Computers', hint: 'They roll by themselves and win no prizes' },
    {
      value: 'small_tables',
      label: 'Small tables',
      hint: `Two or three play for themselves, to ${party.rules.small_goal}`,
    },
  ]);

  /** Two or three friends play for themselves, so no seat counts as empty. */
  const spareSeats = $derived(
    online &&
      pulse.here < 4 &&
      party.rules.table_size === 4 &&
      seating.length === 1 &&
      !seating[0]?.partners,
  );

  async function addComputers(): Promise<void> {
    if (await connection.act({ type: 'set_rules', rules: { ...party.rules, teams: 'always' } })) {
      await connection.act({ type: 'set_fill', fill: 'computers' });
    }
  }
</script>

{#if people?.short}
  <Fold title="Empty seats: {fills.find(({ value }) => value === party.fill)?.label}">
    <Choice
      label="How should we fill them?"
      options={fills.filter(({ value }) => online || value !== 'computers')}
      value={party.fill}
      onchange={(fill) => connection.act({ type: 'set_fill', fill })}
    />
  </Fold>
{:else if spareSeats}
  <button class="button" onclick={addComputers}>Add computers and play in teams</button>
{/if}
{#if held}
  <Fold title="Tables: {held} reserved">
    <HeldTables {connection} people={people?.guests ?? []} />
  </Fold>
{:else if seating.length}
  <Fold title="Tables: {seating.length}">
    <Tables {seating} timed={party.rules.round_ends === 'timer'} />
  </Fold>
{/if}
