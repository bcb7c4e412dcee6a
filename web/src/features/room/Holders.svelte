<!-- @component Who has each traveler, on a night with more than the fuzzy die. -->
<script lang="ts">
  import FuzzyDie from '../../components/FuzzyDie.svelte';
  import type { View } from '../../lib/protocol';
  import { travelersOf } from '../../lib/travelers';

  const { view }: { view: View } = $props();
  const travelers = $derived(view.room.further_travelers ? travelersOf(view) : []);
</script>

{#if travelers.length}
  <ul class="card plain-list" aria-label="Who has what">
    {#each travelers as { holder, caption, look } (look)}
      <li><FuzzyDie {look} /> <b><bdi>{holder.name}</bdi></b> {caption}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 20px;
    padding: 8px 12px;
    overflow-wrap: anywhere;
  }
</style>
