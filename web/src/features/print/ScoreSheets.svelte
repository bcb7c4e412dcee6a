<!-- @component A sheet for each table's scorekeeper, with a row of tally marks for each round. -->
<script lang="ts">
  import type { FullTable, RulesSection, TablePlan } from '../../lib/protocol';
  import { tableName } from '../../lib/words';
  import { linesUnder, runs, setName, times, type Round } from './layout';
  import Paper from './Paper.svelte';
  import Target from './Target.svelte';

  const ROUNDS_ON_A_PAGE = 12;

  interface Props {
    fullTable: FullTable;
    summary: RulesSection[];
    sets: Round[][];
    tables: number;
    /** The real tables, once there are any. */
    plans?: TablePlan[];
  }

  const { fullTable, summary, sets, tables, plans = [] }: Props = $props();
  const pages = $derived(
    times(tables, (table) =>
      runs(sets, ROUNDS_ON_A_PAGE).map((rounds) => ({ table, rounds })),
    ).flat(),
  );

  function sides(table: number): string[] {
    const plan = plans[table];
    const usually = tables > 1 ? fullTable.partners_in_room : fullTable.partners_alone;
    if (plan?.partners ?? usually) return ['Us', 'Them'];
    return times(plan?.seats.length ?? fullTable.seats, (seat) => `Seat ${seat + 1}`);
  }
</script>

<Paper {pages}>
  {#snippet page({ table, rounds })}
    {const columns = $derived(sides(table))}
    <header>
      <h1>{tableName(table)}</h1>
      <b>Score sheet</b>
    </header>
    <div class="grid" style:--sides={columns.length}>
      {#each ['Round', ...columns, 'Who won', 'Buncos by'] as heading (heading)}
        <b>{heading}</b>
      {/each}
      {#each rounds as round (round)}
        <b>
          {#if round.set}<small>{setName([round])}</small>{/if}{round.number}
          <Target face={round.target} />
        </b>
        {#each { length: columns.length + 2 }, i (i)}<span></span>{/each}
      {/each}
    </div>
    <p>{linesUnder(summary, 'scoring').join(' ')}</p>
  {/snippet}
</Paper>

<style>
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  .grid {
    display: grid;
    flex: 1;
    grid-template: auto / 20mm repeat(var(--sides), minmax(0, 1fr)) 30mm 28mm;
    grid-auto-rows: 1fr;
  }

  .grid > * {
    display: flex;
    align-items: center;
    justify-content: center;
    flex-wrap: wrap;
    align-content: center;
    gap: 0 2mm;
    min-height: 9mm;
    margin: 0 -1px -1px 0;
    border: 1px solid #000;
    text-align: center;
    overflow-wrap: normal;
  }

  small {
    width: 100%;
    font-weight: 400;
  }
</style>
