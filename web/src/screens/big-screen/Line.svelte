<!-- @component One line of text, set smaller if that is what it takes to fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();

  /** Past this a name is cut short instead: nobody could read it from her chair. */
  const SMALLEST = 0.55;

  let room = $state(0);
  let needed = $state(0);
  const scale = $derived(needed > room ? Math.max(SMALLEST, room / needed) : 1);
</script>

<span class={['line', { cut: scale === SMALLEST }]} bind:clientWidth={room}>
  <span bind:offsetWidth={needed} style:transform="scale({scale})">{@render children()}</span>
</span>

<style>
  .line {
    display: flex;
    flex: 1 1 auto;
    min-width: 0;
    overflow: hidden;
    white-space: nowrap;
  }

  .cut {
    -webkit-mask-image: linear-gradient(to left, #0000, #000 1em);
    mask-image: linear-gradient(to left, #0000, #000 1em);
  }

  span span {
    flex: none;
    transform-origin: 0 60%;
  }
</style>
