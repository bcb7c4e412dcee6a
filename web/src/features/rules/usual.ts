import type { RulesDraft } from '../../lib/protocol';

export const USUAL: RulesDraft = { preset: 'classic' };
