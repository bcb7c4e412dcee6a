import { oneOf, stored } from '../../lib/storage';

/** Each has a portrait and a voice. She meets them in this order. */
export const OPPONENTS = [
  'Dotty',
  'Ace',
  'Lucky',
  'Clover',
  'Bingo',
  'Jinx',
  'Pip',
  'Trey',
  'Boxcar',
  'Domino',
  'Tumble',
] as const;

/** Whom she last played one against one. */
export const rival = stored('rival', (found) => oneOf<string>(found, OPPONENTS));

/** As many as `count`, starting with `first`, and none with the name of one of the `people`. */
export function opponents(count: number, people: string[], first = rival.read()): string[] {
  const taken = people.map((name) => name.toLowerCase().split(' ')[0]);
  const free = [...new Set([first, ...OPPONENTS])].filter(
    (it) => !taken.includes(it.toLowerCase()),
  );
  return free.slice(0, count);
}

/** Whom she meets next. */
export function after(name: string, ownName: string): string {
  const all = opponents(OPPONENTS.length, [ownName], OPPONENTS[0]);
  return all[(all.indexOf(name) + 1) % all.length] ?? name;
}
