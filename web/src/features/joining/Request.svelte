<!--
@component
Someone is waiting for a yes or a no. It rings, and sits at the top without being modal, so that a
tap meant for the dice never answers it.
-->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { buzz, play } from '../../lib/sound';

  interface Props {
    label: string;
    yes: string;
    onanswer: (allow: boolean) => void;
    question: Snippet;
    children: Snippet;
  }

  const { label, yes, onanswer, question, children }: Props = $props();

  onMount(() => {
    play('turn');
    buzz([80, 60, 80]);
  });

  /** Out of the page, so that it can be answered over an open dialog. */
  function lift(banner: HTMLElement): () => void {
    document.body.prepend(banner);
    return () => banner.remove();
  }
</script>

<div hidden>
  <aside class="stack" aria-label={label} {@attach lift}>
    <p role="alert"><b class="display">{@render question()}</b> {@render children()}</p>
    <div class="row">
      <button class="button primary grow" onclick={() => onanswer(true)}>{yes}</button>
      <button class="button" onclick={() => onanswer(false)}>No</button>
    </div>
  </aside>
</div>

<style>
  aside {
    --focus: var(--plum);
    position: fixed;
    inset: 8px 8px auto;
    z-index: 20;
    max-width: 31rem;
    max-height: 80vh;
    margin: auto;
    padding: 16px;
    border: 3px solid var(--plum);
    border-radius: var(--radius);
    overflow-y: auto;
    color: var(--plum);
    background: var(--gold);
    box-shadow: 0 10px 40px #0009;
  }

  b {
    display: block;
    margin-bottom: 4px;
    font-size: 1.3rem;
  }
</style>
