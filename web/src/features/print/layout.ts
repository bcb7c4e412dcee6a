import type { Rules, RulesSection, RulesTopic, TablePlan, View } from '../../lib/protocol';

export const MOST_PLAYERS = 1000;

/** What can be printed with or without a party. */
export const STATIONERY = [
  ['cards', 'Score cards'],
  ['sheets', 'Score sheets for the tables'],
  ['signs', 'Table signs'],
  ['rules', 'House rules'],
] as const;

export interface Round {
  /** From 1. Null when the night has only one. */
  set: number | null;
  /** From 1 in each set, as the screens count. */
  number: number;
  /** Null when the head table picks it. */
  target: number | null;
}

/** The night's rounds, set by set. `rounds` may be more than the rules say, if sets were added. */
export function setsOf(rules: Rules, rounds?: number): Round[][] {
  const { targets } = rules;
  const each = targets.length;
  const total = rounds ?? each * rules.sets;
  const all = times(total, (round) => {
    const target = targets[round % each];
    const set = total > each ? Math.floor(round / each) + 1 : null;
    return { set, number: (round % each) + 1, target: typeof target === 'number' ? target : null };
  });
  return chunks(all, each);
}

/** "Set 1" or "Sets 1–2", or nothing when the night has only one. */
export function setName(rounds: readonly Round[]): string {
  const [first, last] = [rounds[0]?.set, rounds[rounds.length - 1]?.set];
  if (!first) return '';
  return first === last ? `Set ${first}` : `Sets ${first}–${last}`;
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

export function linesUnder(summary: RulesSection[], topic: RulesTopic): string[] {
  return summary.find((section) => section.topic === topic)?.lines ?? [];
}

/** Who sits where: for the round to come if that is known, and otherwise for the one in play. */
export function seatsNow({ seating, desk, room }: View): TablePlan[] {
  if (room.phase !== 'playing') return seating ?? [];
  return (desk?.sheets ?? []).map(({ table, goal, seats, sides }) => {
    return { table, goal, seats, partners: sides.length < seats.length };
  });
}

/** Runs of up to `most` rounds: whole sets where they fit, and otherwise even parts of one. */
export function runs(sets: Round[][], most: number): Round[][] {
  const together = Math.floor(most / (sets[0]?.length ?? 1));
  if (!together) return sets.flatMap((set) => evenChunks(set, most));
  return chunks(sets, together).map((some) => some.flat());
}
