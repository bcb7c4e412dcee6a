<!-- @component One table in play, with names, scores and the race to the goal. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import Meter from '../../components/Meter.svelte';
  import type { BoardTable } from '../../lib/protocol';
  import type { Held } from '../../lib/travelers';
  import { tableName } from '../../lib/words';
  import Team from './Team.svelte';

  const { table, travelers }: { table: BoardTable; travelers: readonly Held[] } = $props();
  const { sides, stage, goal, races, scored } = $derived(table);

  const full = $derived(Math.max(goal, ...sides.map(({ score }) => score)));
  const note = $derived(
    {
      open: races ? `First to ${goal}` : '',
      finishing: 'Last turn',
      roll_off: 'Tie: roll-off!',
      won: '',
    }[stage.type],
  );
</script>

<div class={['table', { head: table.table === 0 }]}>
  <div class="top">
    <h2>{tableName(table.table)}</h2>
    {#if table.table === 0}<Icon name="bell" gold size="1.2em" />{/if}
    <span class={['note', { loud: stage.type !== 'open' && note }]}>{note}</span>
  </div>
  {#each sides as { players, score }, side (side)}
    {const won = $derived(stage.type === 'won' && stage.side === side)}
    <div class={['side', { won, second: side % 2, unscored: !scored }]}>
      <div class="who">
        <Team {players} {travelers} />
        {#if won}<b class="loud">Won</b>{/if}
      </div>
      {#if scored}
        <Meter part={score / full} />
        {#key score}<span class="score display">{score}</span>{/key}
      {/if}
    </div>
  {/each}
</div>

<style>
  .table {
    justify-content: space-evenly;
    padding: 0.1em 0.7em 0.3em;
  }

  .top,
  .who {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
    white-space: nowrap;
  }

  .note {
    margin-left: auto;
    font-size: 0.8em;
    color: var(--muted);
  }

  .loud {
    padding: 0 0.55em;
    border-radius: 1em;
    font-size: 0.8em;
    font-weight: 700;
    color: var(--plum);
    background: var(--gold);
  }

  .side {
    --side: var(--pink);
    --track: var(--felt-edge);
    --meter: 0.42em;
    display: grid;
    grid-template: auto var(--meter) / minmax(0, 1fr) auto;
    gap: 0.06em 0.4em;
  }

  .unscored {
    display: block;
    padding: 0.15em 0 0.15em 0.4em;
    border-left: 0.25em solid var(--side);
  }

  .second {
    --side: var(--mint);
  }

  .won {
    --side: var(--gold);
  }

  .score {
    grid-area: 1 / 2 / 3;
    align-self: end;
    min-width: 1.3em;
    font-size: 1.9em;
    line-height: 0.85;
    text-align: right;
    animation: pop 0.35s ease-out;
  }

  .won .score {
    color: var(--gold);
  }

  @keyframes pop {
    from {
      transform: scale(1.3);
    }
  }
</style>
