<!-- @component The chance of winning a two-sided race, looked up in the solver's table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { backend } from '../../lib/backend';
  import type { RaceOdds, TableView, View } from '../../lib/protocol';
  import { keepTrying } from '../../lib/retry';
  import { mySide, sideNames } from './narration';

  const { view, table }: { view: View; table: TableView } = $props();
  const { room, party } = $derived(view);
  const side = $derived(mySide(view));

  let odds = $state.raw<RaceOdds>();
  /** Each view is a new object, so these keep the effect from running with every roll. */
  const target = $derived(room.target);
  const goal = $derived(table.goal);
  $effect(() => {
    if (!target) return;
    const asked = [untrack(() => party.rules), target, goal] as const;
    return keepTrying(
      () => backend.raceOdds(...asked),
      (answer) => (odds = answer),
    );
  });

  const chance = $derived.by(() => {
    const { stage, holder, seats, scores } = table;
    if (stage.type !== 'open' || room.bell || holder === null) return;
    if (odds?.target !== room.target || odds.goal !== goal) return;
    const holding = seats[holder]?.side ?? 0;
    const wins = odds.holder_wins[scores[holding] ?? 0]?.[scores[1 - holding] ?? 0];
    return wins === undefined || holding === (side ?? 0) ? wins : 1 - wins;
  });

  /** Nothing is certain while the dice are still rolling. */
  function percent(chance: number): string {
    if (chance < 0.01) return 'under 1%';
    return chance > 0.99 ? 'over 99%' : `${Math.round(chance * 100)}%`;
  }

  const proviso = $derived.by(() => {
    if (room.tables > 1 && party.others_ring) return 'Unless another table rings the bell first.';
    return party.bunco_interrupts ? 'Unless a Bunco rings the bell first.' : '';
  });
</script>

<!-- It keeps its place without a figure, so that nothing jumps between rounds. -->
<p class={{ idle: chance === undefined }}>
  <span>
    {side === undefined ? `Chance for ${sideNames(view, 0).join(' & ')}` : 'Your chance'} this round
  </span>
  <b>{chance === undefined ? '' : percent(chance)}</b>
  {#if proviso}<span class="proviso muted">{proviso}</span>{/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
    padding: 0 10px;
  }

  .idle {
    visibility: hidden;
  }

  .proviso {
    flex-basis: 100%;
  }
</style>
