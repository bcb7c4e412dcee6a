/** What the host has typed or chosen. It follows her between the lobby and the rules. */
export interface Evening {
  players?: number | null;
  roll?: number | null;
  between?: number | null;
  available: number;
}

/** Stands in until there are enough here to play. */
const USUAL_PLAYERS = 12;

const evenings = $state<Record<'phones' | 'dice', Evening>>({
  phones: { available: 0 },
  dice: { available: 0 },
});

export function eveningFor(online: boolean): Evening {
  return evenings[online ? 'phones' : 'dice'];
}

/** How many she is planning for, when `listed` are on her list. */
export function headCount(evening: Evening, listed: number): number {
  return Math.round(evening.players ?? (listed < 2 ? USUAL_PLAYERS : listed));
}
