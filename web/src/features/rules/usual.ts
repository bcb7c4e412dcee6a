import type { RulesJson } from '../../lib/protocol';

export const USUAL: RulesJson = { preset: 'classic' };
