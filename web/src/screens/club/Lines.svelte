<!-- @component A card of `Line`s. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<ul class="card plain-list" aria-label={label}>{@render children()}</ul>

<style>
  ul {
    padding: 2px 10px 2px 16px;
  }
</style>
