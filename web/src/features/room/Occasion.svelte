<!-- @component A party's picture, name and date, and its thanks to sponsors in turn. -->
<script lang="ts">
  import type { Connection } from '../../lib/connection.svelte';
  import type { Occasion } from '../../lib/protocol';

  interface Props {
    occasion: Occasion | undefined;
    /** Where the picture comes from, unless it is given. */
    connection?: Connection;
    picture?: string;
    /** On one line, for the big screen. */
    wide?: boolean;
  }

  const { occasion, connection, picture, wide = false }: Props = $props();
  const TURN_MS = 8000;
  const src = $derived(picture ?? connection?.view?.picture);
  const messages = $derived(occasion?.messages ?? []);
  let turn = $state(0);

  $effect(() => connection?.follow('picture'));
  $effect(() => {
    const timer = setInterval(() => turn++, TURN_MS);
    return () => clearInterval(timer);
  });
</script>

<div class={{ wide }}>
  {#if src}<img {src} alt="" />{/if}
  <p>
    {#if occasion?.name}<span class="display" dir="auto">{occasion.name}</span>{/if}
    {#if occasion?.date}<span dir="auto">{occasion.date}</span>{/if}
  </p>
  {#if messages.length}<p class="message" dir="auto">{messages[turn % messages.length]}</p>{/if}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.3em;
    margin-bottom: 0.3em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  img {
    max-width: 60%;
    max-height: 5em;
    padding: 0.15em;
    border-radius: 0.4em;
    background: #fff;
  }

  span {
    display: block;
  }

  .display {
    font-size: 1.3em;
  }

  /* Messages differ in length, and nothing below may move as they turn. */
  .message {
    display: grid;
    align-items: center;
    min-height: 2.7em;
    font-style: italic;
  }

  .wide {
    flex-direction: row;
    gap: 0.8em;
    margin: 0;
    text-align: left;
  }

  .wide img {
    max-height: 3em;
  }

  .wide .message {
    flex: 1 0 40%;
    text-align: right;
  }
</style>
