import type { RulesDraft, View } from '../../lib/protocol';
import { fields, stored } from '../../lib/storage';
import { isUnnamed } from '../real-dice/unnamed';

export interface KnownGuest {
  name: string;
  here: boolean;
  paid: boolean;
}

/** What a host has set up for a night with real dice. */
export interface SetUp {
  party: string;
  rules: RulesDraft;
  cardsOnly: boolean;
  guests: KnownGuest[];
  /** How many more were counted without a name. */
  unnamed: number;
}

/** Last month's party, tonight's and one to spare. A hall's list is about 50 kB. */
const KEPT = 3;

function reviveGuest(found: unknown): KnownGuest[] {
  const { name, here, paid } = fields(found);
  return typeof name === 'string' ? [{ name, here: here === true, paid: paid === true }] : [];
}

function revive(found: unknown): SetUp[] {
  const { party, rules, cardsOnly, guests, unnamed } = fields(found);
  if (typeof party !== 'string' || !Array.isArray(guests)) return [];
  return [
    {
      party,
      rules: fields(rules),
      cardsOnly: cardsOnly === true,
      guests: guests.flatMap(reviveGuest),
      unnamed: Number(unnamed) || 0,
    },
  ];
}

/** Of parties on a server, in case it cannot be reached on the night. The latest first. */
const setUps = stored('set-ups', (found) => (Array.isArray(found) ? found.flatMap(revive) : []));

const allBut = (party: string): SetUp[] => setUps.read().filter((it) => it.party !== party);

export function lastKnown(party: string): SetUp | undefined {
  return setUps.read().find((it) => it.party === party);
}

export function noteSetUp(id: string, { party, room, people, desk }: View): void {
  if (!people || !desk) return;
  // Who came to a night that is over, and paid, says nothing about the next.
  const tonight = room.phase !== 'finished';
  const paid = new Set(desk.paid);
  const listed = people.guests.filter(({ kind }) => kind === 'person');
  const named = listed.filter((person) => !isUnnamed(person));
  const setUp: SetUp = {
    party: id,
    rules: party.rules,
    cardsOnly: party.cards_only,
    guests: named.map(({ guest, name, here }) => ({
      name,
      here: tonight && here,
      paid: tonight && paid.has(guest),
    })),
    unnamed: listed.filter((person) => isUnnamed(person) && person.here).length,
  };
  if (JSON.stringify(setUp) === JSON.stringify(lastKnown(id))) return;
  setUps.write([setUp, ...allBut(id)].slice(0, KEPT));
}

export function forgetSetUp(party: string): void {
  setUps.write(allBut(party));
}
