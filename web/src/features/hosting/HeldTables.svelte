<!-- @component The first tables that are held for guests, whether or not they have come. -->
<script lang="ts">
  import Confirm from '../../components/Confirm.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { Person } from '../../lib/protocol';
  import { names, tableName } from '../../lib/words';

  const { connection, people }: { connection: Connection; people: Person[] } = $props();
  const tables = $derived(
    [...new Set(people.flatMap(({ table }) => table ?? []))].sort((a, b) => a - b),
  );
  let releasing = $state(false);

  function release(): void {
    releasing = false;
    void connection.act({ type: 'release_seats' });
  }
</script>

<p>These seats are saved. If anyone doesn’t come, Start fills the gaps and names who must move.</p>
{#each tables as table (table)}
  <p>
    <b>{tableName(table)}:</b>
    {names(
      people.filter((it) => it.table === table),
      8,
    )}
  </p>
{/each}
<button class="button quiet" onclick={() => (releasing = true)}>Clear these seats</button>

{#if releasing}
  <Confirm
    title="Clear these seats?"
    consequence="Everyone gets a new seat, so any tables you printed or announced will be wrong."
    yes="Yes, clear them"
    onyes={release}
    onclose={() => (releasing = false)}
  />
{/if}
