<!-- @component Explains what is going on beyond the dice: the bell, a roll-off, the wait. -->
<script lang="ts">
  import Countdown from '../../components/Countdown.svelte';
  import Icon, { type IconName } from '../../components/Icon.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import { isOwnGame } from '../../lib/own-game';
  import type { BellBy, View } from '../../lib/protocol';
  import { settings } from '../../lib/settings.svelte';
  import { clock, list, tableName } from '../../lib/words';
  import { isDuel, seatName, sideNames } from './narration';

  const { connection, view, ahead }: { connection: Connection; view: View; ahead: boolean } =
    $props();
  const { room, table, me, pulse, party } = $derived(view);

  interface Note {
    icon: IconName;
    text: string;
    /** A deadline to count down to, after the text. */
    until?: number | null;
    loud?: boolean;
    /** It changes too often to be read aloud. */
    silent?: boolean;
  }

  const BELLS: Record<BellBy, string> = {
    table: 'The bell has rung!',
    timer: 'Time’s up!',
    host: 'The host rang the bell!',
  };
  const crowd = $derived(!isOwnGame(party) || room.tables > 1);

  function round(): Note | undefined {
    if (room.paused) {
      const left = room.phase === 'playing' && room.paused_left;
      const text = `The game is paused${left ? `, with ${clock(left)} left` : ''}.`;
      return { icon: 'pause', text, loud: true };
    }
    if (room.phase === 'between' && room.next?.type === 'prizes' && !isOwnGame(party)) {
      return { icon: 'trophy', text: 'That was the last round!', loud: true };
    }
    if (!table || ahead) return;
    const { stage, holder } = table;
    if (stage.type === 'roll_off') {
      const tied = list(stage.sides.map((side) => sideNames(view, side).join(' & ')));
      const who = stage.sides.length === table.scores.length ? 'Roll' : `${tied} roll`;
      return { icon: 'bell', text: `A tie at the bell! ${who} off for the win.`, loud: true };
    }
    if (room.bell && stage.type === 'finishing') {
      const theirs = holder !== null && holder !== me.seat;
      const last = theirs ? `${seatName(view, holder)} finishes the turn.` : 'Finish your turn.';
      return { icon: 'bell', text: `${BELLS[room.bell]} ${last}`, loud: true };
    }
    if (room.phase !== 'playing') {
      return room.bell && crowd ? { icon: 'bell', text: BELLS[room.bell], loud: true } : undefined;
    }
    if (stage.type === 'won') return { icon: 'timer', text: 'Other tables are still playing.' };
    if (room.deadline) return { icon: 'timer', text: 'The bell rings in', until: room.deadline };
    if (!pulse.race) return;
    const { table: leader, score, goal } = pulse.race;
    const text =
      leader === table.table
        ? `Reach ${goal} here to ring the bell.`
        : `${tableName(leader)} has ${score} of ${goal}.`;
    return { icon: 'bell', text, silent: true };
  }

  function wait(): Note | undefined {
    const { phase, next, deadline: until } = room;
    if (phase === 'picking' && until) return { icon: 'timer', text: 'Time to pick:', until };
    if (phase !== 'between' || isOwnGame(party)) return;
    if (next?.type === 'too_few') return { icon: 'people', text: 'Waiting for more players.' };
    if (next?.type === 'prizes' && room.hosts_choice) {
      const text = `The host has a prize to decide.${until ? ' Prizes begin within' : ''}`;
      return { icon: 'people', text, until, silent: true };
    }
    const text = `${pulse.ready} of ${pulse.here} ready.${until ? ' We continue in' : ''}`;
    return { icon: 'people', text, until, silent: true };
  }

  function personal(): Note | undefined {
    if (me.missed_call) {
      const text = 'Too late to call “Bunco!” You keep the points, but not the Bunco.';
      return { icon: 'timer', text };
    }
    if (me.here && me.seat === null && !me.next && !isOwnGame(party)) {
      const seat = room.seats_to_come
        ? 'You get a seat next round.'
        : 'You get a seat only if the host adds a set.';
      return { icon: 'people', text: `You are watching. ${seat}` };
    }
  }

  const notes = $derived([round(), wait(), personal()].filter((note) => note !== undefined));
</script>

{#if settings.chance && table && isDuel(table) && !ahead}
  {#await import('./Chance.svelte') then { default: Chance }}<Chance {view} {table} />{/await}
{/if}
<div aria-live="polite">
  {#each notes as { icon, text, until, loud, silent }, i (`${i} ${silent}`)}
    <p class={['card', { loud }]} aria-live={silent ? 'off' : undefined}>
      <Icon name={icon} size="28px" gold={icon === 'bell' && !loud} />
      <span class="grow">
        {text}
        {#if until}<b><Countdown {connection} {until} /></b>{/if}
      </span>
    </p>
  {/each}
  {#if me.away || me.auto_roll}
    <p class="card row">
      <span class="grow">{me.auto_roll ? 'Auto-roll is on.' : 'We are rolling for you.'}</span>
      <button class="button" onclick={() => connection.act({ type: 'auto_roll', on: false })}>
        {me.auto_roll ? 'Turn off' : 'I’m back'}
      </button>
    </p>
  {/if}
</div>

<style>
  /* Margins, not gaps, so that it takes no room while there is nothing to say. */
  div {
    margin-bottom: -10px;
  }

  .card {
    display: flex;
    align-items: center;
    gap: 10px;
    margin-bottom: 10px;
    padding: 8px 12px;
    line-height: 1.2;
  }

  .row .grow {
    flex-basis: 6em;
  }

  .loud {
    border-color: var(--gold);
    font-weight: 700;
    color: var(--plum);
    background: var(--gold);
  }
</style>
