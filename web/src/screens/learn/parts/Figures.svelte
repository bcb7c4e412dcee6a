<!-- @component A few large numbers, each with what it measures. -->
<script lang="ts">
  const { items }: { items: [value: string, meaning: string][] } = $props();
</script>

<ul class="plain-list">
  {#each items as [value, meaning] (meaning)}
    <li class="card"><span class="display">{value}</span> {meaning}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(7.5rem, 100%), 1fr));
    gap: 8px;
  }

  li {
    padding: 12px;
    line-height: 1.25;
  }

  .display {
    display: block;
    font-size: 1.6rem;
    color: var(--accent);
  }
</style>
