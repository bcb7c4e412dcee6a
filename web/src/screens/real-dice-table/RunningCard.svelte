<!-- @component The quick scorer's card, with its teams always in the same order. -->
<script lang="ts">
  import type { View } from '../../lib/protocol';
  import ScoreCard from '../../features/play/ScoreCard.svelte';

  const { view }: { view: View } = $props();
</script>

{#if view.card}
  {const rows = $derived(
    [...view.card.rows].sort((a, b) => (a.who.guest ?? 0) - (b.who.guest ?? 0)),
  )}
  <ScoreCard {view} card={{ ...view.card, rows }} />
{/if}
