import type { PrizeToName } from '../../lib/protocol';
import { names } from '../../lib/words';

/** Whether only the host can be sure of its winners. */
export const isHers = ({ hosts_choice, doubt }: PrizeToName): boolean =>
  hosts_choice || doubt !== null;

/** Whether it has been read out with no winner, for want of her choice. */
export const wentUnchosen = ({ hosts_choice, named, winners }: PrizeToName): boolean =>
  hosts_choice && !named && winners !== null;

/** Who has a prize so far, and on whose word. */
export function standing({ winners, named, hosts_choice, doubt }: PrizeToName): string {
  const who = names(winners ?? []) || 'Nobody';
  if (named) return `${who}, named by the host`;
  if (hosts_choice) return 'Yours to choose. Unless you do, nobody wins it.';
  if (winners) return `${who}, by the rules${doubt ? `. ${doubt}` : ''}`;
  return doubt ?? 'Goes by the rules';
}
