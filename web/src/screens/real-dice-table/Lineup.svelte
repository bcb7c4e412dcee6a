<!-- @component Who sits at a table, side by side, and who rolls for a ghost. -->
<script lang="ts">
  import type { Who } from '../../lib/protocol';
  import Name from '../../features/real-dice/Name.svelte';

  const { title, sides }: { title: string; sides: Who[][] } = $props();
</script>

<section class="felt centred stack">
  <h2>{title}</h2>
  <ul class="plain-list">
    {#each sides as side, i (i)}
      {const roller = $derived(side.find(({ kind }) => kind !== 'ghost'))}
      <li>
        {#each side as who, seat (seat)}
          {#if seat}<span>with</span>{/if}
          <b><Name {who} /></b>
          {#if who.kind === 'ghost' && roller}<span>(<bdi>{roller.name}</bdi> rolls)</span>{/if}
        {/each}
      </li>
    {/each}
  </ul>
</section>

<style>
  h2 {
    color: var(--gold);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(6.5rem, 40%)), 1fr));
    gap: 8px;
  }

  li {
    display: flex;
    flex-direction: column;
    justify-content: center;
    padding: 10px 6px;
    border-radius: 16px;
    line-height: 1.15;
    color: var(--plum);
    background: var(--cream);
  }

  b {
    font-size: 1.15rem;
  }
</style>
