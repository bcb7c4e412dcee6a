import type { View } from '../../../lib/protocol';

/** Whether the prizes could still go to the wrong people. */
export function hasLooseEnds({ desk, party }: View): boolean {
  if (!desk) return true;
  const noCards = party.cards_only && desk.cards.length === 0;
  return noCards || desk.late.length + desk.missing.length > 0 || desk.traveler_question !== null;
}
