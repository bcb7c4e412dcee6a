<!-- @component Credits a Bunco in the round just played, by name alone. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { GuestId, View } from '../../../lib/protocol';
  import { toast } from '../../../lib/toast.svelte';
  import { isolated, list, roundName, theTable } from '../../../lib/words';
  import { recount, rollers, type Roller } from './buncos';
  import CountedBuncos from './CountedBuncos.svelte';
  import PickPerson from './PickPerson.svelte';

  interface Props {
    connection: Connection;
    view: View;
    onadded: (guest: GuestId) => void;
    onclose: () => void;
  }

  const { connection, view, onadded, onclose }: Props = $props();
  const everyone = $derived(rollers(view));
  const counted = $derived(everyone.filter(({ buncos }) => buncos > 0));
  const silent = $derived(view.desk?.sheets.filter(({ winner }) => winner === null) ?? []);

  async function credit(roller: Roller): Promise<void> {
    const [sent, tell] = [recount(connection, roller, 1), onadded];
    onclose();
    if (!(await sent)) return;
    tell(roller.guest);
    toast(`One Bunco added for ${isolated(roller.name)}.`);
  }
</script>

<PickPerson
  title="Who rolled a Bunco in {roundName(view.room, view.room.round).toLowerCase()}?"
  people={everyone.filter(({ sheet }) => sheet.winner !== null)}
  onpick={credit}
  {onclose}
>
  {#if counted.length}
    <h3>Already counted</h3>
    <CountedBuncos {connection} {counted} />
    <h3>Add another for</h3>
  {:else}
    <p class="muted">None are counted for this round yet.</p>
  {/if}
  {#if silent.length}
    <p class="muted">
      For {list(silent.map(({ table }) => theTable(table)))}, fill in the result first.
    </p>
  {/if}
</PickPerson>
