<!-- @component How a table's round ended. It stays until the next one is started. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { announce } from '../../lib/announce';
  import type { Room, SheetView } from '../../lib/protocol';
  import { roundName } from '../../lib/words';
  import type { Scorekeeper } from './scorekeeper.svelte';

  import { outcome, tallyLines } from '../../features/real-dice/wording';

  const { keeper, room, sheet }: { keeper: Scorekeeper; room: Room; sheet: SheetView } = $props();
</script>

<section class="card centred">
  <div role="status" {@attach announce}>
    <p class="muted">{sheet.round === null ? 'Practice' : roundName(room, sheet.round)}</p>
    <h2>
      <Icon name="trophy" gold />
      {outcome(sheet)}
    </h2>
    {#each tallyLines(sheet) as line (line)}<p>{line}</p>{/each}
  </div>
  <button class="button quiet" onclick={() => keeper.enter(sheet, { type: 'reopen' })}>
    Change the result
  </button>
</section>

<style>
  section {
    padding-bottom: 2px;
    text-wrap: balance;
  }
</style>
