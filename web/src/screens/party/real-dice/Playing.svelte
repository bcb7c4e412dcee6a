<!-- @component A round in play: the bell, and each table's result as it comes in. -->
<script lang="ts">
  import Confirm from '../../../components/Confirm.svelte';
  import Icon from '../../../components/Icon.svelte';

  import type { Connection } from '../../../lib/connection.svelte';
  import type { Problem, SheetChange, SheetView, View } from '../../../lib/protocol';
  import { toast } from '../../../lib/toast.svelte';
  import { count, list, theTable } from '../../../lib/words';
  import Hall from '../../../features/real-dice/Hall.svelte';
  import { inPairs } from '../../../features/real-dice/seats';
  import TableCard from './TableCard.svelte';
  import ScoreSheetDialog from './ScoreSheetDialog.svelte';
  import Target from './Target.svelte';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { room, party } = $derived(view);
  const { round, bell, practice } = $derived(room);

  /** Past this, each table gets a short row. */
  const MOST_CARDS = 8;
  const MOST_NAMED = 3;

  const sheets = $derived(view.desk?.sheets ?? []);
  const silent = $derived(sheets.filter(({ winner }) => winner === null));
  const silentNames = $derived(
    silent.length > MOST_NAMED
      ? count(silent.length, 'table')
      : list(silent.map(({ table }) => theTable(table))),
  );

  /** Holds its round, so that a form left open never moves to the next one. */
  let opened = $state.raw<{ round: number | null; table: number }>();
  let leaving = $state(false);

  async function report(sheet: SheetView, change: SheetChange): Promise<Problem | null> {
    const { round, table, revision: seen } = sheet;
    const problem = await connection.send({ type: 'score', round, table, change, seen });
    if (problem) toast(problem.message);
    return problem;
  }
</script>

{#snippet bellButton(big: boolean)}
  {#if room.paused}
    <button class="button gold" onclick={() => connection.act({ type: 'pause', on: false })}>
      Keep playing
    </button>
  {:else}
    <button
      class={['button', { gold: !bell, big }]}
      onclick={() => connection.act({ type: bell ? 'undo_bell' : 'ring_bell', round })}
    >
      <Icon name="bell" />{bell ? 'Undo the bell' : 'Ring the bell'}
    </button>
  {/if}
{/snippet}

{#if party.cards_only}
  <Target target={room.target}>{@render bellButton(true)}</Target>
{:else}
  <div class="row">
    <p class="grow" role="status">
      <b>{sheets.length - silent.length} of {sheets.length}</b> reported
    </p>
    {@render bellButton(false)}
  </div>
  {#if sheets.length > MOST_CARDS}
    <p class="muted">
      {silent.length && silent.length <= MOST_NAMED
        ? `Waiting for ${silentNames}.`
        : 'Tap each table’s winners.'}
    </p>
    <Hall
      {sheets}
      needsPoints={party.needs_points}
      onreport={report}
      onopen={(sheet) => (opened = sheet)}
    />
  {:else}
    <p class="muted">
      Tap each table’s winners.{sheets.some(inPairs) ? ' Partners are one above the other.' : ''}
      {party.needs_points ? '' : 'Then add any Buncos.'}
    </p>
    <div class="tables">
      {#each sheets as sheet (sheet.table)}
        <TableCard {connection} {view} {sheet} onopen={() => (opened = sheet)} />
      {/each}
    </div>
  {/if}
{/if}

{#if practice}
  <button class="button primary" onclick={() => connection.act({ type: 'practice', on: false })}>
    End the practice
  </button>
{:else if view.desk?.can_undo_start}
  <button class="button quiet" onclick={() => connection.act({ type: 'undo_start', round })}>
    Not ready? Undo the start
  </button>
{:else if silent.length > 0 && (bell || silent.length < sheets.length)}
  <button class="button quiet" onclick={() => (leaving = true)}>
    Go on without {silentNames}
  </button>
{/if}

{#if opened}
  <ScoreSheetDialog
    {connection}
    {view}
    round={opened.round}
    table={opened.table}
    onclose={() => (opened = undefined)}
  />
{:else if leaving}
  <Confirm
    title="Go on without {silentNames}?"
    consequence="Everyone gets a seat for the next round, and you can fill in what is missing later."
    yes="Yes, go on"
    onyes={() => connection.act({ type: 'close_round', round })}
    onclose={() => (leaving = false)}
  />
{/if}

<style>
  .grow {
    flex-basis: 5rem;
  }

  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    align-items: start;
    gap: 8px;
  }
</style>
