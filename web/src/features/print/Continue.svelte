<!-- @component The night as it stands, to finish on paper. It asks nothing of the server. -->
<script lang="ts">
  import type { SheetView, TablePlan, View } from '../../lib/protocol';
  import { count, names, roundName, tableName } from '../../lib/words';
  import { byName } from '../../lib/places';
  import { travelersOf } from '../../lib/travelers';
  import { tallyLines } from '../real-dice/wording';
  import { chunks, linesUnder, seatsNow, setName, type Round } from './layout';
  import Paper from './Paper.svelte';
  import StandingsTable from './StandingsTable.svelte';
  import Target from './Target.svelte';

  const { view, sets }: { view: View; sets: Round[][] } = $props();
  const { room, party, desk } = $derived(view);
  const inPlay = $derived(room.phase === 'playing' && !room.practice);
  const ahead = $derived(
    sets
      .map((set, i) => set.slice(Math.max(0, room.played - i * set.length)))
      .filter(({ length }) => length),
  );
  const plans = $derived(seatsNow(view));
  const standings = $derived([...(view.standings ?? [])].sort((a, b) => byName(a.who, b.who)));
  const columns = $derived(party.columns.printed);
  const missing = $derived(
    (desk?.missing ?? []).map(
      ({ round, table }) => `${tableName(table)} (${roundName(room, round)})`,
    ),
  );

  function sides({ table, partners, seats }: TablePlan): { who: string; score: string }[] {
    const sheet = inPlay ? desk?.sheets[table] : undefined;
    const usual = seats.map((_, seat) => [seat]);
    const groups =
      sheet?.sides.map((side) => side.seats) ?? (partners ? chunks([0, 2, 1, 3], 2) : usual);
    return groups.map((group, side) => ({
      who: names(group.flatMap((seat) => seats[seat] ?? [])),
      score: sheet ? scoreOf(sheet, side) : '',
    }));
  }

  function scoreOf({ scored, sides, winner }: SheetView, side: number): string {
    const parts = [scored && `${sides[side]?.score}`, winner === side && 'won'];
    return parts.filter(Boolean).join(', ');
  }

  function tallied(table: number): string {
    const sheet = inPlay ? desk?.sheets[table] : undefined;
    return sheet ? tallyLines(sheet).join('. ') : '';
  }
</script>

<p>The seats and tallies as this device last saw them. It prints even with no connection.</p>

<Paper pages={standings.length ? ['seats', 'tallies'] : ['seats']} flowing>
  {#snippet page(part)}
    {#if part === 'seats'}
      <h1>Continue on paper</h1>
      {#if ahead.length}
        <h2>{inPlay ? 'In play' : 'Next'}: {roundName(room, room.played)}</h2>
        {#each ahead as rounds, set (set)}
          <p class="ahead">
            <b>{setName(rounds) || 'Still to play'}</b>
            {#each rounds as { number, target }, i (i)}
              <span>{number} <Target face={inPlay && !set && !i ? room.target : target} /></span>
            {/each}
          </p>
        {/each}
      {:else}
        <h2>Every round has been played</h2>
      {/if}
      <p>{linesUnder(party.summary, 'movement').join(' ')}</p>
      {#each travelersOf(view) as { holder, caption, look } (look)}
        <p><b><bdi>{holder.name}</bdi></b> {caption}.</p>
      {/each}
      {#if plans.length}
        <table>
          <thead>
            <tr><th class="words">Table</th><th class="words">Players</th><th>Score</th></tr>
          </thead>
          {#each plans as plan (plan.table)}
            {const rows = $derived(sides(plan))}
            {const tallies = $derived(tallied(plan.table))}
            <tbody>
              {#each rows as { who, score }, side (side)}
                <tr>
                  {#if !side}
                    <th class="words table" rowspan={rows.length + (tallies ? 1 : 0)}>
                      {tableName(plan.table)}
                    </th>
                  {/if}
                  <td class="words">{who}</td>
                  <td class="score">{score}</td>
                </tr>
              {/each}
              {#if tallies}<tr><td class="words" colspan="2">{tallies}</td></tr>{/if}
            </tbody>
          {/each}
        </table>
      {/if}
    {:else}
      <h1>Tallies after {count(room.played, 'round')}</h1>
      {#if missing.length}<p>Not reported, so not counted: {missing.join(', ')}.</p>{/if}
      <StandingsTable {standings} {columns} blanks={['More wins', 'More Buncos']} />
    {/if}
  {/snippet}
</Paper>

<style>
  .ahead {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2mm 5mm;
  }

  tbody {
    border: var(--bold-rule);
    break-inside: avoid;
  }

  .table,
  .score {
    width: 32mm;
  }
</style>
