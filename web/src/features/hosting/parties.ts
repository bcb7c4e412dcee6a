import { backend, problemOf } from '../../lib/backend';
import type { Connection } from '../../lib/connection.svelte';
import { forgetKeys, keysFor, randomToken } from '../../lib/keys';
import type { NewParty, Phase, RulesDraft } from '../../lib/protocol';
import { router } from '../../lib/router.svelte';
import { fields, stored } from '../../lib/storage';
import { toast } from '../../lib/toast.svelte';

interface HostedParty {
  party: string;
  code: string;
  /** When play began, and until then when this browser first opened it. */
  since: number;
  finished: boolean;
  /** It is still in its lobby. */
  waiting?: boolean;
  /** The party whose rules and guest list it was made from. */
  follows?: string;
  linkSaved?: boolean;
}

/** Two years of monthly nights. */
const REMEMBERED = 24;

/** The parties hosted from this browser, newest first. */
export const hosted = stored('hosted', (found): HostedParty[] =>
  (Array.isArray(found) ? found : []).flatMap((entry: unknown) => {
    const { party, code, since, finished, waiting, follows, linkSaved } = fields(entry);
    if (typeof party !== 'string' || typeof code !== 'string') return [];
    return {
      party,
      code,
      since: Number(since) || 0,
      finished: finished === true,
      waiting: waiting === true,
      follows: typeof follows === 'string' ? follows : undefined,
      linkSaved: linkSaved === true,
    };
  }),
);

export function hostedParty(party: string): HostedParty | undefined {
  return hosted.read().find((entry) => entry.party === party);
}

export function partyAfter(party: string): HostedParty | undefined {
  return hosted.read().find(({ follows }) => follows === party);
}

function note(party: string, changes: Partial<HostedParty>): void {
  const parties = hosted.read();
  const known = parties.find((entry) => entry.party === party);
  if (known) Object.assign(known, changes);
  else parties.unshift({ party, code: '', since: Date.now(), finished: false, ...changes });
  hosted.write(parties.slice(0, REMEMBERED));
}

export function rememberParty(party: string, code: string, phase: Phase): void {
  const waiting = phase === 'lobby';
  if (!waiting && hostedParty(party)?.waiting) note(party, { since: Date.now() });
  note(party, { code, waiting, finished: phase === 'finished' });
}

export function noteLinkSaved(party: string): void {
  note(party, { linkSaved: true });
}

export function forgetParty(party: string): void {
  hosted.write(hosted.read().filter((entry) => entry.party !== party));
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
    if (code && json.kind === 'again') note(party, { code, waiting: true, follows: json.party });
    router.go(`/${code}`);
    keysFor(party, { token: json.token });
  } catch (error) {
    const { code, message } = problemOf(error);
    const gone = code === 'not_found' && json.kind === 'again';
    toast(gone ? 'The last party has been deleted, so its guest list is gone.' : message);
  } finally {
    opening = false;
  }
}

/** Makes a party and opens its lobby. */
export function hostParty(kind: 'online' | 'real_dice', rules?: RulesDraft): Promise<void> {
  return open({ kind, token: randomToken(), rules });
}

/** Opens the party that follows this one, with its rules and guest list. It is made only once. */
export async function hostAgain(party: string, host_token: string): Promise<void> {
  const next = partyAfter(party);
  if (next) router.go(`/party/${next.party}`);
  else await open({ kind: 'again', token: randomToken(), party, host_token });
}

export async function deleteParty(connection: Connection): Promise<void> {
  const { party } = connection;
  try {
    await backend.deleteParty(party, hostToken(connection));
  } catch (error) {
    return toast(problemOf(error).message);
  }
  forgetParty(party);
  forgetKeys(party);
  router.go('/host', { replace: true });
  toast('The party has been deleted.');
}
