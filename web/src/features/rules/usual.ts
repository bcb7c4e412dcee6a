import type { RulesDraft } from '../../lib/protocol';

export const USUAL: RulesDraft = { preset: 'classic' };
export const USUAL_PLAYERS = 12;

/** The preset's name, if the rules are just that preset. */
export function presetOf(rules: RulesDraft): string | undefined {
  return (Object.keys(rules).length === 1 && rules.preset) || undefined;
}

/** Rules with the keys that are left out while they have their default. */
export function inFull(rules: RulesDraft): RulesDraft {
  const money = { keep_each: 0, kept_for: '', round_to: 0, tied_places: 'pass_down' } as const;
  return { ...money, snatch: 0, words: {}, ...rules };
}
