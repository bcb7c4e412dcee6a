// What the learning pages ask the server, which alone knows the rules.
import { api } from '../../../lib/api';
import type {
  CasinoOdds,
  CheckedRules,
  Odds,
  PresetView,
  RulesJson,
  ScoredRoll,
} from '../../../lib/protocol';

/** The rules that the prose describes. */
export const USUAL: RulesJson = { preset: 'classic' };

export const presets = (): Promise<PresetView[]> => api('/presets');

export const casinoOdds = (): Promise<CasinoOdds> => api('/odds/casino');

export const checked = (json: RulesJson, players?: number): Promise<CheckedRules> =>
  api(players ? `/rules?players=${players}` : '/rules', { json });

export const odds = (json: RulesJson, target = 1): Promise<Odds> =>
  api(`/odds?target=${target}`, { json });

export async function scoring(target: number): Promise<{ target: number; rolls: ScoredRoll[] }> {
  return { target, rolls: await api(`/rules/rolls?target=${target}`, { json: USUAL }) };
}
