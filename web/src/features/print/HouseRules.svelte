<!-- @component The house rules, in the largest type that keeps them to one page. -->
<script lang="ts">
  import type { RulesSection } from '../../lib/protocol';
  import Paper from './Paper.svelte';

  const LARGEST_PT = 16;
  const SMALLEST_PT = 6;

  const { summary }: { summary: RulesSection[] } = $props();

  function fit(box: HTMLElement): () => void {
    const shrink = (): void => {
      for (let size = LARGEST_PT; size >= SMALLEST_PT; size -= 0.5) {
        box.style.fontSize = `${size}pt`;
        if (box.scrollHeight <= box.clientHeight) break;
      }
    };
    // Its text changes size when the fonts arrive, and when it is first laid out.
    const observer = new ResizeObserver(() => requestAnimationFrame(shrink));
    for (const section of box.children) observer.observe(section);
    return () => observer.disconnect();
  }
</script>

<Paper pages={[summary]}>
  {#snippet page(sections)}
    <h1>Bunco: our house rules</h1>
    {#key sections}
      <div {@attach fit}>
        {#each sections as { heading, lines } (heading)}
          <section>
            <h3 class="display">{heading}</h3>
            <ul>
              {#each lines as line, i (i)}<li>{line}</li>{/each}
            </ul>
          </section>
        {/each}
      </div>
    {/key}
  {/snippet}
</Paper>

<style>
  div {
    flex: 1;
    min-height: 0;
    border-top: var(--bold-rule);
  }

  h3 {
    margin: 0.6em 0 0.15em;
    font-size: 1.15em;
  }

  ul {
    padding-left: 1.1em;
  }
</style>
