import type { Action, SheetChange, SheetView, TapView } from '../../lib/protocol';
import { against } from './seats';

/** A change to a score sheet that the server has not answered yet. */
export interface Pending {
  id: string;
  action: Extract<Action, { type: 'score' }>;
}

function withScore(sheet: SheetView, side: number, score: number): SheetView {
  const sides = sheet.sides.map((it, i) => (i === side ? { ...it, score } : it));
  // The server's advice was for the old scores.
  const prompt = sheet.prompt && { ...sheet.prompt, leader: null };
  return { ...sheet, sides, prompt, scored: true };
}

function tapped(sheet: SheetView, tap: Omit<TapView, 'before'>, wipes = false): SheetView {
  const { side, roller, button, points } = tap;
  const before = sheet.sides[side]?.score ?? 0;
  return {
    ...withScore(sheet, side, wipes ? 0 : Math.max(0, before + points)),
    taps: [...sheet.taps, { ...tap, before }],
    tallies: [...sheet.tallies, ...(button && roller !== null ? [{ seat: roller, button }] : [])],
  };
}

function undone(sheet: SheetView, id: string): SheetView {
  const tap = sheet.taps.find((it) => it.tap === id);
  if (!tap) return sheet;
  const tally = sheet.tallies.filter((it) => it.seat === tap.roller && it.button === tap.button);
  return {
    ...withScore(sheet, tap.side, tap.before),
    taps: sheet.taps.filter((it) => it !== tap),
    tallies: sheet.tallies.filter((it) => it !== tally[tally.length - 1]),
  };
}

function paired(sheet: SheetView, partners: number[]): SheetView {
  const sides = against(sheet, partners)
    .sort((a, b) => Math.min(...a) - Math.min(...b))
    .map((seats, side) => ({ seats, score: sheet.sides[side]?.score ?? 0 }));
  return { ...sheet, sides };
}

function changed(sheet: SheetView, change: SheetChange, tap: string, by: string): SheetView {
  switch (change.type) {
    case 'tap': {
      const { side, button, roller = null } = change;
      const { points = 0, wipes } = sheet.buttons.find((it) => it.button === button) ?? {};
      return tapped(sheet, { tap, by, side, button, roller, points }, wipes);
    }
    case 'add': {
      const { side, points } = change;
      return tapped(sheet, { tap, by, side, button: null, roller: null, points });
    }
    case 'undo':
      return undone(sheet, change.tap);
    case 'pair':
      return paired(sheet, [0, change.partner]);
    case 'report': {
      const { winners, points, tallies = sheet.tallies } = change;
      const sides = (winners.length > 1 ? paired(sheet, winners) : sheet).sides.map(
        ({ seats, score }) => ({ seats, score: points?.[seats[0] ?? 0] ?? score }),
      );
      const winner = sides.findIndex(({ seats }) => seats.includes(winners[0] ?? 0));
      return { ...sheet, sides, tallies, winner, scored: sheet.scored || Boolean(points) };
    }
    case 'reopen':
      return { ...sheet, winner: null };
  }
}

/** The sheet as it will stand once the server has heard all that this device has entered. */
export function withPending(sheet: SheetView, pending: Pending[], author: string): SheetView {
  const own = pending.filter(({ action }) => action.round === sheet.round);
  // A view comes before the answer it belongs to, so the first few may be on the sheet already.
  const shown = own.map(({ id }) => sheet.taps.some(({ tap }) => tap === id)).lastIndexOf(true);
  return own.slice(shown + 1).reduce((drawn, { id, action: { change } }) => {
    const heldForHost = drawn.winner !== null && change.type !== 'reopen';
    return heldForHost ? drawn : changed(drawn, change, id, author);
  }, sheet);
}
