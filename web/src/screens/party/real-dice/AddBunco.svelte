<!-- @component Credits a Bunco in the round just played, by name alone. -->
<script lang="ts">
  import { problemOf } from '../../../lib/backend';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { SheetChange, View } from '../../../lib/protocol';
  import { toast } from '../../../lib/toast.svelte';
  import { roundName } from '../../../lib/words';
  import PickPerson from './PickPerson.svelte';
  import { sheetsOf } from './score-sheets';

  interface Props {
    connection: Connection;
    view: View;
    onclose: () => void;
  }

  const { connection, view, onclose }: Props = $props();
  const { round } = $derived(view.room);
  const people = $derived(
    (view.desk?.sheets ?? [])
      .filter(({ winner }) => winner !== null)
      .flatMap(({ table, seats }) =>
        seats.flatMap(({ guest, name }, seat) =>
          guest === null ? [] : [{ guest, name, table, seat }],
        ),
      ),
  );

  async function credit({ name, table, seat }: (typeof people)[number]): Promise<void> {
    const [party, played] = [connection, round];
    onclose();
    try {
      // A report replaces the tallies, and this screen's own copy can be a second old.
      const sheet = (await sheetsOf(party, played))[table];
      const winners = sheet?.sides[sheet.winner ?? -1]?.seats ?? [];
      const tallies = [...(sheet?.tallies ?? []), { seat, button: 'bunco' as const }];
      const change: SheetChange = { type: 'report', winners, tallies, sure: true };
      if (await party.act({ type: 'score', round: played, table, change })) {
        toast(`One Bunco added for ${name}.`);
      }
    } catch (error) {
      toast(problemOf(error).message);
    }
  }
</script>

<PickPerson
  title="Who rolled a Bunco in {roundName(view.room, round).toLowerCase()}?"
  {people}
  onpick={credit}
  {onclose}
/>
