<script lang="ts">
  import { toasts } from '../lib/toast.svelte';

  /** Outside the page, so that it is still heard while a dialog is open. */
  function overPage(element: HTMLElement): void {
    document.body.append(element);
  }
</script>

<aside aria-live="polite" aria-label="Notices" {@attach overPage}>
  {#if toasts.text}<p>{toasts.text}</p>{/if}
</aside>

<style>
  aside {
    position: fixed;
    inset: 10px 14px auto;
    z-index: 30;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  p {
    min-width: 0;
    max-width: 28rem;
    padding: 12px 20px;
    border-radius: var(--radius);
    font-weight: 700;
    color: var(--paper);
    background: var(--ink);
    box-shadow: var(--shadow);
  }
</style>
