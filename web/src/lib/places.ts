import type { TablePlan, Who } from './protocol';
import { names } from './words';

interface Place {
  who: Who;
  table: number;
  partner: Who | undefined;
}

const alphabet = new Intl.Collator(undefined, { numeric: true });

export function byName(a: { name: string }, b: { name: string }): number {
  return alphabet.compare(a.name, b.name);
}

/** The first letters of a name, as at the top of a dictionary's page. */
export function guideWord(name: string): string {
  return [...name].slice(0, 3).join('').trim();
}

export function sidesOf({ partners, seats }: TablePlan): Who[][] {
  if (!partners) return seats.map((who) => [who]);
  return [0, 1].map((side) => seats.filter((_, seat) => seat % 2 === side));
}

/** Where everyone but the ghosts will sit, from A to Z. */
export function places(seating: readonly TablePlan[]): Place[] {
  return seating
    .flatMap(({ table, partners, seats }) =>
      seats.map((who, seat) => ({ who, table, partner: partners ? seats[seat ^ 2] : undefined })),
    )
    .filter(({ who }) => who.kind !== 'ghost')
    .sort((a, b) => byName(a.who, b.who));
}

const LONG_NAME = 18;
/** It would break in the middle, in half a phone's width. */
const LONG_SURNAME = / [^\s-]{11,}$/;

/** "Wilhelmina F.", for where a long name would be set too small to read. */
export function shortName(name: string): string {
  const [, first, initial, number = ''] = /^(\S+) (?:.* )?(\p{Lu})\S*( \d+)?$/u.exec(name) ?? [];
  const isLong = name.length > LONG_NAME || LONG_SURNAME.test(name);
  return isLong && first ? `${first} ${initial}.${number}` : name;
}

/** As many of these people as fit in about `letters`, and how many others there are. */
export function fewNames(people: readonly Who[], letters: number): string {
  const whole = names(people, people.length);
  if (whole.length <= letters) return whole;
  const short = people.map((who) => ({ ...who, name: shortName(who.name) }));
  const lines = [6, 5, 4, 3].map((most) => names(short, most));
  return lines.find(({ length }) => length <= letters) ?? names(short, 2);
}
