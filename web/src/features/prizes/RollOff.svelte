<!-- @component A roll-off after `rolled` of its rolls: the last dice, and the leading totals. -->
<script lang="ts">
  import Dice from '../../components/Dice.svelte';
  import type { RollOff } from '../../lib/protocol';

  interface Props {
    rollOff: RollOff;
    rolled: number;
    /** The next roll is in the air. */
    rolling: boolean;
  }

  const { rollOff, rolled, rolling }: Props = $props();

  const MOST_SHOWN = 6;

  const { target, goal, players, rolls } = $derived(rollOff);
  const at = $derived(rolling ? rolled : rolled - 1);
  const roll = $derived(rolls[at]);
  const dice = $derived(roll?.dice ?? [target, target, target]);

  function totalAfter(count: number, player: number): number {
    return rolls.slice(0, count).reduce((sum, r) => (r.player === player ? r.total : sum), 0);
  }

  const scored = $derived(roll !== undefined && roll.total > totalAfter(at, roll.player));
  const hits = $derived(dice.map((face) => scored && (face === target || !dice.includes(target))));
  const totals = $derived.by(() => {
    const all = players.map(({ name }, player) => ({
      name,
      player,
      total: totalAfter(rolled, player),
    }));
    if (all.length <= MOST_SHOWN) return all;
    return all.sort((a, b) => b.total - a.total).slice(0, MOST_SHOWN);
  });
</script>

<p>A tie of {players.length}! They roll for {target}s, and the first to {goal} wins.</p>
<Dice faces={dice} {hits} {rolling} />
<ul class="plain-list" aria-label="Roll-off">
  {#each totals as { name, player, total } (player)}
    <li class={{ up: player === roll?.player }}>
      <b>{name}</b> <span class="display">{total}</span>
    </li>
  {/each}
</ul>
{#if players.length > MOST_SHOWN}<p class="roller">{players[roll?.player ?? 0]?.name} rolls</p>{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em;
    max-width: 100%;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    max-width: min(100%, 12em);
    padding: 0.1em 0.7em;
    border-radius: 1em;
    background: var(--felt-edge);
  }

  .up {
    color: var(--plum);
    background: var(--gold);
  }

  b,
  .roller {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .display {
    font-size: 1.5em;
  }
</style>
