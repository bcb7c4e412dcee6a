<!-- @component A whole page that says one thing, with a way home. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { landHere } from '../lib/announce';
  import { ROOT } from '../lib/router.svelte';
  import Die from './Die.svelte';

  const { title, children }: { title: string; children?: Snippet } = $props();
</script>

<main class="page centred">
  <Die face={null} size="84px" />
  <h1 {@attach landHere}>{title}</h1>
  {@render children?.()}
  <a class="button" href="{ROOT}/">Go to the home page</a>
</main>

<style>
  main {
    align-items: center;
    justify-content: center;
    gap: 18px;
  }
</style>
