<!-- @component A player's screen while rounds are being played, at any kind of table. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import Race from '../../components/Race.svelte';
  import { keepAwake } from '../../lib/awake';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import { settings } from '../../lib/settings.svelte';
  import { play } from '../../lib/sound';
  import { cue } from './cues';
  import Header from './Header.svelte';
  import MainButton from './MainButton.svelte';
  import { isDuel, mayRoll, mySide, sideNames } from './narration';
  import NextRound from './NextRound.svelte';
  import Notes from './Notes.svelte';
  import { lastRoll, Playback } from './playback.svelte';
  import RollLog from './RollLog.svelte';
  import ScoreCard from './ScoreCard.svelte';
  import Table from './Table.svelte';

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

  /** How long the end of a round stays on screen, and how much longer after a Bunco. */
  const LINGER_MS = 1500;
  const BUNCO_MS = 1200;

  let lingering = $state(false);
  let lingerTimer: number | undefined;

  const playback = new Playback(
    untrack(() => live),
    (before, after) => {
      cue(before, after);
      if (after.room.phase === 'playing') lingering = false;
      else if (before.room.phase === 'playing') linger(lastRoll(after.table)?.score === 'bunco');
    },
  );

  function linger(bunco: boolean): void {
    lingering = true;
    clearTimeout(lingerTimer);
    lingerTimer = window.setTimeout(() => (lingering = false), LINGER_MS + (bunco ? BUNCO_MS : 0));
  }

  $effect(() => {
    const latest = live;
    untrack(() => playback.follow(latest));
  });
  $effect(() => {
    if (playback.rolling) untrack(() => play('dice'));
  });
  $effect(keepAwake);
  onDestroy(() => playback.stop());

  const view = $derived(playback.shown);
  const { room, table, card, me } = $derived(view);
  const over = $derived(room.phase === 'prizes' || room.phase === 'finished');
  /** At a lone table of individuals nobody moves, so the table stays in view between rounds. */
  const moving = $derived(me.next && (room.tables > 1 || me.next.plan.partners));
  const ahead = $derived(
    !lingering && (room.phase === 'picking' || (room.phase === 'between' && Boolean(moving))),
  );
  // A player on a video call may have another tab in front.
  $effect(() => {
    if (!mayRoll(view) || view.party.kind === 'solo') return;
    const { title } = document;
    document.title = 'Your turn!';
    return () => (document.title = title);
  });

  /** The viewer's side comes first, so that it keeps its place and colour whoever opens. */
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

{#if finale && over && !lingering}
  {@render finale()}
{:else}
  <main class="page">
    <Header {connection} {view} {ahead} {menu} />
    {#if ahead}
      <NextRound {connection} {view} />
    {:else if table}
      <Table {view} {table} rolling={playback.rolling} />
    {/if}
    <div class="side stack">
      {#if table && !ahead}<Race {sides} goal={table.races ? table.goal : null} />{/if}
      {#if settings.chance && table && isDuel(table) && !ahead}
        {#await import('./Chance.svelte') then { default: Chance }}<Chance {view} {table} />{/await}
      {/if}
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
    <MainButton {connection} {view} {playback} {lingering} />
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
