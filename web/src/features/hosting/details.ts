import type { GuestDetails } from '../../lib/protocol';
import { count } from '../../lib/words';

const known = (details: GuestDetails): GuestDetails =>
  Object.fromEntries(Object.entries(details).filter(([, value]) => value));

/** `details` with its gaps filled from `more` and both notes, or nothing if that adds nothing. */
export function filledIn(details: GuestDetails, more: GuestDetails): GuestDetails | undefined {
  const before = known(details);
  const after = { ...known(more), ...before };
  if (before.note && more.note && !before.note.includes(more.note)) {
    return { ...after, note: `${before.note}; ${more.note}` };
  }
  return Object.keys(after).length > Object.keys(before).length ? after : undefined;
}

/** All but how to reach her. */
export function facts({ tickets, table, sub, note }: GuestDetails): string[] {
  const seat = table && (/^\d+$/.test(table) ? `Table ${table}` : `Table: ${table}`);
  return [sub && 'Sub', tickets && count(tickets, 'ticket'), seat, note].flatMap((it) => it || []);
}
