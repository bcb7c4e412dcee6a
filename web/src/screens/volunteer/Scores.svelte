<!-- @component The results of a run of tables. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import Unsent from '../../features/fundraiser/Unsent.svelte';
  import Hall from '../../features/real-dice/Hall.svelte';
  import Report from '../../features/real-dice/Report.svelte';
  import type { VolunteerOutbox } from '../../features/fundraiser/outbox.svelte';
  import type { Problem, SheetChange, SheetView, View } from '../../lib/protocol';
  import { roundName, tableName } from '../../lib/words';

  interface Props {
    outbox: VolunteerOutbox;
    view: View;
    first: number;
    last: number;
  }

  const { outbox, view, first, last }: Props = $props();
  const sheets = $derived(
    view.sheets?.filter(({ table }) => table >= first && table <= last) ?? [],
  );
  const round = $derived(sheets[0]?.round);
  const needsPoints = $derived(view.party.needs_points);
  /** As it was opened, so that a form left open never moves to the next round. */
  let opened = $state.raw<SheetView>();

  function send(sheet: SheetView, change: SheetChange): Promise<Problem | null> {
    const { round, table, revision: seen } = sheet;
    opened = undefined;
    return outbox.send({ type: 'score', round, table, change, seen });
  }
</script>

<Unsent {outbox} />
{#if round === undefined || view.results}
  <p class="card">
    {view.results
      ? 'That was the last round. Thank you!'
      : 'Your tables appear here once they play.'}
  </p>
{:else}
  <p role="status">
    <b>{round === null ? 'Practice' : roundName(view.room, round)}.</b>
    {sheets.some(({ winner }) => winner === null)
      ? 'Tap each table’s winners.'
      : 'Yours are all in.'}
  </p>
  <Hall {sheets} {needsPoints} onreport={send} onopen={(sheet) => (opened = sheet)} />
{/if}

{#if opened}
  {const sheet = $derived(opened)}
  <Dialog title={tableName(sheet.table)} onclose={() => (opened = undefined)}>
    <Report {sheet} {needsPoints} onreport={(change) => void send(sheet, change)} />
  </Dialog>
{/if}
