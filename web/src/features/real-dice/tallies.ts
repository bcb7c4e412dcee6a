import type { SeatTally } from '../../lib/protocol';

function alike(a: SeatTally, b: SeatTally): boolean {
  return a.seat === b.seat && a.button === b.button;
}

/** How many of one kind of roll one seat has. */
export function countOf(tallies: readonly SeatTally[], one: SeatTally): number {
  return tallies.filter((it) => alike(it, one)).length;
}

/** The same tallies, but with exactly `count` like `one`. */
export function withCount(
  tallies: readonly SeatTally[],
  one: SeatTally,
  count: number,
): SeatTally[] {
  return [...tallies.filter((it) => !alike(it, one)), ...Array<SeatTally>(count).fill(one)];
}
