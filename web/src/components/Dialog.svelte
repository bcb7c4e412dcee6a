<!--
@component
A dialog that rises from the bottom of a phone. Show it with `{#if}`.
Safari has `<dialog>` only from 15.4, so this holds the focus itself.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { router } from '../lib/router.svelte';
  import Icon from './Icon.svelte';
  import WholeWords from './WholeWords.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLElement;

  $effect(() => router.closeOnBack(() => onclose()));

  /** Lifts the dialog over the page, and puts all else out of reach until it closes. */
  function modal(backdrop: HTMLElement): () => void {
    const opener = document.activeElement;
    const behind = document.querySelectorAll('body > div:not([inert])');
    for (const element of behind) element.toggleAttribute('inert', true);
    document.body.append(backdrop);
    dialog.focus();
    // A button that goes away when pressed must not take the focus out of the dialog with it.
    const changes = new MutationObserver(() => {
      if (document.activeElement === document.body) dialog.focus();
    });
    changes.observe(dialog, { childList: true, subtree: true });
    return () => {
      changes.disconnect();
      backdrop.remove();
      for (const element of behind) element.toggleAttribute('inert', false);
      if (opener instanceof HTMLElement) opener.focus();
      // Its opener may have gone from the dialog beneath.
      if (document.activeElement !== document.body) return;
      document.querySelector<HTMLElement>('body > :not([inert]) [role=dialog]')?.focus();
    };
  }

  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'Escape') onclose();
    if (event.key !== 'Tab') return;
    const stops = [
      ...dialog.querySelectorAll<HTMLElement>(
        'a[href], button, input, select, textarea, summary, [tabindex="0"]',
      ),
    ].filter((stop) => stop.offsetParent && !stop.matches(':disabled'));
    if (event.shiftKey) stops.reverse();
    const leaving = event.target === stops[stops.length - 1];
    if (leaving || (event.shiftKey && event.target === dialog)) {
      event.preventDefault();
      stops[0]?.focus();
    }
  }
</script>

<!-- The wrapper stays put, so that Svelte still finds its own nodes. -->
<div hidden>
  <div
    class="backdrop"
    role="presentation"
    onclick={(event) => event.target === event.currentTarget && onclose()}
    {@attach modal}
  >
    <div
      class="dialog"
      role="dialog"
      aria-modal="true"
      aria-labelledby={id}
      tabindex="-1"
      bind:this={dialog}
      {onkeydown}
    >
      <div class="top">
        <h2 {id} class="grow"><WholeWords text={title} /></h2>
        <button class="button" aria-label="Close" onclick={onclose}>
          <Icon name="close" size="24px" />
        </button>
      </div>
      <div class="stack">{@render children()}</div>
    </div>
  </div>
</div>

<style>
  .backdrop {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: flex;
    align-items: flex-end;
    justify-content: center;
    background: #170a1ba6;
  }

  .dialog {
    width: 100%;
    max-width: 32rem;
    max-height: 92%;
    padding: 0 18px max(22px, env(safe-area-inset-bottom));
    border-radius: 26px 26px 0 0;
    overflow-y: auto;
    overscroll-behavior: contain;
    scroll-padding-top: 80px;
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--line);
    animation: rise 0.2s ease-out;
  }

  .top {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: var(--gap);
    padding: 14px 0 10px;
    background: var(--paper);
  }

  .button {
    padding: 0;
  }

  @media (min-width: 640px) {
    .backdrop {
      align-items: center;
    }

    .dialog {
      border-radius: 26px;
    }
  }

  @keyframes rise {
    from {
      transform: translateY(40px);
    }
  }
</style>
