import { fields, stored } from '../../lib/storage';
import { count } from '../../lib/words';

export const VERDICTS = ['won', 'lost', 'draw'] as const;

/** What one game added. The first releases counted only the standard game, and kept no `kind`. */
export interface Game {
  won: number;
  lost: number;
  draw: number;
  kind?: 'solo' | 'together' | 'party';
  at: number;
  buncos: number;
  /** Against the computer: those who finished behind her, and ahead. */
  beat: string[];
  lostTo: string[];
  /** Played together: the people in playing order, and whoever came in first. */
  people: string[];
  winners: string[];
}

/** How her games have gone in this browser. It is never sent anywhere. */
export interface SavedRecord {
  won: number;
  lost: number;
  draw: number;
  /** Her most points in the standard game. */
  best: number;
  counted: unknown[];
  /** Each game since the last reset, by its id, so that two devices' records can be merged. */
  games: Record<string, unknown>;
}

const whole = (n: unknown): number => (Number.isSafeInteger(n) ? Math.max(0, Number(n)) : 0);
const listOf = (found: unknown): string[] => (Array.isArray(found) ? found.map(String) : []);

export const savedRecord = stored('record', (found): SavedRecord => {
  const { won, lost, draw, best, counted, games } = fields(found);
  return {
    won: whole(won),
    lost: whole(lost),
    draw: whole(draw),
    best: whole(best),
    counted: listOf(counted),
    games: fields(games),
  };
});

export function gameIn(found: unknown): Game {
  const { won, lost, draw, kind, at, buncos, beat, lostTo, people, winners } = fields(found);
  return {
    won: whole(won),
    lost: whole(lost),
    draw: whole(draw),
    kind: (['solo', 'together', 'party'] as const).find((it) => it === kind),
    at: whole(at),
    buncos: whole(buncos),
    beat: listOf(beat),
    lostTo: listOf(lostTo),
    people: listOf(people),
    winners: listOf(winners),
  };
}

/** Oldest first. The first stands for all the games that were counted without their details. */
export function gamesOf(record: SavedRecord): Game[] {
  const games = Object.values(record.games)
    .map(gameIn)
    .filter(({ kind }) => kind);
  const rest = VERDICTS.map((it) => [it, record[it] - sum(games, (game) => game[it])]);
  return [gameIn(Object.fromEntries(rest)), ...games.sort((a, b) => a.at - b.at)];
}

export function sum(games: Game[], figure: (game: Game) => number | boolean): number {
  return games.reduce((total, game) => total + Number(figure(game)), 0);
}

/** A game that others played together on her device counts, though it is no win or loss of hers. */
export const played = (games: Game[]): number =>
  sum(games, ({ kind, won, lost, draw }) => (kind ? 1 : won + lost + draw));

/** Games counted before stay counted, so that reopening one does not bring it back. */
export function resetRecord(): void {
  savedRecord.write({ ...savedRecord.read(), won: 0, lost: 0, draw: 0, best: 0, games: {} });
}

export function renameInRecord(from: string, to: string): void {
  const record = savedRecord.read();
  const renamed = (names: string[]): string[] => names.map((name) => (name === from ? to : name));
  for (const [id, found] of Object.entries(record.games)) {
    const { people, winners } = gameIn(found);
    // Someone else may have had the new name in that game.
    if (!people.includes(from) || [...people, ...winners].includes(to)) continue;
    record.games[id] = { ...fields(found), people: renamed(people), winners: renamed(winners) };
  }
  savedRecord.write(record);
}

/** "12 games, 7 wins, 3 Buncos", or nothing before the first game. */
export function recordLine(games: Game[]): string {
  const figures = [
    [played(games), 'game'],
    [sum(games, ({ won }) => won), 'win'],
    [sum(games, ({ buncos }) => buncos), 'Bunco'],
  ] as const;
  return figures.flatMap(([n, noun]) => (n ? count(n, noun) : [])).join(', ');
}
