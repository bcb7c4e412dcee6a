// What the learning pages ask the server, which alone knows the rules.
import { backend } from '../../../lib/backend';
import type { ScoredRoll } from '../../../lib/protocol';
import { USUAL } from '../../../features/rules/usual';

export async function scoring(target: number): Promise<{ target: number; rolls: ScoredRoll[] }> {
  return { target, rolls: await backend.scoredRolls(USUAL, target) };
}
