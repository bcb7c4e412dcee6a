import type { CheckedRules, PresetView, RulesJson } from '../../lib/protocol';

export const USUAL: RulesJson = { preset: 'classic' };

export const presets = (): Promise<PresetView[]> => api('/presets');

/** What the server makes of some rules, or a file of them, with its sums for that many players. */
export function checkRules(rules: RulesJson | File, players = 0): Promise<CheckedRules> {
  const path = players < 2 ? '/rules' : `/rules?players=${players}`;
  return api(path, rules instanceof File ? { body: rules } : { json: rules });
}
