<!-- @component House rules in plain words. When `brief`, all but the first part is folded away. -->
<script lang="ts">
  import type { RulesSection } from '../../../lib/protocol';

  const { sections, brief = false }: { sections: RulesSection[]; brief?: boolean } = $props();
</script>

{#snippet parts(shown: RulesSection[])}
  {#each shown as { heading, lines } (heading)}
    <div>
      <h3>{heading}</h3>
      <ul>
        {#each lines as line, i (i)}<li>{line}</li>{/each}
      </ul>
    </div>
  {/each}
{/snippet}

{#if brief}
  <p>{sections[0]?.lines.join(' ')}</p>
  <details>
    <summary>Read the rest</summary>
    <div class="stack">{@render parts(sections.slice(1))}</div>
  </details>
{:else}
  {@render parts(sections)}
{/if}

<style>
  ul {
    padding-left: 1.1em;
  }

  summary {
    padding: 12px 0;
    cursor: pointer;
  }
</style>
