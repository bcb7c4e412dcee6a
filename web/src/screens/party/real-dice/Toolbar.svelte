<!-- @component Up to three buttons in one row. A label takes two lines before the row does. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    gap: 6px;
  }

  div > :global(.button) {
    padding: 2px min(2.4vw, 16px);
    line-height: 1;
  }

  @media (min-width: 19.5em) {
    div {
      grid-auto-flow: column;
    }
  }
</style>
