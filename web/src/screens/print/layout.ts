import type { RulesJson, RulesSection, TablePlan, View } from '../../lib/protocol';

export const MOST_PLAYERS = 1000;

/** What can be printed with or without a party. */
export const STATIONERY = [
  ['cards', 'Score cards'],
  ['tallies', 'Table tally sheets'],
  ['signs', 'Table signs'],
  ['rules', 'House rules'],
] as const;

export interface Round {
  /** From 1, as people count. */
  number: number;
  /** Null when the head table picks it. */
  target: number | null;
}

/** The night's rounds, set by set. `rounds` may be more than the rules say, if sets were added. */
export function setsOf(rules: RulesJson, rounds?: number): Round[][] {
  const targets = Array.isArray(rules.targets) ? rules.targets : [];
  const all = times(rounds ?? targets.length * Number(rules.sets), (round) => {
    const target = targets[round % targets.length];
    return { number: round + 1, target: typeof target === 'number' ? target : null };
  });
  return chunks(all, targets.length);
}

export function times<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return times(Math.ceil(items.length / size), (i) => items.slice(i * size, (i + 1) * size));
}

/** As few chunks as `most` allows, with no stub at the end. */
export function evenChunks<T>(items: readonly T[], most: number): T[][] {
  return chunks(items, Math.ceil(items.length / Math.ceil(items.length / most)));
}

export function linesUnder(summary: RulesSection[], heading: string): string[] {
  return summary.find((section) => section.heading === heading)?.lines ?? [];
}

/** Who sits where: for the round to come if that is known, and otherwise for the one in play. */
export function seatsNow({ seating, desk, room }: View): TablePlan[] {
  if (room.phase !== 'playing') return seating ?? [];
  return (desk?.sheets ?? []).map(({ table, goal, seats, sides }) => {
    return { table, goal, seats, partners: sides.length < seats.length };
  });
}
