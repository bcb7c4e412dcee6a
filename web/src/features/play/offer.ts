import type { Action, View } from '../../lib/protocol';
import { isOwnGame } from '../../lib/own-game';
import { mayRoll, seatName } from './narration';

/** What the main button says and does. */
export interface Offer {
  label: string;
  hint?: string;
  look?: 'primary' | 'gold';
  action?: Action;
  /** A deadline to count down to, after the hint. */
  until?: number | null;
  /** Whose roll it is, where that can change under a tapping thumb. */
  about?: number;
}

/** `lingering`: play has only just stopped, and a tap meant for the dice must do nothing else. */
export function offerFor(view: View, lingering: boolean): Offer | undefined {
  const { room, table, me, party } = view;
  const { round, phase, next } = room;
  const isOwn = isOwnGame(party);
  if (room.paused && me.host && !lingering) {
    return { label: 'Keep playing', look: 'gold', action: { type: 'pause', on: false } };
  }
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
    const label = isOwn ? onward : 'I’m ready';
    return { label, look: 'primary', action: { type: 'ready', round } };
  }
  if (!table || (me.seat === null && !isOwn)) return;
  if (table.holder === null) return { label: 'Round over' };
  const { turn, holder } = table;
  if (mayRoll(view)) {
    const roll: Offer = { label: 'Roll', look: 'primary', action: { type: 'roll', round, turn } };
    if (me.seat === null)
      return { ...roll, label: `Roll, ${seatName(view, holder)}!`, about: holder };
    return holder === me.seat ? roll : { ...roll, hint: 'for the ghost' };
  }
  const label = holder === me.seat ? 'Your turn' : `${seatName(view, holder)}’s turn`;
  return isOwn
    ? { label, hint: 'Tap to hurry', action: { type: 'hurry', round, turn } }
    : { label };
}
