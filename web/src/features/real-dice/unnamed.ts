import type { Person, TablePlan, View } from '../../lib/protocol';

/** With a bare head count, players go by numbers until a card is typed in. */
export function numbered(n: number): string {
  return `Player ${n}`;
}

export function isUnnamed({ name }: { name: string }): boolean {
  return /^Player \d+$/.test(name);
}

/** The next seats, unless they are for numbers that nobody in the room answers to. */
export function namedSeating({ party, seating = [] }: View): TablePlan[] {
  return party.cards_only && seating.some(({ seats }) => seats.some(isUnnamed)) ? [] : seating;
}

/** The first `count` numbered names that nobody has. */
export function freeNumbers(guests: readonly Person[], count: number): string[] {
  const taken = new Set(guests.map(({ name }) => name));
  return Array.from({ length: guests.length + count }, (_, i) => numbered(i + 1))
    .filter((name) => !taken.has(name))
    .slice(0, count);
}
