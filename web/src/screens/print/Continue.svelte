<!-- @component The night as it stands, to finish on paper. It asks nothing of the server. -->
<script lang="ts">
  import { standingsColumns, type Column } from '../../lib/columns';
  import type { SheetView, TablePlan, View } from '../../lib/protocol';
  import { tableName } from '../play/narration';
  import { names } from '../prizes/wording';
  import { chunks, linesUnder, seatsNow, type Round } from './layout';
  import Paper from './Paper.svelte';
  import StandingsTable from './StandingsTable.svelte';
  import Target from './Target.svelte';

  const { view, sets }: { view: View; sets: Round[][] } = $props();
  const { room, party, desk } = $derived(view);
  const inPlay = $derived(room.phase === 'playing' && !room.practice);
  const ahead = $derived(sets.flat().slice(room.played));
  const plans = $derived(seatsNow(view));
  const standings = $derived(
    [...(view.standings ?? [])].sort((a, b) => a.who.name.localeCompare(b.who.name)),
  );
  const columns = $derived([
    ...new Set<Column>(['wins', 'losses', 'buncos', ...standingsColumns(party.rules)]),
  ]);
  const missing = $derived(
    (desk?.missing ?? []).map(({ round, table }) => `${tableName(table)} in round ${round + 1}`),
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
    const label = (button: string): string | undefined =>
      sheet?.buttons.find((it) => it.button === button)?.label;
    const all = sheet?.tallies.map(
      ({ seat, button }) => `${sheet.seats[seat]?.name}: ${label(button)}`,
    );
    return all?.join('. ') ?? '';
  }
</script>

<p>The seats and tallies as this device last saw them. It prints even with no connection.</p>

<Paper pages={standings.length ? ['seats', 'tallies'] : ['seats']} flowing>
  {#snippet page(part)}
    {#if part === 'seats'}
      <h1>Continue on paper</h1>
      {#if ahead.length}
        <h2>Round {room.played + 1} of {room.rounds} {inPlay ? 'is being played' : 'is next'}</h2>
        <p class="ahead">
          <b>Still to play</b>
          {#each ahead as { number, target } (number)}
            <span>
              {number}
              <Target face={inPlay && number === room.round + 1 ? room.target : target} />
            </span>
          {/each}
        </p>
      {:else}
        <h2>Every round has been played</h2>
      {/if}
      <p>{linesUnder(party.summary, 'Between rounds').join(' ')}</p>
      {#if room.traveler}<p><b><bdi>{room.traveler.name}</bdi></b> has the traveler.</p>{/if}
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
      <h1>Tallies after round {room.played}</h1>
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
