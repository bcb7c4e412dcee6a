<!-- @component Ends a table's round: confirms the leader, or asks a tie to roll off. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import type { SheetChange, SheetView, View } from '../../lib/protocol';
  import type { Scorekeeper } from './scorekeeper.svelte';
  import Report from '../../features/real-dice/Report.svelte';
  import { sideName } from '../../features/real-dice/seats';
  import { leadersOf } from '../../features/real-dice/winner';
  import { outcome, scoreLine, tallyLines } from '../../features/real-dice/wording';

  interface Props {
    keeper: Scorekeeper;
    view: View;
    sheet: SheetView;
    onclose: () => void;
    onsent?: () => void;
  }

  const { keeper, view, sheet, onclose, onsent = onclose }: Props = $props();
  let byHand = $state(false);

  const leaders = $derived(leadersOf(sheet));
  const [leader = 0] = $derived(leaders);

  function send(change: SheetChange): void {
    keeper.enter(sheet, change);
    onsent();
  }

  function won(side: number, sure: boolean): void {
    send({ type: 'report', winners: sheet.sides[side]?.seats ?? [], sure });
  }
</script>

<Dialog title="Finish the round" {onclose}>
  {#if byHand || !sheet.scored}
    <Report {sheet} needsPoints={view.party.needs_points} onreport={send} />
  {:else if leaders.length > 1}
    <p class="display">A tie, {scoreLine(sheet, leader)}. Roll off!</p>
    <p>Keep rolling and tap the points as before, or settle it and say who won.</p>
    <button class="button primary" onclick={onclose}>Keep scoring</button>
    {#each leaders as side (side)}
      <button class="button" onclick={() => won(side, true)}>
        {sideName(sheet, side)} won the roll-off
      </button>
    {/each}
  {:else}
    <p class="display">{outcome(sheet, leader)}.</p>
    {#each tallyLines(sheet) as line (line)}<p>{line}</p>{/each}
    <button class="button primary big" onclick={() => won(leader, false)}>That’s right</button>
    <button class="button" onclick={() => (byHand = true)}>No, change it</button>
  {/if}
</Dialog>

<style>
  .display {
    font-size: 1.5rem;
    text-wrap: balance;
  }
</style>
