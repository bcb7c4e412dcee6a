import type { ButtonView, SheetView, TapView } from '../../lib/protocol';

/** The scramble for the dice after a Bunco. */
export interface Scramble {
  /** The button for one grabbed die. */
  kind: ButtonView;
  /** The dice counted so far, oldest first. */
  grabs: TapView[];
  /** How many are not counted yet. */
  left: number;
}

/** Null unless grabbed dice score, and nothing else has been tapped since a Bunco. */
export function scrambleOf({ buttons, taps }: SheetView): Scramble | null {
  const kind = buttons.find(({ after_bunco }) => after_bunco);
  if (!kind?.after_bunco) return null;
  const latest = taps.map(({ button }) => button !== kind.button).lastIndexOf(true);
  if (taps[latest]?.button !== 'bunco') return null;
  const grabs = taps.slice(latest + 1);
  return { kind, grabs, left: Math.max(0, kind.after_bunco - grabs.length) };
}
