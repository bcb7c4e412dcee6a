import { expect, test } from 'vitest';
import type { Roll, View } from '../src/lib/protocol';
import { momentOf } from '../src/screens/party/own-game/moments';
import { remarkOn } from '../src/screens/party/own-game/table-talk';

const roll = (seat: number, points: number) =>
  ({ seat, points, score: points === 21 ? 'bunco' : 'one' }) as Roll;

/** Round 3 of 6 against Dotty. She won the first two. */
function at(scores: number[], log: Roll[], winner?: number) {
  const seats = [
    { guest: 0, name: 'You', kind: 'person', side: 0 },
    { guest: 1, name: 'Dotty', kind: 'computer', side: 1 },
  ];
  const stage = winner === undefined ? { type: 'open' } : { type: 'won', side: winner };
  const view = {
    room: { round: 2, rounds: 6 },
    table: { round: 2, turn: 4, seats, scores, stage, races: true, goal: 21, recent: log },
    card: { rows: [{ who: seats[0], cells: [{ won: true }, { won: true }] }] },
  } as unknown as View;
  const moment = momentOf(view, log);
  return { ...moment, said: moment && remarkOn(moment, view)?.text };
}

test('a streak is one player’s scoring rolls, with nothing between', () => {
  const two = [roll(0, 1), roll(0, 2)];
  expect(at([5, 1], [roll(1, 1), ...two]).kind).toBeUndefined();
  expect(at([5, 1], [...two, roll(0, 0)]).kind).toBeUndefined();
  expect(at([5, 1], [...two, roll(0, 1)])).toMatchObject({
    ribbon: 'Hot dice! 3 in a row',
    said: 'Well, look at you go!',
  });
});

test('a finish is close only when both sides are', () => {
  expect(at([20, 17], [roll(0, 0)]).kind).toBeUndefined();
  expect(at([20, 18], [roll(0, 0)]).ribbon).toBe('Neck and neck!');
  expect(at([19, 21], [roll(1, 1)], 1)).toMatchObject({
    ribbon: 'By a whisker!',
    said: 'Oh, my stars!',
  });
  expect(at([21, 9], [roll(0, 1)], 0).ribbon).toBe('3 rounds in a row!');
  expect(at([9, 21], [roll(1, 1)], 1).ribbon).toBeUndefined();
});

test('a Bunco outshines the rest', () => {
  expect(at([40, 20], [roll(0, 1), roll(0, 1), roll(0, 21)], 0).kind).toBe('bunco');
});
