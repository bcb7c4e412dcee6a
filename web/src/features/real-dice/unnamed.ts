import type { TablePlan, View, Who } from '../../lib/protocol';

/** With a bare head count, players go by numbers until a card is typed in. */
export function isUnnamed({ number }: Who): boolean {
  return number !== undefined;
}

/** The next seats, unless they are for numbers that nobody in the room answers to. */
export function namedSeating({ party, seating = [] }: View): TablePlan[] {
  return party.cards_only && seating.some(({ seats }) => seats.some(isUnnamed)) ? [] : seating;
}
