import { backend, problemOf } from '../../lib/backend';
import { keysFor, randomToken } from '../../lib/keys';
import type { NewParty, RulesDraft, Speed } from '../../lib/protocol';
import { router } from '../../lib/router.svelte';
import { oneOf, stored } from '../../lib/storage';
import { toast } from '../../lib/toast.svelte';

export const speed = stored('speed', (found): Speed => oneOf(found, ['normal', 'relaxed', 'fast']));

let starting = false;

/** Starts a game against the computer and opens it. With no choices, it is the standard game. */
export async function startGame(
  choices: { rules?: RulesDraft; players?: number } = {},
): Promise<void> {
  if (starting) return;
  starting = true;
  const token = randomToken();
  const json: NewParty = { kind: 'solo', token, speed: speed.read(), ...choices };
  try {
    const { party } = await backend.createParty(json);
    router.go(`/party/${party}`, { replace: router.path !== '/' });
    keysFor(party, { token });
  } catch (error) {
    toast(problemOf(error).message);
  } finally {
    starting = false;
  }
}
