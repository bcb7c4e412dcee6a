<!-- @component A player's screen while an online party's rounds are being played. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Race from '../../components/Race.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import { travelersOf } from '../../lib/travelers';
  import { tableName } from '../../lib/words';
  import Header from './Header.svelte';
  import MainButton from './MainButton.svelte';
  import { mayRoll, mySide, sideNames } from './narration';
  import NextRound from './NextRound.svelte';
  import Notes from './Notes.svelte';
  import RollLog from './RollLog.svelte';
  import ScoreCard from './ScoreCard.svelte';
  import Seats from './Seats.svelte';
  import Throw from './Throw.svelte';
  import { watchPlay } from './watch.svelte';

  interface Props {
    connection: Connection;
    view: View;
    /** More items for the menu. */
    menu?: Snippet;
    /** Goes under the scores. */
    extra?: Snippet;
    /** Takes over when the night ends, once the last roll has been seen. */
    finale?: Snippet;
  }

  const { connection, view: live, menu, extra, finale }: Props = $props();

  const playback = untrack(() => watchPlay(connection.party, () => live));
  const { shown: view, ahead } = $derived(playback);
  const { room, table, card, me } = $derived(view);

  // A player on a video call may have another tab in front.
  $effect(() => {
    if (!mayRoll(view)) return;
    const { title } = document;
    document.title = 'Your turn!';
    return () => (document.title = title);
  });

  /** The viewer's side comes first, so that it keeps its place and color whoever opens. */
  const sides = $derived.by(() => {
    if (!table) return [];
    const { scores, seats, holder } = table;
    return scores
      .map((_, i) => (i + (mySide(view) ?? 0)) % scores.length)
      .map((side) => ({
        name: sideNames(view, side).join(' & '),
        score: scores[side] ?? 0,
        active: holder !== null && seats[holder]?.side === side,
      }));
  });
</script>

{#if finale && playback.over}
  {@render finale()}
{:else}
  <main class="page">
    <Header {connection} {view} {ahead} {menu} />
    {#if ahead}
      <NextRound {connection} {view} />
    {:else if table}
      <Seats
        seats={table.seats}
        mine={me.seat}
        travelers={travelersOf(view)}
        holder={table.holder}
        glow={mayRoll(view)}
        caption={room.tables > 1 ? tableName(table.table) : undefined}
      >
        <Throw {view} {table} rolling={playback.rolling} />
      </Seats>
    {/if}
    <div class="side stack">
      {#if table && !ahead}<Race {sides} goal={table.races ? table.goal : null} />{/if}
      <Notes {connection} {view} {ahead} />
      {@render extra?.()}
      {#if room.further_travelers}
        {#await import('../room/Holders.svelte') then { default: Holders }}<Holders
            {view}
          />{/await}
      {/if}
      {#if card}<ScoreCard {view} {card} latest />{/if}
      {#if !ahead}<RollLog {view} rolls={playback.log} />{/if}
    </div>
    <MainButton {connection} {playback} />
  </main>
{/if}

<style>
  main {
    --die: min(21.5vw, 12vh, 104px);
    gap: 10px;
  }

  .side {
    flex: 1;
    gap: 10px;
    min-width: 0;
  }

  /* A short phone must still show the scores and the bell above the button. */
  @media (max-height: 38em) {
    main {
      --die: min(21.5vw, 9vh);
    }

    main,
    .side {
      gap: 6px;
    }
  }

  /* A tablet held upright. */
  @media (min-width: 40em) and (min-height: 56em) {
    main {
      --die: 136px;
      max-width: 38rem;
    }
  }

  /* Side by side on a desktop, or a phone held sideways. */
  @media (min-width: 52em), (min-width: 35em) and (orientation: landscape) {
    main {
      --die: min(11vw, 17vh, 136px);
      display: grid;
      grid-template: auto 1fr auto / minmax(0, 6fr) minmax(0, 5fr);
      column-gap: min(3vw, 32px);
      max-width: 62rem;
      min-height: min(100vh, 36rem);
    }

    .side {
      grid-area: 1 / 2 / 4;
    }
  }

  @media (min-width: 52em) {
    main {
      margin-top: max(0px, 50vh - 19rem);
    }

    .side {
      padding: 4px 0;
      font-size: 1.1rem;
    }
  }

  /* With little height, the felt takes the whole left and the button goes under the right thumb. */
  @media (min-width: 35em) and (max-height: 30em) and (orientation: landscape) {
    main > :global(.felt) {
      grid-area: 2 / 1 / 4;
    }

    .side {
      grid-area: 1 / 2 / 3;
      height: 0;
      min-height: 100%;
      overflow-y: auto;
      font-size: 1rem;
    }
  }
</style>
