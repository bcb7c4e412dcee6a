<!-- @component After a Bunco: a tap for each die that a side grabbed. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import type { SheetView } from '../../lib/protocol';
  import { count } from '../../lib/words';
  import type { Scramble } from '../../features/real-dice/grabs';
  import { sideName } from '../../features/real-dice/seats';

  interface Props {
    sheet: SheetView;
    order: number[];
    scramble: Scramble;
    ongrab: (side: number) => void;
    onundo: (tap: string) => void;
    onclose: () => void;
  }

  const { sheet, order, scramble, ongrab, onundo, onclose }: Props = $props();
  const { kind, grabs, left } = $derived(scramble);
  const last = $derived(grabs[grabs.length - 1]);
</script>

<Dialog title="Who grabbed the dice?" {onclose}>
  <p role="status">
    {left ? `Tap once for each die: +${kind.points} each.` : 'Every die is counted.'}
  </p>
  {#each order as side (side)}
    {const theirs = $derived(grabs.filter((grab) => grab.side === side).length)}
    <button class="button gold side" data-repeats disabled={!left} onclick={() => ongrab(side)}>
      {sideName(sheet, side)}
      <small>{count(theirs, 'die', 'dice')}. Score: {sheet.sides[side]?.score}</small>
    </button>
  {/each}
  <div class="row">
    <button
      class="button grow"
      data-repeats
      disabled={!last}
      onclick={() => last && onundo(last.tap)}
    >
      Undo a die
    </button>
    <button class="button primary grow" onclick={onclose}>Done</button>
  </div>
</Dialog>

<style>
  .side {
    flex-direction: column;
    gap: 0;
    min-height: 68px;
    overflow-wrap: anywhere;
  }

  small {
    font: 400 1rem var(--text);
  }

  .grow {
    flex-basis: 7rem;
    padding-inline: 6px;
  }
</style>
