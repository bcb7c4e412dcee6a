<!-- @component The headline: what to roll for, or what is going on instead, and any timer. -->
<script lang="ts">
  import Die from '../../components/Die.svelte';
  import Icon from '../../components/Icon.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { View } from '../../lib/protocol';
  import Clock from '../../components/Clock.svelte';
  import { headline } from '../../features/room/headline';
  import Line from './Line.svelte';

  interface Props {
    connection: Connection;
    view: View;
    /** The round just played is still on show. */
    lingering: boolean;
    /** The timer has the stage. */
    isSpotlit: boolean;
  }

  const { connection, view, lingering, isSpotlit }: Props = $props();
  const { title, detail, emblem, clock } = $derived(headline(view, lingering));
  const reports = $derived.by(() => {
    const { party, room, board = [] } = view;
    if (party.kind === 'online' || party.cards_only || room.phase !== 'playing') return '';
    const done = board.filter(({ stage }) => stage.type === 'won').length;
    if (!done && !room.bell) return '';
    return `${room.bell ? ' · The bell has rung' : ''} · ${done} of ${board.length} reported`;
  });
</script>

<header>
  {#key emblem}
    <span class="emblem">
      {#if typeof emblem === 'string'}
        <Icon name={emblem} size="4.2em" gold={emblem !== 'pause'} />
      {:else}
        <Die face={emblem} size="4.2em" hit />
      {/if}
    </span>
  {/key}
  <div class="grow">
    <h1 aria-live="polite"><Line>{title}</Line></h1>
    <p class="muted">{detail}{reports}</p>
  </div>
  {#if clock && !isSpotlit}
    <p class="clock">
      {clock}
      <span class="display"><Clock {connection} room={view.room} /></span>
    </p>
  {/if}
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 1em;
  }

  .emblem {
    display: flex;
    margin-left: 0.2em;
    transform: rotate(-6deg);
    filter: drop-shadow(0 0 0.7em #f4b94280);
    animation: arrive 0.8s cubic-bezier(0.3, 1.4, 0.5, 1);
  }

  .grow {
    flex-basis: 10em;
  }

  h1 {
    font-size: var(--headline);
    line-height: 1.2;
  }

  .muted {
    font-size: 1.15em;
  }

  .clock {
    margin-left: auto;
    text-align: right;
  }

  .clock .display {
    display: block;
    min-width: 2.4em;
    font-size: var(--headline);
    line-height: 1;
    color: var(--gold);
  }

  @keyframes arrive {
    from {
      transform: rotate(-200deg) scale(0.3);
    }
  }
</style>
