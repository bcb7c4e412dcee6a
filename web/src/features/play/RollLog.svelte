<!-- @component This round's rolls, newest first. The message line does the speaking. -->
<script lang="ts">
  import type { Roll, View } from '../../lib/protocol';
  import { seatName } from './narration';
  import RollRow from './RollRow.svelte';

  const { view, rolls }: { view: View; rolls: Roll[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="log" aria-label="Dice this round, newest first" aria-live="off" tabindex="0">
  <ol class="plain-list">
    {#each [...rolls].reverse() as roll (roll.turn)}
      <RollRow name={seatName(view, roll.seat)} {roll} target={view.room.target} />
    {/each}
  </ol>
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-height: var(--log, 3.6rem);
    overflow-y: auto;
  }

  /* The log fills the room that is left, and never makes the page longer. */
  ol {
    position: absolute;
    inset: 0 0 auto;
  }
</style>
