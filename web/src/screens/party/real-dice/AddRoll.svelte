<!-- @component Credits a Bunco or another roll in the round just played, by name alone. -->
<script lang="ts">
  import type { Connection } from '../../../lib/connection.svelte';
  import type { ButtonView, View } from '../../../lib/protocol';
  import { toast } from '../../../lib/toast.svelte';
  import { isolated, list, one, roundName, theTable } from '../../../lib/words';
  import { earnedBy, rollName } from '../../../features/real-dice/wording';
  import CountedRolls from './CountedRolls.svelte';
  import PickPerson from './PickPerson.svelte';
  import { recount, rollers, type Roller } from './rollers';

  interface Props {
    connection: Connection;
    view: View;
    kind: ButtonView;
    onadded: (roller: Roller) => void;
    onclose: () => void;
  }

  const { connection, view, kind, onadded, onclose }: Props = $props();
  const everyone = $derived(rollers(view, kind));
  const counted = $derived(everyone.filter(({ rolls }) => rolls > 0));
  const round = $derived(roundName(view.room, view.room.round).toLowerCase());
  const silent = $derived(view.desk?.sheets.filter(({ winner }) => winner === null) ?? []);

  async function credit(roller: Roller): Promise<void> {
    const [sent, tell] = [recount(connection, roller, 1), onadded];
    onclose();
    if (!(await sent)) return;
    tell(roller);
    toast(`One ${rollName(roller.kind).one} added for ${isolated(roller.name)}.`);
  }
</script>

<PickPerson
  title="Who {earnedBy(kind)} {one(rollName(kind).one)} in {round}?"
  people={everyone.filter(({ sheet }) => sheet.winner !== null)}
  onpick={credit}
  {onclose}
>
  {#if counted.length}
    <h3>Already counted</h3>
    <CountedRolls {connection} {kind} {counted} />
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
