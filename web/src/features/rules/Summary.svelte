<!-- @component House rules in plain words. -->
<script lang="ts">
  import type { RulesSection } from '../../lib/protocol';

  const { sections }: { sections: RulesSection[] } = $props();
</script>

{#each sections as { heading, lines } (heading)}
  <div>
    <h3>{heading}</h3>
    <ul>
      {#each lines as line, i (i)}<li>{line}</li>{/each}
    </ul>
  </div>
{/each}

<style>
  ul {
    padding-left: 1.1em;
  }
</style>
