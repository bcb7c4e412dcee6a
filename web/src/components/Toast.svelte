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
  /* Just above the dock, clear of the target and the menu. */
  aside {
    position: fixed;
    inset: auto 14px calc(104px + env(safe-area-inset-bottom));
    z-index: 30;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  /* A phone's keyboard would hide it there. */
  :global(body:has(.input:focus)) aside {
    inset: 10px 14px auto;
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
