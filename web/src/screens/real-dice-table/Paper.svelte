<!-- @component A round scored on paper: the bell, then who won. -->
<script lang="ts">
  import type { SheetView, View } from '../../lib/protocol';
  import Bell from './Bell.svelte';
  import type { Scorekeeper } from './scorekeeper.svelte';
  import Report from '../../features/real-dice/Report.svelte';
  import RingBell from './RingBell.svelte';

  const { keeper, view, sheet }: { keeper: Scorekeeper; view: View; sheet: SheetView } = $props();
</script>

<Bell {keeper} {view} />
<RingBell {keeper} {view} />
<Report
  {sheet}
  needsPoints={view.party.needs_points}
  onreport={(change) => keeper.enter(sheet, change)}
/>
<button class="button quiet" onclick={() => (keeper.onPaper = false)}>
  Keep score on this phone instead
</button>
