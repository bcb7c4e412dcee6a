import type { Room, Speed, Who } from './protocol';

/** "1 win", "2 wins"; "1 loss", "2 losses". */
export function count(n: number, one: string, many = `${one}s`): string {
  return `${n} ${n === 1 ? one : many}`;
}

/** "a Funco", "an oopsie". */
export function one(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function capitalized(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** "Ann", "Ann and Bea", "Ann, Bea and Cy". */
export function list(items: readonly string[]): string {
  const last = items[items.length - 1] ?? '';
  return items.length < 2 ? last : `${items.slice(0, -1).join(', ')} and ${last}`;
}

/** "1st", "2nd", "11th". */
export function ordinal(n: number): string {
  const teen = n % 100 > 10 && n % 100 < 14;
  return `${n}${(!teen && ['th', 'st', 'nd', 'rd'][n % 10]) || 'th'}`;
}

/** Without case or accents, so that "zoe" finds Zoë. */
export function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

/** "Round 2 of 6", with ", set 2 of 3" on a night of several sets. `round` counts the night's, from 0. */
export function roundName({ rounds, rounds_per_set: each }: Room, round: number): string {
  const sets = Math.ceil(rounds / each);
  const set = sets > 1 ? `, set\u00a0${Math.floor(round / each) + 1}\u00a0of\u00a0${sets}` : '';
  return `Round ${(round % each) + 1} of ${each}${set}`;
}

export function tableName(table: number): string {
  return table === 0 ? 'Head table' : `Table ${table + 1}`;
}

/** A table's name inside a sentence. */
export function theTable(table: number): string {
  return table === 0 ? 'the head table' : tableName(table);
}

/** "2:05". */
export function clock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "$21" or "$7.50". */
export function money(cents: number, currency: string): string {
  const digits = cents % 100 ? 2 : 0;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  try {
    return (cents / 100).toLocaleString(undefined, { ...options, style: 'currency', currency });
  } catch {
    return `${(cents / 100).toLocaleString(undefined, options)} ${currency}`;
  }
}

/** A name that, written right to left, will not reorder the words around it. */
export function isolated(name: string): string {
  return /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(name) ? `\u2068${name}\u2069` : name;
}

const LONG_NAME = 14;

/** A long name is cut to its first word, if that tells it from the rest of `all`. */
export function familiar(name: string, all: readonly string[]): string {
  const [first = name] = name.split(' ');
  const unique = all.filter((other) => other.startsWith(first)).length === 1;
  return isolated(name.length > LONG_NAME && unique ? first : name);
}

/** "Ann and Bea", or in a crowd "Ann, Bea, Cy and 12 others". */
export function names(people: readonly Pick<Who, 'name'>[], most = 4): string {
  const all = people.map(({ name }) => isolated(name));
  const rest = all.length - most + 1;
  return list(all.length > most ? [...all.slice(0, most - 1), `${rest} others`] : all);
}

export const SPEEDS: { value: Speed; label: string }[] = [
  { value: 'relaxed', label: 'Slow' },
  { value: 'normal', label: 'Normal' },
  { value: 'fast', label: 'Fast' },
];
