<!-- @component Says that a download failed and is being tried again, whichever screen wanted it. -->
<script lang="ts">
  import { stalled, tryNow } from '../lib/stalled.svelte';

  /** Above the page, so that it covers nothing and can be reached while a dialog is open. */
  function lift(banner: HTMLElement): () => void {
    document.body.prepend(banner);
    return () => banner.remove();
  }
</script>

<svelte:window ononline={tryNow} />

{#if stalled.count > 0}
  <div hidden>
    <aside class="row" aria-label="Loading" {@attach lift}>
      <p role="alert"><b>Something did not load.</b> We’ll keep trying.</p>
      <button class="button" onclick={tryNow}>Try now</button>
    </aside>
  </div>
{/if}

<style>
  aside {
    position: sticky;
    top: 0;
    z-index: 26;
    flex-wrap: nowrap;
    justify-content: center;
    padding: 8px 14px;
    background: var(--card);
    box-shadow: var(--shadow);
  }

  button {
    flex: none;
  }

  @media print {
    aside {
      display: none;
    }
  }
</style>
