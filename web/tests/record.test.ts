import { beforeEach, expect, test } from 'vitest';
import { countGame } from '../src/features/record/count';
import { reached } from '../src/features/record/milestones';
import { gamesOf, recordLine, resetRecord, savedRecord } from '../src/features/record/record';
import { against, among, streaks } from '../src/features/record/tallies';
import type { Verdict, View } from '../src/lib/protocol';

/** A finished game. Each row is a name, a place and Buncos; computers' names are in capitals. */
function finished(kind: string, rows: [string, number, number][], verdict?: Verdict): View {
  const standings = rows.map(([name, place, buncos], guest) => ({
    who: { guest, name, kind: name === name.toUpperCase() ? 'computer' : 'person' },
    place,
    buncos,
  }));
  standings.sort((a, b) => a.place - b.place);
  const outcome = verdict && { verdict, place: rows[0]?.[1], points: 90 };
  const view = {
    party: { kind },
    room: { phase: 'finished' },
    me: { guest: 0, outcome },
    standings,
  };
  return view as unknown as View;
}

const WIN = finished(
  'solo',
  [
    ['You', 1, 2],
    ['ACE', 2, 1],
  ],
  'won',
);
const LOSS = finished(
  'solo',
  [
    ['You', 2, 0],
    ['ACE', 1, 0],
    ['PIP', 3, 0],
  ],
  'lost',
);
const NANAS = { own: 'Nana', called: () => undefined };
const games = () => gamesOf(savedRecord.read());

beforeEach(() => savedRecord.clear());

test('a record of totals alone carries over, and earns its milestones', () => {
  savedRecord.write({ won: 7, lost: 5, draw: 0, best: 131, counted: ['old'], games: {} });
  countGame('old', WIN);
  countGame('new', WIN);
  expect(recordLine(games())).toBe('13 games, 8 wins, 2 Buncos');
  expect(reached(games()).map(({ title }) => title)).toEqual([
    'Finish a game',
    'Win a game',
    'Roll a Bunco',
    'Finish 10 games',
  ]);
});

test('each game counts once, against each opponent', () => {
  [WIN, WIN, LOSS, WIN].forEach((view, id) => [1, 2].forEach(() => countGame(`g${id}`, view)));
  expect([against(games(), 'ACE'), against(games(), 'PIP')]).toEqual([
    [3, 1],
    [1, 0],
  ]);
  expect(streaks(games())).toEqual([1, 2, 0, 1]);
  resetRecord();
  countGame('g0', WIN);
  expect(recordLine(games())).toBe('');
});

test('a host’s correction replaces what her party added', () => {
  countGame('night', finished('real_dice', [['Ann', 1, 3]], 'won'));
  countGame('night', finished('real_dice', [['Ann', 2, 1]], 'lost'));
  expect(savedRecord.read()).toMatchObject({ won: 0, lost: 1 });
  expect(recordLine(games())).toBe('1 game, 1 Bunco');
});

test('a game played together is hers only if she was in it, and each group has its own tally', () => {
  countGame(
    'a',
    finished('together', [
      ['Mia', 1, 1],
      ['Theo', 2, 1],
      ['ACE', 3, 0],
    ]),
    NANAS,
  );
  countGame(
    'b',
    finished('together', [
      ['Mia', 2, 0],
      ['Theo', 3, 0],
      ['Nana', 1, 1],
    ]),
    NANAS,
  );
  expect(recordLine(games())).toBe('2 games, 1 win, 1 Bunco');
  // A rematch goes by the playing order.
  expect(games()[2]?.people).toEqual(['Mia', 'Theo', 'Nana']);
  expect(among(games(), ['Theo', 'Mia'])).toEqual([
    ['Mia', 1],
    ['Theo', 0],
  ]);
});

test('someone renamed during a game is counted under her new name, unless another has it there', () => {
  const players = {
    own: 'Theo',
    called: (name: string) => (name === 'Teo' ? { name: 'Theo' } : undefined),
  };
  const against = (name: string) =>
    finished('together', [
      ['Teo', 1, 0],
      [name, 2, 0],
    ]);
  countGame('a', against('Mia'), players);
  expect(games()[1]).toMatchObject({ people: ['Theo', 'Mia'], winners: ['Theo'], won: 1 });
  countGame('b', against('Theo'), players);
  expect(games()[2]).toMatchObject({ people: ['Teo', 'Theo'], winners: ['Teo'] });
});
