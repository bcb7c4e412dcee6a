import { backend, problemOf } from '../../lib/backend';
import type { Connection } from '../../lib/connection.svelte';
import { forgetKeys, keysFor, randomToken } from '../../lib/keys';
import type { NewParty, RulesDraft } from '../../lib/protocol';
import { router } from '../../lib/router.svelte';
import { fields, stored } from '../../lib/storage';
import { toast } from '../../lib/toast.svelte';

interface HostedParty {
  party: string;
  code: string;
  /** When this browser first opened it. */
  since: number;
  finished: boolean;
}

/** Two years of monthly nights. */
const REMEMBERED = 24;

/** The parties hosted from this browser, newest first. */
export const hosted = stored('hosted', (found): HostedParty[] =>
  (Array.isArray(found) ? found : []).flatMap((entry: unknown) => {
    const { party, code, since, finished } = fields(entry);
    const whole = typeof party === 'string' && typeof code === 'string';
    return whole ? [{ party, code, since: Number(since) || 0, finished: finished === true }] : [];
  }),
);

export function rememberParty(party: string, code: string, finished: boolean): void {
  const parties = hosted.read();
  const known = parties.find((entry) => entry.party === party);
  if (known) known.finished = finished;
  else parties.unshift({ party, code, since: Date.now(), finished });
  hosted.write(parties.slice(0, REMEMBERED));
}

export function hostToken({ keys }: Connection): string {
  return keys.hostToken ?? keys.token;
}

let opening = false;

async function open(json: NewParty): Promise<void> {
  if (opening) return;
  opening = true;
  try {
    const { party, code } = await backend.createParty(json);
    router.go(`/${code}`);
    keysFor(party, { token: json.token });
  } catch (error) {
    toast(problemOf(error).message);
  } finally {
    opening = false;
  }
}

/** Makes a party and opens its lobby. */
export function hostParty(kind: 'online' | 'real_dice', rules?: RulesDraft): Promise<void> {
  return open({ kind, token: randomToken(), rules });
}

/** Makes a party with this one's rules and guest list, and opens its lobby. */
export function hostAgain(connection: Connection): Promise<void> {
  const { party } = connection;
  return open({ kind: 'again', token: randomToken(), party, host_token: hostToken(connection) });
}

export async function deleteParty(connection: Connection): Promise<void> {
  const { party } = connection;
  try {
    await backend.deleteParty(party, hostToken(connection));
  } catch (error) {
    return toast(problemOf(error).message);
  }
  hosted.write(hosted.read().filter((entry) => entry.party !== party));
  forgetKeys(party);
  router.go('/host', { replace: true });
  toast('The party has been deleted.');
}
