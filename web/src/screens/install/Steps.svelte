<!-- @component The browser's own install button where it has one, and otherwise what to tap. -->
<script lang="ts">
  import { install } from '../../lib/install.svelte';
  import { ROOT } from '../../lib/router.svelte';

  // An iPad calls itself a Mac.
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  let accepted = $state(false);

  async function add(): Promise<void> {
    const { offer } = install;
    install.offer = undefined;
    accepted = (await offer?.prompt().catch(() => undefined))?.outcome === 'accepted';
  }
</script>

{#if accepted}
  <p class="card" role="status">Look for the Bunco icon on your home screen in a moment.</p>
{:else if install.offer}
  <button class="button primary big" onclick={add}>Add to my home screen</button>
{:else if isApple}
  <ol class="card stack">
    <li>
      In Safari, tap <b>Share</b>
      <svg viewBox="0 0 24 24" role="img" aria-label="a square with an arrow pointing up">
        <path d="M8 9H5v12h14V9h-3M12 15V2M8.5 5.5 12 2l3.5 3.5" />
      </svg>. If you don’t see it, tap the three dots first.
    </li>
    <li>Scroll down and tap <b>Add to Home Screen</b>, then <b>Add</b>.</li>
    <li>Open Bunco from its new icon while you still have a signal.</li>
  </ol>
  <section class="card stack">
    <h2>Already played here?</h2>
    <p>The new icon starts out empty. Save a backup now, and open it there.</p>
    <a class="button" href="{ROOT}/backup">Save a backup</a>
  </section>
{:else}
  <ol class="card stack">
    <li>Open your browser’s menu. It’s usually three dots.</li>
    <li>Choose <b>Add to Home screen</b> or <b>Install</b>.</li>
    <li>If neither is there, open this page in Chrome or Safari.</li>
  </ol>
{/if}

<style>
  ol {
    margin: 0;
    padding-left: 2.2em;
  }

  li::marker {
    font-weight: 700;
  }

  svg {
    display: inline;
    width: 1.3em;
    height: 1.3em;
    vertical-align: -0.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
