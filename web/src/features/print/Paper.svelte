<!--
@component
A preview of the first page, and the Print button. While it is shown, its pages are all that the
browser prints.
-->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { count } from '../../lib/words';
  import './paper.css';

  interface Props {
    pages: readonly T[];
    page: Snippet<[T]>;
    /** Each of `pages` starts a page, and takes as many as it needs. */
    flowing?: boolean;
  }

  /** A4, in CSS pixels. */
  const PAPER_WIDTH = 794;

  const { pages, page, flowing = false }: Props = $props();
  /** Inside Facebook or Gmail on Android, `print()` does nothing. */
  const isInAnApp = /Android.*(; wv\)|FB_IAB|Instagram)/.test(navigator.userAgent);
  let width = $state(0);

  function lift(printout: HTMLElement): () => void {
    document.body.append(printout);
    document.documentElement.classList.add('has-printout');
    return () => {
      printout.remove();
      const another = Boolean(document.querySelector('body > .printout'));
      document.documentElement.classList.toggle('has-printout', another);
    };
  }
</script>

{#snippet leaves(shown: readonly T[])}
  {#each shown as item, i (i)}<div class={['leaf', { flowing }]}>{@render page(item)}</div>{/each}
{/snippet}

{#if isInAnApp}
  <p class="error">Open in your browser to print: use the menu at the top of this app.</p>
{/if}
<button class="button primary big" disabled={!pages.length} onclick={() => print()}>
  Print{flowing ? '' : ` ${count(pages.length, 'page')}`}
</button>
<p class="muted centred">On Letter or A4, in black and white.</p>

<div class="preview" role="img" aria-label="The first page" bind:clientWidth={width}>
  <div aria-hidden="true" style:transform="scale({width / PAPER_WIDTH})">
    {@render leaves(pages.slice(0, 1))}
  </div>
</div>

<!-- The wrapper stays put, so that Svelte still finds its own nodes. -->
<div hidden>
  <div class="printout" {@attach lift}>{@render leaves(pages)}</div>
</div>

<style>
  .preview {
    position: relative;
    flex: none;
    aspect-ratio: 210 / 268;
    overflow: hidden;
    background: #fff;
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow);
  }

  .preview > div {
    position: absolute;
    width: 210mm;
    padding: 12mm 0;
    transform-origin: 0 0;
  }
</style>
