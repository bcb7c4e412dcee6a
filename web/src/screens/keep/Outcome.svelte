<!-- @component How a table's round ended. It stays until the next one is started. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { announce } from '../../lib/announce';
  import type { SheetView } from '../../lib/protocol';
  import type { Keeper } from './keeper.svelte';
  import { sideName } from './seats';
  import { scoreLine, tallyLines } from './wording';

  const { keeper, sheet, winner }: { keeper: Keeper; sheet: SheetView; winner: number } = $props();
</script>

<section class="card centred">
  <div role="status" {@attach announce}>
    <p class="muted">{sheet.round === null ? 'Practice' : `Round ${sheet.round + 1}`}</p>
    <h2>
      <Icon name="trophy" gold />
      {sideName(sheet, winner)} won{sheet.scored ? `, ${scoreLine(sheet, winner)}` : ''}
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
