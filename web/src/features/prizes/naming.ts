import type { PrizeToName, View } from '../../lib/protocol';
import { names } from '../../lib/words';

/** The prizes whose winners only the host knows. */
export function hersToName({ desk }: View): PrizeToName[] {
  return desk?.prizes.filter(({ hosts_choice, unknown }) => hosts_choice || unknown) ?? [];
}

/** Who has a prize so far, and on whose word. */
export function standing({ winners, named, hosts_choice, unknown }: PrizeToName): string {
  const who = names(winners ?? []) || 'Nobody';
  if (named) return `${who}, named by the host`;
  if (hosts_choice) return 'Yours to choose. Unless you do, nobody wins it.';
  if (winners) return `${who}, by the rules`;
  return unknown ? 'Score cards don’t show who rolled it last. Ask the room.' : 'Goes by the rules';
}
