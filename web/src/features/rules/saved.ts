import type { RulesDraft } from '../../lib/protocol';
import { fields, stored } from '../../lib/storage';

/** The house rules last used on this device. The server checks them whenever they are sent. */
export const savedRules = stored('house-rules', (found) =>
  Object.keys(fields(found)).length > 0 ? (found as RulesDraft) : undefined,
);
