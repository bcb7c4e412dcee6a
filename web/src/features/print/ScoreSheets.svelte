<!-- @component A sheet for each table's scorekeeper, with a row of tally marks for each round. -->
<script lang="ts">
  import type { FullTable, RulesSection, TablePlan } from '../../lib/protocol';
  import { tableName } from '../../lib/words';
  import { linesUnder, runs, setName, times, type Round } from './layout';
  import Paper from './Paper.svelte';
  import Target from './Target.svelte';

  const ROUNDS_ON_A_PAGE = 12;
  /** With more, none is wide enough to write in, so the tallies get a page of their own. */
  const COLUMNS_ON_A_PAGE = 7;

  interface Props {
    fullTable: FullTable;
    /** The headings of the columns for who rolled what. */
    tallies: string[];
    summary: RulesSection[];
    sets: Round[][];
    tables: number;
    /** The real tables, once there are any. */
    plans?: TablePlan[];
  }

  const { fullTable, tallies, summary, sets, tables, plans = [] }: Props = $props();
  const pages = $derived(
    times(tables, (table) =>
      runs(sets, ROUNDS_ON_A_PAGE).flatMap((rounds) =>
        parts(table).map((part) => ({ table, rounds, ...part })),
      ),
    ).flat(),
  );

  function parts(table: number): { scores: string[]; rolls: string[] }[] {
    const scores = sides(table);
    const fits = tallies.length === 1 || scores.length + tallies.length <= COLUMNS_ON_A_PAGE;
    if (fits) return [{ scores, rolls: tallies }];
    return [
      { scores, rolls: [] },
      { scores: [], rolls: tallies },
    ];
  }

  function widths(scores: string[], rolls: string[]): string {
    const crowded = rolls.length > 2;
    const won = scores.length ? [crowded ? '16mm' : '30mm'] : [];
    const roll = crowded || !scores.length ? 'minmax(0, 1fr)' : '28mm';
    const score = `minmax(0, ${crowded ? 1.2 : 1}fr)`;
    return ['20mm', ...scores.map(() => score), ...won, ...rolls.map(() => roll)].join(' ');
  }

  function sides(table: number): string[] {
    const plan = plans[table];
    const usually = tables > 1 ? fullTable.partners_in_room : fullTable.partners_alone;
    if (plan?.partners ?? usually) return ['Us', 'Them'];
    return times(plan?.seats.length ?? fullTable.seats, (seat) => `Seat ${seat + 1}`);
  }
</script>

<Paper {pages}>
  {#snippet page({ table, rounds, scores, rolls })}
    {const columns = $derived([...scores, ...(scores.length ? ['Who won'] : []), ...rolls])}
    <header>
      <h1>{tableName(table)}</h1>
      <b>{scores.length ? 'Score sheet' : 'Who rolled what'}</b>
    </header>
    <div class="grid" style:grid-template-columns={widths(scores, rolls)}>
      {#each ['Round', ...columns] as heading, i (i)}
        <b class={{ tight: rolls.length > 2 }}>{heading}</b>
      {/each}
      {#each rounds as round (round)}
        <b>
          {#if round.set}<small>{setName([round])}</small>{/if}{round.number}
          <Target face={round.target} />
        </b>
        {#each { length: columns.length }, i (i)}<span></span>{/each}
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
    grid-template-rows: auto;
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

  .grid > .tight {
    padding: 1mm 0;
    font-size: 11pt;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  p {
    font-size: 12pt;
  }

  small {
    width: 100%;
    font-weight: 400;
  }
</style>
