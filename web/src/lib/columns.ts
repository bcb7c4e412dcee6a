import type { Rules } from './protocol';
import { fields } from './storage';

export const HEADINGS = {
  wins: 'Wins',
  losses: 'Losses',
  buncos: 'Buncos',
  points: 'Points',
  triples: 'Baby Buncos',
  wipeouts: 'Wipeouts',
};

export type Column = keyof typeof HEADINGS;

function listed(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function columnsNamed(words: unknown[]): Column[] {
  return [...new Set(words)].filter((word): word is Column => String(word) in HEADINGS);
}

/** What the standings are sorted by, in order. */
export function rankingColumns(rules: Rules): Column[] {
  const columns = columnsNamed(listed(rules.ranking));
  return columns.length ? columns : ['wins'];
}

/** The ranking, then whatever else a prize is given for. */
export function standingsColumns(rules: Rules): Column[] {
  const prized = listed(rules.prizes).map((prize) => String(fields(prize).for).split('_')[1]);
  return columnsNamed([...rankingColumns(rules), ...prized]);
}
