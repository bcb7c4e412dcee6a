<!-- @component The room's cheers and groans, floating up from the bottom of a positioned parent. -->
<script lang="ts">
  import type { Connection } from '../../lib/connection.svelte';
  import type { Reaction } from '../../lib/protocol';
  import ReactionIcon, { REACTIONS } from './ReactionIcon.svelte';

  /** Each of the `lanes` holds one at a time, so that a crowd cannot bury the game. */
  const { connection, lanes }: { connection: Connection; lanes: number } = $props();

  const SHOWN_MS = 3000;

  let cheers = $state.raw<{ name: string; reaction: Reaction; lane: number }[]>([]);

  $effect(() =>
    connection.onReaction((name, reaction) => {
      const free = [...Array(lanes).keys()].filter((n) => cheers.every(({ lane }) => lane !== n));
      const lane = free[Math.floor(Math.random() * free.length)];
      if (lane === undefined || !(reaction in REACTIONS)) return;
      const cheer = { name, reaction, lane };
      cheers = [...cheers, cheer];
      setTimeout(() => (cheers = cheers.filter((other) => other !== cheer)), SHOWN_MS);
    }),
  );
</script>

<div role="log" aria-label="Cheers" aria-live="off" style:--lanes={lanes}>
  {#each cheers as cheer (cheer)}
    <p style:grid-column={cheer.lane + 1} style:animation-duration="{SHOWN_MS}ms">
      <span class="icon"><ReactionIcon reaction={cheer.reaction} /></span>
      <b>{cheer.name}</b><span class="unseen">: {REACTIONS[cheer.reaction]}</span>
    </p>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: auto 0 var(--floor, 0);
    z-index: 4;
    display: grid;
    grid-template-columns: repeat(var(--lanes), minmax(0, 1fr));
    gap: 0.2em;
    pointer-events: none;
  }

  p {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-row: 1;
    align-items: center;
    animation: float ease-out forwards;
  }

  .icon {
    display: flex;
    padding: 0.15em;
    border-radius: 50%;
    font-size: var(--cheer, 1em);
    background: var(--cream);
    box-shadow: 0 0.1em 0.4em #0005;
  }

  b {
    max-width: 100%;
    margin-top: -0.2em;
    padding: 0 0.5em;
    border-radius: 1em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    color: #fff;
    background: var(--berry);
  }

  @keyframes float {
    from {
      transform: translateY(1em) scale(0.3);
    }
    8% {
      transform: none;
    }
    85% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: translateY(calc(var(--cheer, 1em) * -2));
    }
  }
</style>
