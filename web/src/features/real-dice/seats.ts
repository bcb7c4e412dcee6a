import type { SheetView } from '../../lib/protocol';
import { isolated, list } from '../../lib/words';

/** "Ann and Rosa". */
export function namesOf(sheet: SheetView, seats: readonly number[] = []): string {
  return list(seats.map((seat) => isolated(sheet.seats[seat]?.name ?? '')));
}

export function sideName(sheet: SheetView, side: number): string {
  return namesOf(sheet, sheet.sides[side]?.seats);
}

export function sideOf(sheet: SheetView, seat: number): number {
  return sheet.sides.findIndex(({ seats }) => seats.includes(seat));
}

export function inPairs(sheet: SheetView): boolean {
  return sheet.sides.some(({ seats }) => seats.length > 1);
}

/** Two ghosts look alike, so either one picked with a ghost's partner stands for her own. */
export function withOwnGhost(sheet: SheetView, picked: number[]): number[] {
  const isGhost = (seat: number): boolean => sheet.seats[seat]?.kind === 'ghost';
  const person = picked.find((seat) => !isGhost(seat));
  if (person === undefined || !picked.some(isGhost)) return picked;
  const own = sheet.sides[sideOf(sheet, person)]?.seats.find(isGhost);
  return picked.map((seat) => (isGhost(seat) ? (own ?? seat) : seat));
}

/** These seats, and all the others at the table. */
export function against(sheet: SheetView, seats: readonly number[]): number[][] {
  return [[...seats], [...sheet.seats.keys()].filter((seat) => !seats.includes(seat))];
}
