import type { Look } from './looks';
import { played, sum, type Game } from './record';
import { longestStreak } from './tallies';

export interface Milestone {
  title: string;
  goal: number;
  progress(games: Game[]): number;
  /** What it earns. */
  look: Look;
}

const wins = (games: Game[]): number => sum(games, ({ won }) => won);
const buncos = (games: Game[]): number => sum(games, (game) => game.buncos);
const ofKind = (wanted: Game['kind']) => (games: Game[]) =>
  sum(games, ({ kind }) => kind === wanted);
const beaten = (games: Game[]): number => new Set(games.flatMap(({ beat }) => beat)).size;

function milestone(
  title: string,
  goal: number,
  progress: Milestone['progress'],
  look: Look,
): Milestone {
  return { title, goal, progress, look };
}

/** None depends on the calendar, so staying away costs nothing. */
export const MILESTONES: Milestone[] = [
  milestone('Finish a game', 1, played, 'Rose dice'),
  milestone('Win a game', 1, wins, 'Midnight felt'),
  milestone('Roll a Bunco', 1, buncos, 'Ruby dice'),
  milestone('Play together', 1, ofKind('together'), 'Sky dice'),
  milestone('Play at a party', 1, ofKind('party'), 'Plum felt'),
  milestone('Win 3 games in a row', 3, longestStreak, 'Wine felt'),
  milestone('Beat 5 opponents', 5, beaten, 'Sapphire dice'),
  milestone('Finish 10 games', 10, played, 'Mint dice'),
  milestone('Roll 10 Buncos', 10, buncos, 'Onyx dice'),
  milestone('Win 25 games', 25, wins, 'Slate felt'),
  milestone('Roll 50 Buncos', 50, buncos, 'Cocoa felt'),
  milestone('Finish 100 games', 100, played, 'Amethyst dice'),
];

export const reached = (games: Game[]): Milestone[] =>
  MILESTONES.filter(({ goal, progress }) => progress(games) >= goal);
