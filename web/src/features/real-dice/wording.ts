import type { ButtonView, RollName, SheetView, TapView } from '../../lib/protocol';
import { count, list } from '../../lib/words';
import type { Pending } from './pending';
import { namesOf, sideName } from './seats';

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

/** "+2", or a roll's name. */
export function buttonName({ button, label, points }: ButtonView): string {
  return button === 'one' || button === 'two' ? signed(points) : label.replace(/!$/, '');
}

/** What a tallied roll is called inside a sentence. */
export function rollName(kind: ButtonView): RollName {
  return kind.name ?? { one: buttonName(kind), many: buttonName(kind) };
}

/** What someone did to be tallied for it. */
export function earnedBy({ grabbed }: ButtonView): string {
  return grabbed ? 'grabbed' : 'rolled';
}

/** "+2 for Ann and Rosa", "Bunco for Ann". */
export function tapLine(sheet: SheetView, tap: TapView): string {
  const kind = sheet.buttons.find(({ button }) => button === tap.button);
  const who = tap.roller === null ? sideName(sheet, tap.side) : namesOf(sheet, [tap.roller]);
  return `${kind ? buttonName(kind) : signed(tap.points)} for ${who}`;
}

/** "21 to 12": a side's score against the best of the others. */
export function scoreLine({ sides }: SheetView, side: number): string {
  const others = sides.filter((_, other) => other !== side).map(({ score }) => score);
  return `${sides[side]?.score} to ${Math.max(...others)}`;
}

/** "Ann and Rosa won, 21 to 9". */
export function outcome(sheet: SheetView, winner = sheet.winner): string {
  if (winner === null) return 'No result yet';
  return `${sideName(sheet, winner)} won${sheet.scored ? `, ${scoreLine(sheet, winner)}` : ''}`;
}

/** "Bunco: Ann (2) and Mei", a line for each kind of roll that was tallied. */
export function tallyLines(sheet: SheetView): string[] {
  return sheet.buttons.flatMap((kind) => {
    const rollers = sheet.seats.flatMap((_, seat) => {
      const name = namesOf(sheet, [seat]);
      const { length } = sheet.tallies.filter(
        (it) => it.seat === seat && it.button === kind.button,
      );
      return length === 0 ? [] : length === 1 ? name : `${name} (${length})`;
    });
    return rollers.length ? `${buttonName(kind)}: ${list(rollers)}` : [];
  });
}

/** All that stands on a sheet, as sentences. */
export function sheetSoFar(sheet: SheetView): string {
  const scores = sheet.sides.map(({ score }, side) => `${score} for ${sideName(sheet, side)}`);
  const first = sheet.winner !== null ? outcome(sheet) : sheet.scored && scores.join(', ');
  const lines = [first, ...tallyLines(sheet)].filter(Boolean);
  return `${lines.join('. ') || 'Nothing'}.`;
}

/** "3 taps and the result are". */
export function waitingLine(pending: Pending[]): string {
  const taps = pending.filter(({ action }) => action.change.type !== 'report').length;
  const parts = [taps && count(taps, 'tap'), taps < pending.length && 'the result'];
  const named = parts.filter((part) => typeof part === 'string');
  return `${list(named)} ${taps > 1 || named.length > 1 ? 'are' : 'is'}`.replace(/^t/, 'T');
}
