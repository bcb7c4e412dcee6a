<!-- @component Shows the server's answer to a request. The last answer stays until the next comes. -->
<script lang="ts" generics="T">
  import { onDestroy, type Snippet } from 'svelte';
  import { problemOf } from '../lib/backend';
  import { mayPass } from '../lib/retry';
  import { nextTry } from '../lib/stalled.svelte';

  interface Props {
    /** Asked again whenever the state that it reads changes. */
    ask: () => Promise<T>;
    children: Snippet<[T]>;
  }

  const { ask, children }: Props = $props();
  let answer = $state.raw<T>();
  let error = $state('');
  let waiting = $state(true);
  let latest: Promise<T> | undefined;

  async function load(): Promise<void> {
    const request = (latest = ask());
    waiting = true;
    try {
      const found = await request;
      if (request === latest) [answer, error] = [found, ''];
    } catch (problem) {
      if (request === latest) error = problemOf(problem).message;
      if (mayPass(problem)) void nextTry().then(() => (request === latest ? load() : undefined));
    }
    if (request === latest) waiting = false;
  }

  $effect(() => void load());
  onDestroy(() => (latest = undefined));
</script>

<div class="stack" aria-busy={waiting}>
  {#if error}
    <p class="error" role="alert">{error}</p>
    <button class="button" onclick={load}>Try again</button>
  {:else if answer === undefined}
    <p class="muted">One moment…</p>
  {:else}
    {@render children(answer)}
  {/if}
</div>

<style>
  /* Only a slow answer dims the old one. */
  [aria-busy='true'] {
    opacity: 0.5;
    transition: opacity 0.2s 0.4s;
  }
</style>
