<!-- @component The milestones that the last of `games` reached, and what each earns. -->
<script lang="ts">
  import { chooseLook, chosenLooks } from '../../../features/record/looks';
  import { reached } from '../../../features/record/milestones';
  import type { Game } from '../../../features/record/record';
  import Swatch from '../../../features/record/Swatch.svelte';

  const { games }: { games: Game[] } = $props();
  const before = $derived(reached(games.slice(0, -1)));
  let chosen = $state(chosenLooks.read());
</script>

{#each reached(games).filter((it) => !before.includes(it)) as { title, look } (look)}
  {const inUse = $derived(chosen.includes(look))}
  <p class="card row">
    <Swatch {look} />
    <span class="grow"><b>New: {look}!</b><br /><span class="muted">{title}</span></span>
    <button
      class={['button', !inUse && 'gold']}
      aria-disabled={inUse}
      onclick={() => (chooseLook(look), (chosen = chosenLooks.read()))}
    >
      {inUse ? 'In use' : 'Use'}<span class="unseen">: {look}</span>
    </button>
  </p>
{/each}

<style>
  p {
    position: relative;
    padding: 8px 12px;
    border-color: var(--gold);
    line-height: 1.2;
  }

  .grow {
    flex-basis: 6em;
  }
</style>
