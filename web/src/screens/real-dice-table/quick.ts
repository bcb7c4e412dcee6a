import { backend } from '../../lib/backend';
import { keysFor, randomToken } from '../../lib/keys';
import type { NewParty } from '../../lib/protocol';
import { router } from '../../lib/router.svelte';
import { openGame } from './saved';

/** Opens the quick scorer's game, or a new one if there is none. */
export async function openScorer(): Promise<void> {
  const open = openGame.read();
  if (open) return router.go(`/table/${open}`, { replace: true });
  const token = randomToken();
  const json: NewParty = { kind: 'quick_scorer', token };
  const { party } = await backend.createParty(json);
  openGame.write(party);
  router.go(`/table/${party}`, { replace: true });
  keysFor(party, { token });
}
