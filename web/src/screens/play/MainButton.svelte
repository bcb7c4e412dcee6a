<!--
@component
The one thing to press. It is the same element throughout, so keyboard focus never gets lost.
-->
<script lang="ts">
  import Countdown from '../../components/Countdown.svelte';
  import type { Connection } from '../../lib/connection.svelte';
  import type { Action, View } from '../../lib/protocol';
  import { mayRoll, seatName } from './narration';
  import type { Playback } from './playback.svelte';

  interface Props {
    connection: Connection;
    view: View;
    playback: Playback;
    /** A round has only just ended, and a tap meant for the dice must not skip its result. */
    lingering: boolean;
  }

  const { connection, view, playback, lingering }: Props = $props();

  interface Offer {
    label: string;
    hint?: string;
    look?: 'primary' | 'gold';
    action?: Action;
    until?: number | null;
  }

  const offer = $derived.by((): Offer | undefined => {
    const { room, table, me, party } = view;
    const { round, phase, next } = room;
    const solo = party.kind === 'solo';
    if (me.guest === null || !me.here) return;
    if (me.call_by !== null) {
      const action: Action = { type: 'call', round };
      return {
        label: 'Bunco!',
        hint: 'Seconds to tap here:',
        look: 'gold',
        action,
        until: me.call_by,
      };
    }
    if (room.paused) return { label: 'Paused' };
    if (lingering) return { label: 'Round over' };
    if (phase === 'picking') return { label: me.can_pick ? 'Tap a number above' : 'One moment…' };
    if (phase === 'between') {
      if (me.ready) return { label: 'You’re ready', hint: 'Waiting for the others' };
      const onward = next?.type === 'prizes' ? 'See the result' : 'Next round';
      const label = solo ? onward : 'I’m ready';
      return { label, look: 'primary', action: { type: 'ready', round } };
    }
    if (!table || me.seat === null) return;
    if (table.holder === null) return { label: 'Round over' };
    const { turn, holder } = table;
    if (mayRoll(view)) {
      const hint = holder === me.seat ? undefined : 'for the ghost';
      return { label: 'Roll', hint, look: 'primary', action: { type: 'roll', round, turn } };
    }
    const label = holder === me.seat ? 'Your turn' : `${seatName(view, holder)}’s turn`;
    return solo
      ? { label, hint: 'Tap to hurry', action: { type: 'hurry', round, turn } }
      : { label };
  });

  const usable = $derived(
    Boolean(offer?.action) && !(offer?.action?.type === 'roll' && playback.rolling),
  );

  function press(): void {
    const action = offer?.action;
    if (!action || !usable) return;
    if (action.type === 'roll') {
      void playback.throwDice(connection.act(action));
    } else if (action.type === 'hurry') {
      // The dice on screen are a moment behind; hurry the roll that is really next.
      const turn = connection.view?.table?.turn ?? action.turn;
      if (connection.online) void connection.send({ ...action, turn });
    } else {
      void connection.act(action);
    }
  }

  function takeLooseFocus(button: HTMLElement): void {
    if (document.activeElement === document.body) button.focus({ preventScroll: true });
  }

  /** Space and Enter press the button from anywhere that has no use for them itself. */
  function onkeydown(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if ((key !== ' ' && key !== 'Enter') || ctrlKey || metaKey || altKey || !offer) return;
    const taken = 'a, button, input, select, textarea, summary';
    if (document.querySelector('[aria-modal]') || (target as Element).closest(taken)) return;
    event.preventDefault();
    press();
  }
</script>

<svelte:window {onkeydown} />

{#if offer}
  <div class="dock">
    <button
      class={['button big', offer.look]}
      aria-label={offer.label}
      aria-disabled={!usable}
      aria-describedby={offer.hint && 'main-hint'}
      onclick={press}
      {@attach takeLooseFocus}
    >
      <span class="label">
        {offer.label}
      </span>
      {#if offer.hint}<span id="main-hint">
          {offer.hint}
          {#if offer.until}<b><Countdown {connection} until={offer.until} bare /></b>{/if}
        </span>{/if}
    </button>
  </div>
{/if}

<style>
  .button.big {
    flex-direction: column;
    gap: 0;
    padding: 4px 16px;
  }

  /* It stays lit while the dice tumble, or it would flash on every roll. */
  .button.big.primary {
    --edge: var(--berry-edge);
    color: #fff;
    background: var(--berry);
  }

  .label {
    max-width: 100%;
    overflow: hidden;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .button:not(.primary, .gold) .label {
    font-size: 1.2rem;
  }

  #main-hint {
    font: 1rem / 1.1 var(--text);
  }
</style>
