<!-- @component The frame of a learning page. It sets the type for the prose inside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../components/Icon.svelte';
  import { ROOT, router } from '../../lib/router.svelte';
  import { CONTENTS, topicAfter } from './topics';

  interface Props {
    title: string;
    /** A sentence or two under the title. */
    lead: string;
    children: Snippet;
  }

  const { title, lead, children }: Props = $props();
  const path = router.path.replace(/\/$/, '');
  const next = topicAfter(path);
</script>

<svelte:head><title>{title} · Bunco</title></svelte:head>

<div class="page">
  <nav class="row" aria-label="Site">
    <a class="button quiet" href="{ROOT}/"><Icon name="back" />Home</a>
    {#if path !== CONTENTS}<a class="button quiet" href="{ROOT}{CONTENTS}">All topics</a>{/if}
  </nav>
  <main>
    <!-- The link that led here is gone, so a screen reader needs somewhere to start. -->
    <h1 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>{title}</h1>
    <p class="lead muted">{lead}</p>
    {@render children()}
  </main>
  {#if next}
    <nav aria-label="Read on">
      <a class="button primary" href="{ROOT}{next.path}">
        Next: {next.title}<Icon name="forward" />
      </a>
    </nav>
  {/if}
</div>

<style>
  .page {
    max-width: 38rem;
    padding-bottom: 32px;
  }

  .row {
    justify-content: space-between;
    margin: -6px -8px;
  }

  main {
    display: flex;
    flex-direction: column;
    gap: 14px;
    line-height: 1.45;
  }

  h1 {
    font-size: min(2rem, 14vw);
  }

  .lead {
    font-size: 1.1rem;
  }

  main > :global(h2) {
    margin: 18px 0 -4px;
  }

  main > :global(h3) {
    margin: 6px 0 -10px;
  }

  main > :global(:is(ul, ol):not(.plain-list)) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding-left: 1.4em;
  }

  main :global(li::marker) {
    font-weight: 700;
    color: var(--accent);
  }

  .primary {
    width: 100%;
    min-height: 56px;
    margin-top: 18px;
  }
</style>
