import { familiar } from '../../lib/words';
import { sum, type Game } from './record';

/** Her wins and losses against one computer. */
export function against(games: Game[], name: string): [won: number, lost: number] {
  return [
    sum(games, ({ beat }) => beat.includes(name)),
    sum(games, ({ lostTo }) => lostTo.includes(name)),
  ];
}

/** Each of `names` with her wins, most first, over the games that just these `people` played. */
export function among(games: Game[], people: string[], names = people): [string, number][] {
  const theirs = games.filter(
    (game) =>
      game.people.length === people.length && people.every((it) => game.people.includes(it)),
  );
  return names
    .map((name): [string, number] => [name, sum(theirs, ({ winners }) => winners.includes(name))])
    .sort((a, b) => b[1] - a[1]);
}

/** "Mia 7, Theo 5", with no line break before a number. */
export function tallyLine(tally: [string, number][]): string {
  const everyone = tally.map(([name]) => name);
  return tally.map(([name, wins]) => `${familiar(name, everyone)}\u00a0${wins}`).join(', ');
}

/** How many games she had won in a row, after each that she played. */
export function streaks(games: Game[]): number[] {
  let run = 0;
  return games
    .filter(({ kind, won, lost, draw }) => kind && won + lost + draw)
    .map(({ won }) => (run = won ? run + 1 : 0));
}

export const longestStreak = (games: Game[]): number =>
  streaks(games).reduce((a, b) => Math.max(a, b), 0);
