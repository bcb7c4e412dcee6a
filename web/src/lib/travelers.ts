import type { View, Who } from './protocol';

/** The fuzzy die, or a prize that travels as it does, in someone's hands. */
export interface Held {
  holder: Who;
  /** Follows her name. */
  caption: string;
  /** Its place among the night's travelers, the fuzzy die being 0. It picks the icon. */
  look: number;
}

export function travelersOf({ room, party }: View): Held[] {
  const first = { holder: room.traveler, caption: `has the ${party.words.traveler}` };
  return [first, ...(room.further_travelers ?? [])].flatMap(({ holder, caption }, look) =>
    holder ? [{ holder, caption, look }] : [],
  );
}

export function heldBy(travelers: readonly Held[], who: Who | undefined): Held[] {
  return travelers.filter(({ holder }) => holder.guest === who?.guest);
}
