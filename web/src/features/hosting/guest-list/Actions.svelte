<!-- @component Buttons that stay at the foot of a long dialog. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="stack">{@render children()}</div>

<style>
  div {
    position: sticky;
    bottom: 0;
    padding: 10px 18px 0;
    margin: 0 -18px;
    border-top: 1px solid var(--line);
    background: var(--paper);
    /* Covers the dialog's padding below it, where the rest would show through. */
    box-shadow:
      0 20px 0 var(--paper),
      0 40px 0 var(--paper);
  }
</style>
