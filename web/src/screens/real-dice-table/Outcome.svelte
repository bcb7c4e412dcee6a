<!-- @component How a table's round ended. It stays until the next one is started. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { announce } from '../../lib/announce';
  import type { SheetView, View } from '../../lib/protocol';
  import { roundName } from '../../lib/words';
  import ChangeResult from './ChangeResult.svelte';
  import type { Scorekeeper } from './scorekeeper.svelte';

  import { outcome, tallyLines } from '../../features/real-dice/wording';

  const { keeper, view, sheet }: { keeper: Scorekeeper; view: View; sheet: SheetView } = $props();
  const { room, party } = $derived(view);
  let changing = $state(false);

  /** The quick scorer has no room to hold up, so it goes straight back to its buttons. */
  function change(): void {
    if (party.kind === 'quick_scorer') keeper.enter(sheet, { type: 'reopen' });
    else changing = true;
  }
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
  <button class="button quiet" onclick={change}> Change the result </button>
</section>

{#if changing}<ChangeResult {keeper} {view} {sheet} onclose={() => (changing = false)} />{/if}

<style>
  section {
    padding-bottom: 2px;
    text-wrap: balance;
  }
</style>
