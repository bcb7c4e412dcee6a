<!-- @component For a table whose people chose other partners. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import type { SheetView } from '../../lib/protocol';
  import type { Scorekeeper } from './scorekeeper.svelte';
  import Name from '../../features/real-dice/Name.svelte';
  import { namesOf } from '../../features/real-dice/seats';

  interface Props {
    keeper: Scorekeeper;
    sheet: SheetView;
    onclose: () => void;
  }

  const { keeper, sheet, onclose }: Props = $props();

  function pair(partner: number): void {
    keeper.enter(sheet, { type: 'pair', partner });
    onclose();
  }
</script>

<Dialog title="Who is {namesOf(sheet, [0])}’s partner?" {onclose}>
  {#each sheet.seats as who, seat (seat)}
    {#if seat > 0}
      <button class="button big" onclick={() => pair(seat)}><Name {who} /></button>
    {/if}
  {/each}
  <p class="muted">If someone else is at this table, ask the host to swap seats.</p>
</Dialog>
