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

/** These seats, and all the others at the table. */
export function against(sheet: SheetView, seats: readonly number[]): number[][] {
  return [[...seats], [...sheet.seats.keys()].filter((seat) => !seats.includes(seat))];
}
