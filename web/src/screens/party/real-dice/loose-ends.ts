import type { View } from '../../../lib/protocol';
import { hersToName } from '../../../features/prizes/naming';

/** Whether the prizes could still go to the wrong people. */
export function hasLooseEnds(view: View): boolean {
  const { desk, party } = view;
  if (!desk) return true;
  if (hersToName(view).some(({ named }) => !named)) return true;
  const noCards = party.cards_only && desk.cards.length === 0;
  return noCards || desk.late.length + desk.missing.length > 0 || desk.traveler_question !== null;
}
