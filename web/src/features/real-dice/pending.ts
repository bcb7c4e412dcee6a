// Draws what a phone has entered before the server has heard it. `tests/sheets.test.ts` holds this
// to the engine's answers.
import type { Waiting } from '../../lib/outbox.svelte';
import type {
  Action,
  ButtonView,
  Report,
  SheetChange,
  SheetView,
  TapView,
} from '../../lib/protocol';
import { against, sideOf } from './seats';

/** A change to a score sheet that the server has not answered yet. */
export type Pending = Waiting<Extract<Action, { type: 'score' }>>;

function withScore(sheet: SheetView, side: number, score: number): SheetView {
  const sides = sheet.sides.map((it, i) => (i === side ? { ...it, score } : it));
  // The server's advice was for the old scores.
  const prompt = sheet.prompt && { ...sheet.prompt, leader: null };
  return { ...sheet, sides, prompt, scored: true };
}

type Tap = Omit<TapView, 'before' | 'superseded'>;

function tapped(sheet: SheetView, tap: Tap, kind?: ButtonView): SheetView {
  const { side, roller: seat, points } = tap;
  const before = sheet.sides[side]?.score ?? 0;
  const tally = kind?.personal && seat !== null ? [{ seat, button: kind.button }] : [];
  return {
    ...withScore(sheet, side, kind?.wipes ? 0 : Math.max(0, before + points)),
    taps: [...sheet.taps, { ...tap, before, superseded: false }],
    tallies: [...sheet.tallies, ...tally],
  };
}

/** Right for a side's latest tap, which is the only one that a phone offers to undo. */
function undone(sheet: SheetView, id: string): SheetView {
  const tap = sheet.taps.find((it) => it.tap === id);
  if (!tap) return sheet;
  const taps = sheet.taps.filter((it) => it !== tap);
  const tally = sheet.tallies.filter((it) => it.seat === tap.roller && it.button === tap.button);
  return {
    ...(tap.superseded ? sheet : withScore(sheet, tap.side, tap.before)),
    taps,
    tallies: sheet.tallies.filter((it) => it !== tally[tally.length - 1]),
    scored: sheet.points_reported || taps.length > 0,
  };
}

function paired(sheet: SheetView, partners: number[]): SheetView {
  const sides = against(
    sheet,
    [...partners].sort((a, b) => a - b),
  )
    .sort((a, b) => Math.min(...a) - Math.min(...b))
    .map((seats, side) => ({ seats, score: sheet.sides[side]?.score ?? 0 }));
  return { ...sheet, sides };
}

/** The sheet as this report would leave it. */
export function reported(sheet: SheetView, report: Report): SheetView {
  const { winners, points, tallies = sheet.tallies } = report;
  const seated = winners.length > 1 ? paired(sheet, winners) : sheet;
  const won = { ...seated, tallies, winner: sideOf(seated, winners[0] ?? 0) };
  const sides = won.sides.map(({ seats }) => ({ seats, score: points?.[seats[0] ?? 0] ?? 0 }));
  const same = sheet.scored && sides.every(({ score }, i) => score === won.sides[i]?.score);
  if (!points || same) return won;
  const taps = sheet.taps.map((tap) => ({ ...tap, superseded: true }));
  return { ...won, sides, taps, scored: true, points_reported: true };
}

function changed(sheet: SheetView, change: SheetChange, tap: string, by: string): SheetView {
  switch (change.type) {
    case 'tap': {
      const { side, button, roller = null } = change;
      const kind = sheet.buttons.find((it) => it.button === button);
      return tapped(sheet, { tap, by, side, button, roller, points: kind?.points ?? 0 }, kind);
    }
    case 'add': {
      const { side, points } = change;
      return tapped(sheet, { tap, by, side, button: null, roller: null, points });
    }
    case 'undo':
      return undone(sheet, change.tap);
    case 'pair':
      return paired(sheet, [0, change.partner]);
    case 'report':
      return reported(sheet, change);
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
    const heldForHost = drawn.winner !== null && !['reopen', 'report'].includes(change.type);
    return heldForHost ? drawn : changed(drawn, change, id, author);
  }, sheet);
}
