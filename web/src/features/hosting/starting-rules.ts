import type { RulesDraft } from '../../lib/protocol';
import { noSmallChange } from '../prizes/rounded';

/** What a new party plays by. Rules of her own stand, with whole dollars if she always rounded. */
export function startingRules(own: RulesDraft | undefined): RulesDraft {
  if (!own) return { round_to: 1, tied_places: 'pool' };
  return noSmallChange.read() ? { round_to: 1, ...own } : own;
}
