<!-- @component House rules in plain words. When `brief`, all but the first line is folded away. -->
<script lang="ts">
  import type { RulesSection } from '../../lib/protocol';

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
  <p>{sections[0]?.lines[0]}</p>
  <details>
    <summary>Read all the rules</summary>
    <div class="stack">{@render parts(sections)}</div>
  </details>
{:else}
  {@render parts(sections)}
{/if}

<style>
  ul {
    padding-left: 1.1em;
  }
</style>
