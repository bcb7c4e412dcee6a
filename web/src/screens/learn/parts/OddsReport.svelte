<!-- @component The solver's answer in words and charts, from one roll up to a whole game. -->
<script lang="ts">
  import type { Odds } from '../../../lib/protocol';
  import { count } from '../../../lib/words';
  import { bands } from './bands';
  import Bars from './Bars.svelte';
  import Figures from './Figures.svelte';
  import RoundLength from './RoundLength.svelte';
  import { figure, kindName, KINDS, percent } from './wording';

  const { odds }: { odds: Odds } = $props();
  const { target, goal, roll, turn, round, game, notes } = $derived(odds);

  const all = $derived(KINDS.reduce((sum, kind) => sum + roll.ways[kind], 0));
  const kinds = $derived(
    KINDS.filter((kind) => roll.ways[kind] > 0).map((kind) => ({
      label: kindName(kind, target),
      chance: roll.ways[kind] / all,
      note: count(roll.ways[kind], 'way'),
    })),
  );
</script>

{#each notes as note (note)}<p class="note">{note}</p>{/each}

<h2>One roll</h2>
<Figures
  items={[
    [`1 in ${figure(all / roll.ways.bunco)}`, 'rolls is a Bunco'],
    [figure(roll.points), 'points a roll, on average'],
  ]}
/>
<div class="card"><Bars caption="The {all} ways that three dice can fall" bars={kinds} /></div>

<h2>One turn</h2>
<Figures
  items={[
    [figure(turn.rolls), 'rolls a turn, on average'],
    [figure(turn.points), 'points a turn, on average'],
  ]}
/>
<div class="card">
  <Bars caption="How long a turn lasts" bars={bands(turn.by_rolls, 'roll', { most: 6 })} />
</div>
<p>
  Five scoring rolls in a row? That’s how {percent(turn.five_running)} of turns begin. At the average
  pace it takes about {count(Math.max(1, Math.round(turn.turns_to_goal)), 'turn')} to reach {goal}.
</p>

<h2>One round</h2>
<p>This is for two sides at one table, racing to {goal}.</p>
<Figures
  items={[
    [percent(round.has_bunco), 'of rounds have a Bunco'],
    [percent(round.opener_wins), 'are won by the side that starts'],
  ]}
/>
<RoundLength {round} />

<h2>A whole game</h2>
<p>
  Over {count(game.rounds, 'such round')}, your side can expect about {figure(game.own_rolls)} rolls and
  {figure(game.own_points)} points. Its chance of at least one Bunco is
  <b>{percent(game.own_bunco)}</b>.
</p>
<div class="card">
  <Bars
    caption="If your side starts the first round"
    bars={[
      { label: 'You win more rounds', chance: game.more_rounds },
      { label: 'You win as many', chance: game.rounds_tied },
      { label: 'You win fewer', chance: Math.max(0, 1 - game.more_rounds - game.rounds_tied) },
    ]}
  />
</div>
<p>
  {game.first_place}
  {#if game.points_settle_ties && game.win !== null && game.draw !== null}
    So you win {percent(game.win)} of games and tie {percent(game.draw)}.
  {/if}
</p>

<style>
  h2 {
    margin-top: 20px;
  }

  .note {
    padding: 10px 14px;
    border-radius: 14px;
    background: var(--highlight);
  }
</style>
