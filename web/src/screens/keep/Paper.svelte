<!-- @component A round scored on paper: the bell, then who won. -->
<script lang="ts">
  import type { SheetView, View } from '../../lib/protocol';
  import Bell from './Bell.svelte';
  import type { Keeper } from './keeper.svelte';
  import Report from './Report.svelte';
  import RingBell from './RingBell.svelte';

  interface Props {
    keeper: Keeper;
    view: View;
    sheet: SheetView;
    down: boolean;
  }

  const { keeper, view, sheet, down }: Props = $props();
</script>

<Bell {keeper} {view} {down} />
<RingBell {keeper} {view} />
<Report
  {sheet}
  needsPoints={view.party.needs_points}
  onreport={(change) => keeper.enter(sheet, change)}
/>
<button class="button quiet" onclick={() => (keeper.onPaper = false)}>
  Keep score on this phone instead
</button>
