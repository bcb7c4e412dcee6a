<!-- @component Corrects a table's result in place, since reopening it would hold up the whole room. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import type { SheetChange, SheetView, View } from '../../lib/protocol';
  import Report from '../../features/real-dice/Report.svelte';
  import type { Scorekeeper } from './scorekeeper.svelte';

  interface Props {
    keeper: Scorekeeper;
    view: View;
    sheet: SheetView;
    onclose: () => void;
  }

  const { keeper, view, sheet, onclose }: Props = $props();

  function send(change: SheetChange): void {
    const [to, changed] = [keeper, sheet];
    onclose();
    to.enter(changed, change);
  }
</script>

<Dialog title="Change the result" {onclose}>
  <Report {sheet} needsPoints={view.party.needs_points} onreport={send} />
  <button class="button" onclick={() => send({ type: 'reopen' })}>We’re still playing</button>
  {#if view.room.phase === 'between'}
    <p class="muted centred">If you keep playing, the whole room waits for your table.</p>
  {/if}
</Dialog>
