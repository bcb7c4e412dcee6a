<!-- @component Every finished round, table by table, to check or correct. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Field from '../../../components/Field.svelte';
  import Icon from '../../../components/Icon.svelte';
  import Select from '../../../components/Select.svelte';
  import Dialog from '../../../components/Dialog.svelte';
  import { problemOf } from '../../../lib/backend';
  import type { Connection } from '../../../lib/connection.svelte';
  import type { SheetView, View } from '../../../lib/protocol';
  import { plain, roundName, tableName } from '../../../lib/words';
  import { patiently } from '../../../lib/retry';
  import { outcome, tallyLines } from '../../../features/real-dice/wording';
  import { sheetsOf } from './score-sheets';
  import ScoreSheetDialog from './ScoreSheetDialog.svelte';

  interface Props {
    connection: Connection;
    view: View;
    onclose: () => void;
  }

  const { connection, view, onclose }: Props = $props();
  const FEW_TABLES = 6;

  const options = $derived(
    Array.from({ length: view.room.played }, (_, i) => [i, roundName(view.room, i)] as const),
  );
  let round = $state(untrack(() => view.room.played - 1));
  let sheets = $state.raw<SheetView[]>([]);
  let error = $state('');
  let wanted = $state('');
  let opened = $state.raw<SheetView>();

  // Read again whenever a table's form closes, since it may have changed.
  $effect(() => {
    if (opened) return;
    let current = true;
    error = '';
    patiently(() => sheetsOf(connection, round)).then(
      (found) => current && (sheets = found),
      (problem) => current && (error = problemOf(problem).message),
    );
    return () => (current = false);
  });

  function matches({ table, seats }: SheetView): boolean {
    if (/^\d+$/.test(wanted)) return table + 1 === Number(wanted);
    return seats.some(({ name }) => plain(name).includes(plain(wanted)));
  }
</script>

<Dialog title="Correct a round" {onclose}>
  <p class="muted">
    Standings and prizes follow. Correcting the latest round can change the next seats, so announce
    them again.
  </p>
  <Select label="Which round?" {options} value={round} onchange={(chosen) => (round = chosen)} />
  {#if sheets.length > FEW_TABLES || wanted}
    <Field label="Find a name or table number" type="search" bind:value={wanted} />
  {/if}
  {#if error}<p class="error" role="alert">{error}</p>{/if}
  {#each sheets.filter((sheet) => sheet.round === round && matches(sheet)) as sheet (sheet.table)}
    <button class="card" onclick={() => (opened = sheet)}>
      <span class="grow">
        <b>{tableName(sheet.table)}</b><br />
        {[outcome(sheet), ...tallyLines(sheet)].join('. ')}
      </span>
      <Icon name="forward" />
    </button>
  {/each}
</Dialog>

{#if opened}
  <ScoreSheetDialog
    {connection}
    {view}
    {round}
    table={opened.table}
    onclose={() => (opened = undefined)}
  />
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    padding: 10px 14px;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
</style>
