import { USUAL_PLAYERS } from './usual';

/** What the host has typed or chosen. It follows her between the lobby and the rules. */
export interface Evening {
  players?: number | null;
  roll?: number | null;
  between?: number | null;
  available: number;
}

const evenings = $state<Record<'phones' | 'dice', Evening>>({
  phones: { available: 0 },
  dice: { available: 0 },
});

export function eveningFor(online: boolean): Evening {
  return evenings[online ? 'phones' : 'dice'];
}

/** How many she is planning for, when `listed` are on her list. Too few means the usual. */
export function headCount(evening: Evening, listed: number): number {
  const players = Math.round(evening.players ?? (listed < 2 ? USUAL_PLAYERS : listed));
  // Too few or too many get a sentence about players, but a negative or a huge one is unreadable.
  return Math.min(Math.max(players, 0), 9999);
}
