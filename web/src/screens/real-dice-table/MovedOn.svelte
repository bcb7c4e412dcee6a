<!-- @component Stands between two rounds' buttons, so that no tap strays from one to the next. -->
<script lang="ts">
  import type { SheetView, View } from '../../lib/protocol';
  import { count, roundName } from '../../lib/words';
  import Finish from './Finish.svelte';
  import type { Scorekeeper } from './scorekeeper.svelte';
  import Lineup from './Lineup.svelte';

  const { keeper, view, unfinished }: { keeper: Scorekeeper; view: View; unfinished: SheetView } =
    $props();
  const { sheet, late } = $derived(keeper);
  const sides = $derived(
    sheet?.sides.map(({ seats }) => seats.flatMap((seat) => sheet.seats[seat] ?? [])),
  );
  let finishing = $state(false);

  function goOn(): void {
    keeper.unfinished = null;
  }
</script>

<section class="card stack" role="alert">
  <h2>The room has moved on</h2>
  {#if unfinished.round === null}
    <p>Practice is over.</p>
  {:else}
    <p>
      This phone had not finished {roundName(view.room, unfinished.round).toLowerCase()}.
      {#if late}Your last {late === 1 ? 'tap' : count(late, 'tap')} went to that round.{/if}
    </p>
    <button class="button" onclick={() => (finishing = true)}> Send that round’s result </button>
  {/if}
</section>
{#if sides}<Lineup title="Sitting here now" {sides} />{/if}
<button class="button primary big" onclick={goOn}>
  {view.room.practice ? 'Go to the practice' : 'Go to the new round'}
</button>

{#if finishing}
  <Finish {keeper} {view} sheet={unfinished} onclose={() => (finishing = false)} onsent={goOn} />
{/if}
