<script lang="ts">
  import Dice from '../../components/Dice.svelte';
  import Icon from '../../components/Icon.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { landHere } from '../../lib/announce';
  import { warmUp } from '../../lib/backend';
  import { knownClubs } from '../../lib/clubs';
  import { IS_INSTALLED } from '../../lib/install.svelte';
  import { readVisits } from '../../lib/visits.svelte';
  import JoinByCode from '../../features/joining/JoinByCode.svelte';
  import { readRecord, recordLine, resetRecord } from '../../features/solo/record';
  import { startGame } from '../../features/solo/start';
  import { ROOT } from '../../lib/router.svelte';

  /** A party left longer ago than this is only in the list. */
  const RECENT_MS = 7 * 24 * 60 * 60 * 1000;

  const visits = readVisits();
  const game = visits.find(({ solo, finished }) => solo && !finished);
  const party = visits.find(
    ({ solo, finished, at }) => !solo && !finished && Date.now() - at < RECENT_MS,
  );
  const hasOthers = visits.some((visit) => visit !== game && visit !== party);
  let record = $state(recordLine(readRecord()));
  let open = $state<'options' | 'visits' | 'reset' | null>(null);
  const close = (): null => (open = null);

  // The fonts come first: on a slow network they would wait behind the game.
  $effect(() => void requestAnimationFrame(() => void document.fonts.ready.then(warmUp)));

  const TUMBLE_MS = 650;
  let rolling = $state(true);
  $effect(() => {
    const timer = setTimeout(() => (rolling = false), TUMBLE_MS);
    return () => clearTimeout(timer);
  });

  function reset(): void {
    resetRecord();
    record = '';
    close();
  }
</script>

<main class="page">
  <header class="felt centred">
    <Dice faces={[6, 6, 6]} hits={[true, true, true]} {rolling} />
    <h1 {@attach landHere}>Bunco!</h1>
    <p class="muted">Three dice, six rounds, all luck.</p>
  </header>

  <div class="stack">
    {#if party}
      <a class="button gold" href="{ROOT}/party/{party.party}">Go back to your party</a>
    {/if}
    {#each knownClubs.read() as { club, name } (club)}
      <a class="button gold club" href="{ROOT}/club/{club}">{name}</a>
    {/each}
    <button class="button primary big" onclick={() => startGame()}>Play the computer</button>
    {#if game}
      <a class="button gold" href="{ROOT}/party/{game.party}">Go back to your game</a>
    {/if}
    {#if hasOthers}
      <button class="button" onclick={() => (open = 'visits')}>All your games</button>
    {/if}
    <div class="row solo">
      <button class="button quiet" onclick={() => (open = 'options')}>More ways to play</button>
      {#if record}
        <p class="muted centred">
          {record}
          <button class="button quiet" onclick={() => (open = 'reset')}>Reset</button>
        </p>
      {/if}
    </div>

    <JoinByCode />

    <div class="card ways">
      <a href="{ROOT}/host">
        <span class="grow">
          <span class="display">Host a game night</span>
          <span class="muted">Your friends, your house rules</span>
        </span>
        <Icon name="forward" />
      </a>
      <a href="{ROOT}/clubs">
        <span class="grow">
          <span class="display">Start a club</span>
          <span class="muted">Dates, subs and standings, all year</span>
        </span>
        <Icon name="forward" />
      </a>
      <a href="{ROOT}/scorer">
        <span class="grow">
          <span class="display">Keep score</span>
          <span class="muted">One table, with real dice</span>
        </span>
        <Icon name="forward" />
      </a>
    </div>

    <nav class="row">
      <a class="button quiet" href="{ROOT}/learn/how-to-play">How to play</a>
      <a class="button quiet" href="{ROOT}/learn/odds">The odds</a>
      <a class="button quiet" href="{ROOT}/print">Score cards</a>
      <a class="button quiet" href="{ROOT}/backup">Save or open a backup</a>
    </nav>
    {#if IS_INSTALLED}
      <a class="button quiet" href="{ROOT}/install">Open a link or a backup</a>
    {/if}
  </div>
</main>

{#if open === 'options'}
  {#await import('./SoloOptions.svelte') then { default: SoloOptions }}
    <SoloOptions onclose={close} />
  {/await}
{:else if open === 'visits'}
  {#await import('./Visits.svelte') then { default: Visits }}
    <Visits {visits} onclose={close} />
  {/await}
{:else if open === 'reset'}
  <Dialog title="Reset your record?" onclose={close}>
    <p>Your wins, losses and best total go back to nothing. They are kept only in this browser.</p>
    <button class="button primary" onclick={reset}>Reset my record</button>
    <button class="button" onclick={close}>Keep it</button>
  </Dialog>
{/if}

<style>
  main {
    --die: min(20vw, 96px);
    justify-content: center;
    gap: 16px;
  }

  header {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    gap: 4px;
    max-height: 22rem;
    min-height: min-content;
  }

  h1 {
    font-size: calc(var(--die) * 0.8);
  }

  .big {
    margin-bottom: 6px;
  }

  .club {
    overflow-wrap: anywhere;
  }

  p .button {
    margin: -12px 0;
  }

  .solo {
    flex-direction: column;
    margin: -8px 0 -4px;
  }

  .solo p {
    margin: 2px 0 10px;
  }

  .ways {
    padding-block: 0;
  }

  .ways a {
    display: flex;
    align-items: center;
    padding: 12px 0;
    text-decoration: none;
  }

  .ways a + a {
    border-top: 1px solid var(--line);
  }

  .ways a:hover .display {
    text-decoration: underline;
  }

  .display {
    display: block;
    font-size: 1.2rem;
  }

  .row {
    justify-content: space-evenly;
    gap: 0;
  }

  @media (min-width: 52em), (min-width: 35em) and (orientation: landscape) {
    main {
      --die: min(10vw, 124px);
      display: grid;
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
      align-content: center;
      gap: min(3vw, 40px);
      max-width: 60rem;
    }

    header {
      max-height: calc(100vh - 2 * var(--gap));
      min-height: min(80vh, 26rem);
    }

    .stack {
      justify-content: center;
    }
  }
</style>
