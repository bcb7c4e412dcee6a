<script lang="ts">
  import Dice from '../../components/Dice.svelte';
  import Icon from '../../components/Icon.svelte';
  import { landHere } from '../../lib/announce';
  import { warmUp } from '../../lib/backend';
  import { knownClubs } from '../../lib/clubs';
  import { IS_INSTALLED } from '../../lib/install.svelte';
  import { readVisits } from '../../lib/visits.svelte';
  import JoinByCode from '../../features/joining/JoinByCode.svelte';
  import { opponents } from '../../features/own-game/opponents';
  import { playComputer } from '../../features/own-game/start';
  import { gamesOf, recordLine, savedRecord } from '../../features/record/record';
  import { ownName } from '../../lib/own-name';
  import { ROOT } from '../../lib/router.svelte';

  /** A party left longer ago than this is only in the list. */
  const RECENT_MS = 7 * 24 * 60 * 60 * 1000;

  const visits = readVisits();
  const game = visits.find(({ solo, finished }) => solo && !finished);
  const party = visits.find(
    ({ solo, finished, at }) => !solo && !finished && Date.now() - at < RECENT_MS,
  );
  const hasOthers = visits.some((visit) => visit !== game && visit !== party);
  const clubs = knownClubs.read();
  const record = recordLine(gamesOf(savedRecord.read()));
  const name = ownName.read();
  const isBack = visits.length + clubs.length > 0 || record !== '';
  let open = $state<'options' | 'visits' | null>(null);
  const close = (): null => (open = null);

  // The fonts come first: on a slow network they would wait behind the game.
  $effect(() => void requestAnimationFrame(() => void document.fonts.ready.then(warmUp)));

  const TUMBLE_MS = 650;
  let rolling = $state(true);
  $effect(() => {
    const timer = setTimeout(() => (rolling = false), TUMBLE_MS);
    return () => clearTimeout(timer);
  });

  const WAYS = [
    ['host', 'Host a game night', 'Your friends, your house rules'],
    ['learn/planner', 'Plan a party', 'How many tables, and how long'],
    ['clubs', 'Start a club', 'Dates, subs and standings, all year'],
    ['scorer', 'Keep score', 'One table, with real dice'],
  ] as const;
</script>

{#snippet way(path: string, title: string, hint: string)}
  <a href="{ROOT}/{path}">
    <span class="grow">
      <span class="display">{title}</span>
      <span class="muted">{hint}</span>
    </span>
    <Icon name="forward" />
  </a>
{/snippet}

<main class={['page', { back: isBack }]}>
  <header class="felt centred">
    <Dice faces={[6, 6, 6]} hits={[!isBack, true, !isBack]} {rolling} />
    <h1 {@attach landHere}>Bunco!</h1>
    <p class="muted">
      {#if !isBack}Three dice, six rounds, all luck.
      {:else if name}Welcome back, <bdi>{name}</bdi>.
      {:else}Welcome back.{/if}
    </p>
  </header>

  <div class="stack">
    {#if party}
      <a class="button gold" href="{ROOT}/party/{party.party}">Go back to your party</a>
    {/if}
    {#if game}
      <a class="button gold" href="{ROOT}/party/{game.party}">Go back to your game</a>
    {/if}
    {#each clubs as { club, name } (club)}
      <a class="button gold club" href="{ROOT}/club/{club}">{name}</a>
    {/each}
    <button class="button primary big" onclick={() => playComputer(opponents(1, [name]))}>
      Play the computer
    </button>
    <a class="button together" href="{ROOT}/together">
      <span class="display">Play together</span>
      <span class="muted">2 to 8 people on one screen</span>
    </a>
    <div class="row links">
      <a class="button quiet" href="{ROOT}/learn/how-to-play">How to play</a>
      <button class="button quiet" onclick={() => (open = 'options')}>More ways to play</button>
    </div>

    {#if record}<div class="card ways">{@render way('record', 'Your record', record)}</div>{/if}
    <JoinByCode />
    <div class="card ways">
      {#each WAYS as [path, title, hint] (path)}{@render way(path, title, hint)}{/each}
    </div>

    <nav class="row">
      {#if hasOthers}
        <button class="button quiet" onclick={() => (open = 'visits')}>All your games</button>
      {/if}
      <a class="button quiet" href="{ROOT}/learn/odds">The odds</a>
      <a class="button quiet" href="{ROOT}/print">Score cards</a>
      <a class="button quiet" href="{ROOT}/backup">Save or open a backup</a>
      {#if IS_INSTALLED}
        <a class="button quiet" href="{ROOT}/install">Open a link or a backup</a>
      {/if}
    </nav>
  </div>
</main>

{#if open === 'options'}
  {#await import('./MoreWays.svelte') then { default: MoreWays }}
    <MoreWays onclose={close} />
  {/await}
{:else if open === 'visits'}
  {#await import('./Visits.svelte') then { default: Visits }}
    <Visits {visits} onclose={close} />
  {/await}
{/if}

<style>
  main {
    --die: min(20vw, 96px);
    justify-content: center;
    gap: 16px;
  }

  /* What she came back for is in view at once. */
  .back {
    --die: min(13vw, 64px);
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

  .together {
    flex-direction: column;
    gap: 0;
    border-radius: 20px;
    font-weight: 400;
  }

  .links {
    margin: -8px 0;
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
    main,
    .back {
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
