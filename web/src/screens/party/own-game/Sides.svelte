<!-- @component Who is at the table, with each side's score and the rounds she has won. -->
<script lang="ts">
  import FuzzyDie from '../../../components/FuzzyDie.svelte';
  import Icon from '../../../components/Icon.svelte';
  import Meter from '../../../components/Meter.svelte';
  import WholeWords from '../../../components/WholeWords.svelte';
  import type { SeatView, TableView, View } from '../../../lib/protocol';
  import { heldBy, travelersOf } from '../../../lib/travelers';
  import { familiar } from '../../../lib/words';
  import type { Mood } from '../../../features/players/drawings';
  import Face from '../../../features/players/Face.svelte';
  import { drawingOf, named, people } from '../../../features/players/people.svelte';
  import type { Moment } from './moments';

  interface Props {
    view: View;
    table: TableView;
    moment?: Moment;
    onname: () => void;
  }

  const { view, table, moment, onname }: Props = $props();
  const { goal, races, scores, seats, holder } = $derived(table);

  /** In the order they were listed, so that each keeps her place whoever opens. */
  const listed = $derived([...seats].sort((a, b) => (a.guest ?? 99) - (b.guest ?? 99)));
  const sides = $derived([...new Set(listed.map(({ side }) => side))]);
  const full = $derived(races ? goal : Math.max(10, ...scores) * 1.15);

  const names = $derived(seats.map((who) => named(view, who).name));
  const nameOf = (who: SeatView): string => familiar(named(view, who).name, names);

  function moodOf({ side }: SeatView): Mood {
    if (moment?.seat === undefined) return moment?.kind === 'close' ? 'amazed' : 'calm';
    if (seats[moment.seat]?.side === side) return 'glad';
    return moment.kind === 'won' ? 'calm' : 'amazed';
  }
</script>

<ul
  class={['plain-list', { few: sides.length < 3, many: sides.length > 4 }]}
  style:--columns={Math.ceil(sides.length / Math.ceil(sides.length / 4))}
  aria-label={races ? `Race to ${goal}` : 'Scores'}
>
  {#each sides as side, place (place)}
    {const players = $derived(listed.filter((seat) => seat.side === side))}
    {const score = $derived(scores[side] ?? 0)}
    {const row = $derived(view.card?.rows.find(({ who }) => who.guest === players[0]?.guest))}
    <li class={{ holder: seats[holder ?? -1]?.side === side, partners: players.length > 1 }}>
      <span class="top">
        {#each players as who (who.guest)}
          <Face drawing={drawingOf(named(view, who))} mood={moodOf(who)} />
        {/each}
        <span class="grow score">
          {#key score}<span class="display">{score}</span>{/key}{#if races}<span class="goal">
              <span class="unseen">of</span><span aria-hidden="true">/</span>{goal}
            </span>{/if}
        </span>
      </span>
      <span class="top">
        <b class="grow" dir="auto"><WholeWords text={players.map(nameOf).join(' & ')} /></b>
        {#if view.party.standard && place === 0 && !people.own}
          <button onclick={onname}>Add name</button>
        {/if}
      </span>
      <span class="top progress">
        <Meter part={score / full} />
        {#each players.flatMap((who) => heldBy(travelersOf(view), who)) as { caption, look } (look)}
          <FuzzyDie size="18px" label={caption} {look} />
        {/each}
        {#if row?.wins && players.length === 1}
          <Icon name="trophy" size="1em" />{row.wins}<span class="unseen"> won</span>
        {/if}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    --face: min(36vw / var(--columns), 56px);
    --meter: 6px;
    --track: #fff3;
    --side: var(--gold);
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 4px;
  }

  .few {
    --face: min(16vw, 8vh, 72px);
    gap: 8px;
  }

  .many,
  .partners {
    --face: min(9vw, 6vh, 44px);
  }

  li {
    position: relative;
    padding: 4px min(1.4vw, 10px) 3px;
    border-radius: 14px;
    line-height: 1.25;
    background: var(--felt-edge);
  }

  .few li {
    padding: 6px 8px 3px;
  }

  .holder {
    --track: #2d183230;
    --side: var(--plum);
    color: var(--plum);
    background: var(--gold);
    outline: 2px solid #fff;
  }

  .top {
    display: flex;
    align-items: center;
    gap: 2px;
    white-space: nowrap;
  }

  b {
    --smallest: 0.78rem;
    text-align: left;
  }

  b :global(.text) {
    overflow: hidden;
    line-height: 1.25rem;
    text-overflow: ellipsis;
  }

  button {
    padding: 0;
    border: 0;
    text-decoration: underline;
    background: none;
    cursor: pointer;
  }

  /* Her whole place takes the tap. */
  button::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  .partners b {
    white-space: normal;
  }

  .score {
    text-align: right;
  }

  .display {
    display: inline-block;
    font-size: calc(var(--face) * 0.68);
    animation: pop 0.3s ease-out;
  }

  /* With little room, the bar shows how far there is to go. */
  ul:not(.few) .goal {
    display: none;
  }

  .progress {
    height: 1em;
  }

  .progress > :global(:first-child) {
    flex-basis: 0;
  }

  @keyframes pop {
    from {
      transform: scale(1.45);
    }
  }
</style>
