import type { Outcome } from '../../lib/protocol';
import { fields, stored } from '../../lib/storage';
import { count } from '../../lib/words';

/** How the standard game has gone in this browser. It is never sent anywhere. */
export interface Tally {
  won: number;
  lost: number;
  draw: number;
  best: number;
}

/** More games than a browser's history would lead back to. */
const GAMES_REMEMBERED = 200;

interface SavedRecord extends Tally {
  counted: unknown[];
  /** What each game added since the last reset, so that two devices' records can be merged. */
  games: Record<string, unknown>;
}

const saved = stored('record', (found): SavedRecord => {
  const { won, lost, draw, best, counted, games } = fields(found);
  const whole = (n: unknown): number => (Number.isSafeInteger(n) ? Math.max(0, Number(n)) : 0);
  return {
    won: whole(won),
    lost: whole(lost),
    draw: whole(draw),
    best: whole(best),
    counted: Array.isArray(counted) ? counted : [],
    games: fields(games),
  };
});

export { saved as savedRecord };

export const readRecord: () => Tally = saved.read;

/** Adds a finished game, unless it has been added before. */
export function countGame(party: string, { verdict, points }: Outcome): void {
  const record = saved.read();
  if (record.counted.includes(party) || record.games[party]) return;
  record.games[party] = { [verdict]: 1 };
  record[verdict] += 1;
  record.best = Math.max(record.best, points);
  record.counted = [...record.counted, party].slice(-GAMES_REMEMBERED);
  saved.write(record);
}

/** Games counted before stay counted, so that reopening one does not bring it back. */
export function resetRecord(): void {
  saved.write({ ...saved.read(), won: 0, lost: 0, draw: 0, best: 0, games: {} });
}

/** "7 wins, 5 losses, best total 131", or nothing before the first game. */
export function recordLine({ won, lost, draw, best }: Tally): string {
  if (won + lost + draw === 0) return '';
  const draws = draw ? `${count(draw, 'draw')}, ` : '';
  return `${count(won, 'win')}, ${count(lost, 'loss', 'losses')}, ${draws}best total ${best}`;
}
