<!-- @component The whole room on one screen, in every phase of the night. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Qr from '../../components/Qr.svelte';
  import { ServerAddress } from '../../lib/address.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import { linkWarning } from '../../lib/reach';
  import { ROOT } from '../../lib/router.svelte';
  import { travelersOf } from '../../lib/travelers';
  import { namedSeating } from '../../features/real-dice/unnamed';
  import Final from '../../features/final/Final.svelte';
  import Draw from '../../features/room/Draw.svelte';
  import Occasion from '../../features/room/Occasion.svelte';
  import Raised from '../../features/room/Raised.svelte';
  import Cheers from '../../features/room/Cheers.svelte';
  import Award from '../../features/prizes/Award.svelte';
  import ShowControls from '../../features/prizes/ShowControls.svelte';
  import Stage from '../../features/prizes/Stage.svelte';
  import { firstPlace } from '../../features/prizes/wording';
  import Sums from '../../features/prizes/Sums.svelte';
  import Announcements from './Announcements.svelte';
  import Board from './Board.svelte';
  import Controls from './Controls.svelte';
  import Guests from './Guests.svelte';
  import Header from './Header.svelte';
  import Traveler from './Traveler.svelte';
  import Join from './Join.svelte';
  import Leaders from './Leaders.svelte';
  import { News } from '../../features/room/news.svelte';
  import Scoring from './Scoring.svelte';
  import Seating from './Seating.svelte';
  import Secret from './Secret.svelte';
  import Spotlight from './Spotlight.svelte';
  import Winners from './Winners.svelte';
  import './screen.css';

  const { connection, view }: { connection: Connection; view: View } = $props();
  const { room, party, me, results, people, board = [], standings = [] } = $derived(view);
  const seating = $derived(namedSeating(view));
  const { phase } = $derived(room);
  const travelers = $derived(travelersOf(view));

  /** With more tables, Buncos come so often that celebrating each would hide the scores. */
  const MOST_CELEBRATED = 12;

  const hall = $derived(room.tables > MOST_CELEBRATED);
  /** With real dice there are no scores to watch, and the back of a hall must read the clock. */
  const isSpotlit = $derived(party.cards_only || (hall && party.kind === 'real_dice'));
  const address = new ServerAddress(untrack(() => connection.party));
  /** A phone may show this in place of the host's page, with no tabs to go back by. */
  const onPhone = matchMedia('(pointer: coarse)').matches;
  const news = new News();
  const lingering = $derived(Boolean(news.lingering.value) && !isSpotlit);
  const onBreak = $derived(room.paused && party.occasion?.break_message);
  const isSeating = $derived(seating.length > 0 && !lingering && phase !== 'lobby');
  /** It takes the whole width. */
  const isWide = $derived(
    phase === 'prizes' || Boolean(room.draw) || (isSpotlit && hall && isSeating),
  );
  const ranked = $derived(standings.some(({ wins }) => wins > 0));

  $effect(() => {
    const latest = room;
    untrack(() => news.hear(latest));
  });
  $effect(() => (phase === 'lobby' ? connection.follow('people') : undefined));
</script>

