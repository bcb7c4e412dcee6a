import { fields } from '../../../lib/storage';

const PARTS = ['typed', 'file', 'progress'] as const;
type Part = (typeof PARTS)[number];

/** Raised when a part changes its shape. Nothing here outlasts its tab. */
const FORMAT = 1;

/** Holds it all too, for where storage is blocked or full. */
const inMemory = new Map<string, unknown>();

const keyOf = (party: string, part: Part): string => `bunco.guest-list.${party}.${part}`;

/** A list may hold addresses, so it is kept only for the tab: through a reload, and no longer. */
export function keep(party: string, part: Part, value: unknown): void {
  const key = keyOf(party, part);
  inMemory.set(key, value);
  try {
    // First, so that an older value is not left if this one does not fit.
    sessionStorage.removeItem(key);
    if (value) sessionStorage.setItem(key, JSON.stringify({ version: FORMAT, value }));
  } catch {
    // It lasts until the page closes.
  }
}

export function kept(party: string, part: Part): unknown {
  const key = keyOf(party, part);
  if (inMemory.has(key)) return inMemory.get(key);
  try {
    const { version, value } = fields(JSON.parse(sessionStorage.getItem(key) ?? 'null'));
    return version === FORMAT ? value : undefined;
  } catch {
    return undefined;
  }
}

/** She has left a preview without adding it. */
export const isUnfinished = (party: string): boolean =>
  Boolean(fields(kept(party, 'progress')).source);

export function forgetList(party: string): void {
  for (const part of PARTS) keep(party, part, undefined);
}
