import { backend } from '../../../lib/backend';
import type { CheckedGuest, GuestId, GuestToCheck } from '../../../lib/protocol';
import type { Listed } from './destination';
import { inRequests } from './parts';
import type { Entry } from './entries';

/** Over every limit, so longer text is refused just the same, and always fits in a request. */
const TEXT_CHECKED = 1000;

const cut = (_: string, value: unknown): unknown =>
  typeof value === 'string' ? value.slice(0, TEXT_CHECKED) : value;

const question = ({ name, details = {} }: GuestToCheck): string =>
  JSON.stringify({ name, details }, cut);

/** What the game has said of each guest, by the question that it was asked. */
export type Checks = ReadonlyMap<string, CheckedGuest>;

/** Asks about those that `known` lacks. */
export async function checkMore(known: Checks, guests: GuestToCheck[]): Promise<Checks> {
  const fresh = [...new Set(guests.map(question))].filter((asked) => !known.has(asked));
  const answers: CheckedGuest[] = [];
  for (const part of inRequests(fresh.map((asked) => JSON.parse(asked) as GuestToCheck))) {
    answers.push(...(await backend.checkGuests(part)));
  }
  return new Map(answers.map((answer, i) => [fresh[i] ?? '', answer]));
}

/** What adding the list would do with an entry that is checked off. */
export type Verdict = CheckedGuest &
  ({ is: 'new' | 'refused' } | { is: 'listed'; guest: GuestId } | { is: 'repeat'; first: Entry });

/** By entry. One that is left out, or not yet looked at, has none. */
export function judge(entries: Entry[], people: Listed[], checks: Checks): Map<string, Verdict> {
  const listed = new Map(
    people.map(({ name, guest }) => [checks.get(question({ name }))?.key, guest]),
  );
  const firsts = new Map<string, Entry>();
  const verdicts = new Map<string, Verdict>();
  for (const entry of entries) {
    const checked = entry.wanted && checks.get(question(entry));
    if (!checked) continue;
    const [first, guest] = [firsts.get(checked.key), listed.get(checked.key)];
    if (checked.problem) verdicts.set(entry.id, { ...checked, is: 'refused' });
    else if (first) verdicts.set(entry.id, { ...checked, is: 'repeat', first });
    else if (guest !== undefined) verdicts.set(entry.id, { ...checked, is: 'listed', guest });
    else verdicts.set(entry.id, { ...checked, is: 'new' });
    if (!first) firsts.set(checked.key, entry);
  }
  return verdicts;
}

export const needsAnswer = (verdict?: Verdict): boolean =>
  verdict?.is === 'refused' || verdict?.is === 'repeat';

/** Gives "Ann 2", then "Ann 3", skipping any name that has been checked. */
export function numberer(checks: Checks): (guest: CheckedGuest) => string {
  const taken = new Set([...checks.values()].map(({ key }) => key));
  return ({ name, key }) => {
    let number = 2;
    while (taken.has(`${key} ${number}`)) number += 1;
    taken.add(`${key} ${number}`);
    return `${name} ${number}`;
  };
}