<main class={['big-screen', { lobby: phase === 'lobby', wide: isWide }]}>
  <div class="main">
    <Header {connection} {view} {lingering} {isSpotlit} />
    <div class="stage">
      {#if room.draw}
        <div class="large">
          {#key room.draw.draw}<Draw {connection} draw={room.draw} />{/key}
        </div>
      {:else if phase === 'lobby'}
        <Guests guests={people?.guests ?? []} />
      {:else if room.tie}
        <Spotlight {connection} {view} />
      {:else if results?.show}
        <div class="award">
          <Stage {connection} {room} {results} show={results.show} silent={false} />
        </div>
      {:else if results && !results.prizes.length}
        <div class="award">
          <Award prize={firstPlace(results)} currency={results.currency} ms={0} silent />
        </div>
      {:else if results}
        <Winners {results} />
      {:else if onBreak}
        <p class="table break display" dir="auto">{onBreak}</p>
      {:else if room.final}
        <div class={['final', { alone: room.final.tables.some(({ decides }) => decides) }]}>
          <Final story={room.final} />
        </div>
      {:else if isSeating}
        <Seating {seating} {travelers} {hall} />
      {:else if isSpotlit}
        <Spotlight {connection} {view} />
      {:else if board.length}
        <Board {board} {travelers} />
      {/if}
      <Announcements {news} celebrate={!hall} />
    </div>
    {#if results && !results.show && !party.occasion?.cause}<Sums {results} />{/if}
    <Raised
      raised={view.pulse.raised}
      cause={party.occasion?.cause}
      jackpot={results || room.draw ? undefined : view.pulse.jackpot}
      currency={party.rules.currency}
    />
    {#if party.occasion || party.has_picture}<Occasion
        occasion={party.occasion}
        {connection}
        wide
      />{/if}
    <Cheers {connection} lanes={6} />
  </div>

  <div class="aside">
    {#if phase === 'lobby' && party.code && !isWide}
      <Join {party} server={address.info} large />
    {:else if !isWide}
      {#if room.next?.type === 'prizes'}
        <Secret />
      {:else if ranked}
        <Leaders {standings} ranking={party.columns.ranking} />
      {:else}
        <Scoring
          target={(room.next?.type === 'round' ? room.next : room).target ?? 6}
          rules={party.rules}
          words={party.words}
          realDice={party.kind === 'real_dice'}
        />
      {/if}
      {#if !results}
        <Traveler {travelers} bunco={hall ? news.bunco.value : null} />
        {#if party.code && (party.kind === 'online' || address.info?.reach !== 'this_computer')}<Join
            {party}
            server={address.info}
          />{/if}
      {:else if results.key && address.info && address.info.reach !== 'this_computer'}
        <p class="panel keep">
          <Qr text="{address.info.url}/results/{results.key}" />
          <b>Scan to {linkWarning(address.info) ? 'see' : 'keep'} the results</b>
        </p>
      {/if}
    {/if}
    <Controls>
      {#if onPhone && !party.code}
        <a class="button" href="{ROOT}/party/{connection.party}">Back to hosting</a>
      {/if}
      {#if results?.show && !room.tie && me.host}
        <ShowControls {connection} show={results.show} paused={room.paused} />
      {/if}
    </Controls>
  </div>
</main>

<style>
  main {
    --headline: 3.1em;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 15.5em;
    gap: 1em;
    height: 100vh;
    padding: 1.1em 1.3em;
    /* The same picture on any screen: 31 px at 1920 by 1080. */
    font-size: max(0.89rem, min(1.62vw, 2.88vh));
  }

  .lobby {
    grid-template-columns: minmax(0, 1fr) 22em;
  }

  .wide {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .wide .aside {
    position: absolute;
    top: 2em;
    right: 1.3em;
    max-width: 55%;
  }

  .main,
  .aside,
  .stage,
  .award {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.6em;
  }

  .main {
    --cheer: 1.7em;
  }

  .stage,
  .award {
    flex: 1;
  }

  .award {
    font-size: 1.35em;
  }

  .large,
  .final {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3em;
  }

  .large {
    font-size: 2.1em;
  }

  .alone {
    font-size: 1.45em;
  }

  .final {
    --narrowest: 9.5em;
    flex-basis: 0;
    overflow: hidden;
  }

  .break {
    flex: 1;
    justify-content: center;
    padding: 0.5em;
    font-size: 2.6em;
    text-align: center;
  }

  .keep {
    display: flex;
    align-items: center;
    gap: 0.6em;
    line-height: 1.2;
    --qr: 7em;
    padding: 0.5em;
  }

  /* A window beside a video call, a phone, or very large text: one column that scrolls. */
  @media (max-width: 52em), (max-height: 30em) {
    main,
    .lobby {
      --headline: min(2.2em, 8vw);
      display: flex;
      flex-direction: column;
      height: auto;
      min-height: 100vh;
      padding: 12px;
      font-size: 1rem;
    }

    .lobby {
      flex-direction: column-reverse;
      justify-content: flex-end;
    }

    .stage {
      min-height: max(21em, 62vh);
    }

    .wide .aside {
      position: static;
      max-width: none;
    }

    .award,
    .large,
    .alone {
      font-size: 1em;
    }
  }
</style>
