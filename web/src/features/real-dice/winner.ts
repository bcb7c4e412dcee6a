// Reads who is winning off a sheet, for a phone with no signal. The sheet says what wins, and
// `tests/sheets.test.ts` holds this to the engine's answers.
import type { Problem, SheetView } from '../../lib/protocol';
import { sideOf } from './seats';

export function reachedGoal({ races, goal, sides }: SheetView): boolean {
  return races && sides.some(({ score }) => score >= goal);
}

/** The side of each roll that wins whatever the scores are; taps first. */
function outrightWinners(sheet: SheetView): number[] {
  const tallied = sheet.tallies.map(({ seat, button }) => ({ side: sideOf(sheet, seat), button }));
  return [...sheet.taps, ...tallied]
    .filter((roll) => sheet.buttons.some(({ button, wins }) => wins && button === roll.button))
    .map(({ side }) => side);
}

/** The side that wins if play stops now, or those that tie. */
export function leadersOf(sheet: SheetView): number[] {
  const outright = sheet.prompt?.leader ?? outrightWinners(sheet)[0];
  if (outright !== undefined) return [outright];
  const best = Math.max(...sheet.sides.map(({ score }) => score));
  return [...sheet.sides.keys()].filter((side) => sheet.sides[side]?.score === best);
}

/** Why the server would query this sheet's winner, if it would. */
export function queryOf(sheet: SheetView): Problem | null {
  const { winner, sides } = sheet;
  if (winner === null || !sheet.scored) return null;
  const theirs = sides[winner]?.score ?? 0;
  const best = Math.max(...sides.filter((_, side) => side !== winner).map(({ score }) => score));
  if (theirs === best && !outrightWinners(sheet).includes(winner)) {
    return { code: 'tied', message: `It is a tie, ${theirs} to ${best}. Roll off to settle it.` };
  }
  return theirs < best && !sheet.winner_may_trail
    ? { code: 'winner_behind', message: `That side is behind, ${theirs} to ${best}.` }
    : null;
}
