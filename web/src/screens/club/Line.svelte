<!-- @component One line of a list. With `onclick`, it opens something. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../components/Icon.svelte';

  interface Props {
    title: string;
    hint?: string | false | null;
    /** Goes on the right. */
    figure?: string;
    onclick?: () => void;
    /** Buttons that go beside it. */
    children?: Snippet;
  }

  const { title, hint, figure, onclick, children }: Props = $props();
</script>

{#snippet words()}
  <span class="grow">
    <b>{title}</b>
    {#if hint}<span class="muted">{hint}</span>{/if}
  </span>
  {#if figure}<span class="figure">{figure}</span>{/if}
{/snippet}

<li>
  {#if onclick}
    <button class="line" {onclick}>
      {@render words()}
      {#if !children}<Icon name="forward" />{/if}
    </button>
  {:else}
    <p class="line">{@render words()}</p>
  {/if}
  {@render children?.()}
</li>

<style>
  li,
  .line {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  li > :global(.button) {
    flex: none;
    margin: 4px 0;
  }

  .line {
    flex: 1;
    min-width: 0;
    min-height: var(--tap);
    padding: 7px 0;
    border: 0;
    text-align: left;
    background: none;
  }

  button {
    cursor: pointer;
  }

  b {
    display: block;
  }

  .figure {
    max-width: 50%;
    text-align: right;
  }
</style>
