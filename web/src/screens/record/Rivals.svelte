<!-- @component Her tally against each computer, and those of the groups that play on this device. -->
<script lang="ts">
  import { OPPONENTS } from '../../features/own-game/opponents';
  import { playComputer } from '../../features/own-game/start';
  import Face from '../../features/players/Face.svelte';
  import { drawingOf, people } from '../../features/players/people.svelte';
  import type { Game } from '../../features/record/record';
  import { against, among, tallyLine } from '../../features/record/tallies';

  const { games }: { games: Game[] } = $props();

  const met = $derived(
    OPPONENTS.map((name) => [name, ...against(games, name)] as const).filter(
      ([, won, lost]) => won + lost,
    ),
  );
  const groups = $derived(
    new Map(games.map((game) => [[...game.people].sort().join('\n'), game.people])),
  );
  const tallies = $derived(
    [...groups.values()].filter(({ length }) => length).map((names) => among(games, names)),
  );
</script>

{#if met.length || tallies.length}
  <h2>Games won</h2>
  <ul class="plain-list card stack">
    {#each met as [name, won, lost] (name)}
      <li class="row">
        <Face drawing={drawingOf({ name, kind: 'computer' })} />
        <b class="grow">
          {tallyLine([
            [people.own || 'You', won],
            [name, lost],
          ])}
        </b>
        <button class="button" onclick={() => playComputer([name])}>
          Play<span class="unseen"> {name}</span>
        </button>
      </li>
    {/each}
    {#each tallies as tally, i (i)}
      <li class="row">
        <Face drawing={drawingOf({ name: tally[0]?.[0] ?? '', kind: 'person' })} />
        <b class="grow">{tallyLine(tally)}</b>
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    position: relative;
  }

  b {
    flex-basis: 5em;
  }
</style>
