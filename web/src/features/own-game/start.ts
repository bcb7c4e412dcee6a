import { backend, problemOf } from '../../lib/backend';
import { keysFor, randomToken } from '../../lib/keys';
import type { NewParty, RulesDraft, Speed } from '../../lib/protocol';
import { router } from '../../lib/router.svelte';
import { oneOf, stored } from '../../lib/storage';
import { toast } from '../../lib/toast.svelte';
import { rival } from './opponents';

export const speed = stored('speed', (found): Speed => oneOf(found, ['normal', 'relaxed', 'fast']));

let starting = false;

async function start(game: (token: string, speed: Speed) => NewParty): Promise<void> {
  if (starting) return;
  starting = true;
  const token = randomToken();
  try {
    const { party } = await backend.createParty(game(token, speed.read()));
    // Back does not lead through every rematch.
    router.go(`/party/${party}`, { replace: router.path.startsWith('/party/') });
    keysFor(party, { token });
  } catch (error) {
    toast(problemOf(error).message);
  } finally {
    starting = false;
  }
}

/** Starts a game and opens it. With one computer and no rules, it is the standard game. */
export function playComputer(
  computers: string[],
  rules?: RulesDraft,
  players = computers.length + 1,
): Promise<void> {
  if (players === 2) rival.write(computers[0] ?? '');
  return start((token, speed) => ({ kind: 'solo', token, speed, players, computers, rules }));
}

/** With no rules, it is the short game. */
export function playTogether(
  people: string[],
  computers: string[],
  rules?: RulesDraft,
): Promise<void> {
  return start((token, speed) => ({ kind: 'together', token, speed, people, computers, rules }));
}
