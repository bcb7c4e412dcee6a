<!-- @component Takes the room that is left, and tells its children how many ems that is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Size } from './fit';

  const { children }: { children: Snippet<[Size]> } = $props();
  let width = $state(0);
  let height = $state(0);
  /** The width of a ruler 10 em long. */
  let ruler = $state(0);
  const box = $derived({ width: (10 * width) / ruler, height: (10 * height) / ruler });
</script>

<div class="area" bind:clientWidth={width} bind:clientHeight={height}>
  <div class="ruler" bind:clientWidth={ruler}></div>
  <div class="content">
    {#if ruler && height}{@render children(box)}{/if}
  </div>
</div>

<style>
  .area {
    position: relative;
    flex: 1;
    min-width: 0;
  }

  .ruler {
    position: absolute;
    right: 0;
    width: 10em;
  }

  .content {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
</style>
