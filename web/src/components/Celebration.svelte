<!--
@component
"Bunco!" in lights, with confetti, over the nearest positioned parent. Show it with `{#if}`.
It takes no taps, and is silent to screen readers: say the same in a live region.
-->
<script lang="ts">
  import Confetti from './Confetti.svelte';

  /** `who` goes under the word, and `--shout` sets the size of its letters. */
  const { who }: { who?: string } = $props();
</script>

<div class="celebration" aria-hidden="true">
  <p class="display">
    {#each 'Bunco!' as letter, i (i)}<span style:animation-delay="{i * 55}ms">{letter}</span>{/each}
  </p>
  {#if who}<b>{who}</b>{/if}
</div>
<Confetti />

<style>
  .celebration {
    position: absolute;
    inset: 0;
    z-index: 3;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    pointer-events: none;
  }

  p,
  b {
    max-width: 96%;
    color: #fff;
    background: var(--berry);
    transform: rotate(-4deg);
    animation: stamp 0.35s cubic-bezier(0.2, 1.5, 0.5, 1);
  }

  p {
    padding: 0.06em 0.35em 0.1em;
    border: 0.06em solid var(--gold);
    border-radius: 0.32em;
    font-size: var(--shout, min(15vw, 64px));
    white-space: nowrap;
    box-shadow: 0 0 0.7em #f4b942aa;
  }

  span {
    display: inline-block;
    animation: hop 0.55s 3 ease-in-out;
  }

  b {
    margin-top: -6px;
    padding: 0.15em 0.8em;
    border-radius: 1em;
    text-align: center;
    color: var(--plum);
    background: var(--gold);
  }

  @keyframes stamp {
    from {
      transform: rotate(-16deg) scale(0.2);
    }
  }

  @keyframes hop {
    40% {
      transform: translateY(-0.12em);
    }
  }
</style>
