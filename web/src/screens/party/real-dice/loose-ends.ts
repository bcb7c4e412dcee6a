import type { View } from '../../../lib/protocol';
import { isHers } from '../../../features/prizes/naming';

/** Whether the prizes could still go to the wrong people. */
export function hasLooseEnds(view: View): boolean {
  const { desk, party } = view;
  if (!desk) return true;
  if (desk.prizes.some((prize) => isHers(prize) && !prize.named)) return true;
  const noCards = party.cards_only && desk.cards.length === 0;
  return noCards || desk.late.length + desk.missing.length > 0 || desk.traveler_question !== null;
}
