<!-- @component A draw: a wait, in which a ticket's digits come one by one, and then the winner. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Confetti from '../../components/Confetti.svelte';
  import Dice from '../../components/Dice.svelte';
  import WholeWords from '../../components/WholeWords.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { DrawView } from '../../lib/protocol';
  import { play } from '../../lib/sound';
  import { money } from '../../lib/words';

  const { connection, draw }: { connection: Connection; draw: DrawView } = $props();
  const DIGIT_MS = 900;
  const TICK_MS = 100;
  let now = $state(untrack(() => connection.now()));
  const toCome = $derived(Math.max(0, Math.ceil((draw.reveal_at - now) / DIGIT_MS)));
  const isKnown = $derived(toCome === 0);
  const digits = $derived(
    [...draw.winner].map((digit, i) => (i < draw.winner.length - toCome ? digit : '–')).join(''),
  );

  $effect(() => {
    if (isKnown) return;
    const timer = setInterval(() => (now = connection.now()), TICK_MS);
    return () => {
      clearInterval(timer);
      if (connection.now() >= draw.reveal_at) play('win');
    };
  });
</script>

<section class="felt centred" aria-label="The drawing">
  <p class="display title" dir="auto">
    {draw.title}{draw.jackpot
      ? `: ${money(draw.jackpot, connection.view?.party.rules.currency ?? 'USD')}`
      : ''}
  </p>
  <p>{draw.who ? 'The winner is' : 'The winning ticket is'}{isKnown ? '' : '…'}</p>
  {#if isKnown}
    <p class="display winner" role="status" dir="auto"><WholeWords text={draw.winner} /></p>
    <Confetti />
  {:else if draw.who}
    <Dice faces={[1, 2, 3]} rolling />
  {:else}
    <p class="display winner" aria-hidden="true">{digits}</p>
  {/if}
</section>

<style>
  section {
    --die: 2.2em;
    position: relative;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 10em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  .title {
    font-size: 1.3em;
  }

  .winner {
    width: 100%;
    font-size: 2.4em;
    font-variant-numeric: tabular-nums;
    color: var(--gold);
  }
</style>
