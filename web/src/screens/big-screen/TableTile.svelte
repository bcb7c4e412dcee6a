<!-- @component One table in a large room, where people know it by its number. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import type { BoardTable } from '../../lib/protocol';
  import { tableName } from '../../lib/words';

  const { table }: { table: BoardTable } = $props();
  const { sides, stage } = $derived(table);

  const scores = $derived.by(() => {
    const all = sides.map(({ score }, side) => ({
      score,
      won: stage.type === 'won' && stage.side === side,
    }));
    if (all.length <= 2) return all;
    return all.sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score).slice(0, 2);
  });
  const ghost = $derived(sides.some(({ players }) => players.some(({ kind }) => kind === 'ghost')));
</script>

<div class={['table', stage.type]}>
  <h2>
    {tableName(table.table)}
    {#if ghost}<Icon name="ghost" size="1em" /><span class="unseen">has a ghost</span>{/if}
  </h2>
  <p class="display">
    {#if stage.type === 'roll_off'}
      <span class="tie">Roll-off</span>
    {:else if !table.scored && stage.type === 'won'}
      <span class="muted">
        <Icon name="check" size="1em" /><span class="unseen">Reported</span>
      </span>
    {:else if !table.scored}
      <span class="winner playing">Playing</span>
    {:else}
      {#each scores as { score, won }, i (i)}
        {#if i}<span class="dash" aria-hidden="true">–</span><span class="unseen">to</span>{/if}
        <span class={{ winner: won }}>{score}</span>
      {/each}
    {/if}
  </p>
</div>

<style>
  .table {
    align-items: center;
    justify-content: center;
    border-radius: 0.5em;
    white-space: nowrap;
  }

  .table h2 {
    font: 700 0.9em / 1.1 var(--text);
    color: var(--muted);
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.1em;
    font-size: 1.35em;
  }

  .dash {
    font: 0.6em var(--text);
  }

  .playing {
    font: 700 0.7em var(--text);
  }

  .tie {
    font-size: 0.8em;
    color: var(--gold);
  }

  .winner {
    padding: 0 0.15em;
    border-radius: 0.25em;
    color: var(--plum);
    background: var(--gold);
  }
</style>
