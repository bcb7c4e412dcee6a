<!-- @component The number to roll for, large enough to hold up to the room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Die from '../../../components/Die.svelte';

  const { target, children }: { target: number | null; children: Snippet } = $props();
</script>

<section class="felt stack centred">
  <Die face={target} size="min(42vw, 26vh)" hit />
  {@render children()}
</section>

<style>
  section {
    align-items: center;
    gap: 24px;
    padding: 28px 16px;
  }

  section :global(.big) {
    max-width: 26rem;
  }
</style>
