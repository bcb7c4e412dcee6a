import { backend, problemOf } from '../../lib/backend';
import { forgetKeys, keysFor, randomToken } from '../../lib/keys';
import type { NewParty, RulesDraft, Speed } from '../../lib/protocol';
import { router } from '../../lib/router.svelte';
import { fields, oneOf, stored } from '../../lib/storage';
import { toast } from '../../lib/toast.svelte';

export const speed = stored('speed', (found): Speed => oneOf(found, ['normal', 'relaxed', 'fast']));

/** The latest game against the computer in this browser. */
export const lastGame = stored('last-game', (found) => {
  const { party, finished } = fields(found);
  return typeof party === 'string' ? { party, finished: finished === true } : null;
});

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
    const last = lastGame.read();
    if (last) forgetKeys(last.party);
    lastGame.write({ party, finished: false });
    router.go(`/party/${party}`, { replace: router.path !== '/' });
    keysFor(party, { token });
  } catch (error) {
    toast(problemOf(error).message);
  } finally {
    starting = false;
  }
}
