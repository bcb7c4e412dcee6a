import {
  backend,
  HAS_SERVER,
  isOnDevice,
  keepOffline,
  playsOffline,
  problemOf,
} from '../../lib/backend';
import type { Connection } from '../../lib/connection.svelte';
import { forgetKeys, keysFor, randomToken } from '../../lib/keys';
import type { NewParty, Phase, RulesDraft } from '../../lib/protocol';
import { router } from '../../lib/router.svelte';
import { fields, stored } from '../../lib/storage';
import { toast } from '../../lib/toast.svelte';
import { forgetList } from './guest-list/kept';
import { forgetSetUp } from './last-known';
import { startingRules } from './starting-rules';

interface HostedParty {
  party: string;
  /** Empty for a party on this device. */
  code: string;
  /** When play began, and until then when this browser first opened it. */
  since: number;
  finished: boolean;
  /** It is still in its lobby. */
  waiting?: boolean;
  /** The party whose rules and guest list it was made from. */
  follows?: string;
  /** The party on a server that this one was run in place of. */
  replaces?: string;
  linkSaved?: boolean;
  /** The club whose night it is. */
  club?: string;
}

/** Two years of monthly nights. Those on this device all stay, since no link leads to them. */
const REMEMBERED = 24;

/** The parties hosted from this browser, newest first. */
export const hosted = stored('hosted', (found): HostedParty[] =>
  (Array.isArray(found) ? found : []).flatMap((entry: unknown) => {
    const { party, code, since, finished, waiting, follows, replaces, linkSaved, club } =
      fields(entry);
    if (typeof party !== 'string' || typeof code !== 'string') return [];
    return {
      party,
      code,
      since: Number(since) || 0,
      finished: finished === true,
      waiting: waiting === true,
      follows: typeof follows === 'string' ? follows : undefined,
      replaces: typeof replaces === 'string' ? replaces : undefined,
      linkSaved: linkSaved === true,
      club: typeof club === 'string' ? club : undefined,
    };
  }),
);

export function hostedParty(party: string): HostedParty | undefined {
  return hosted.read().find((entry) => entry.party === party);
}

export function partyAfter(party: string): HostedParty | undefined {
  return hosted.read().find(({ follows }) => follows === party);
}

/** A finished one is no longer tonight's game. */
export function partyInsteadOf(party: string): HostedParty | undefined {
  return hosted.read().find(({ replaces, finished }) => replaces === party && !finished);
}

function note(party: string, changes: Partial<HostedParty>): void {
  const parties = hosted.read();
  const known = parties.find((entry) => entry.party === party);
  if (known) Object.assign(known, changes);
  else parties.unshift({ party, code: '', since: Date.now(), finished: false, ...changes });
  hosted.write(parties.filter((entry, i) => i < REMEMBERED || isOnDevice(entry.party)));
}

export function rememberParty(party: string, code: string, phase: Phase): void {
  keepOffline();
  const waiting = phase === 'lobby';
  if (!waiting && hostedParty(party)?.waiting) note(party, { since: Date.now() });
  note(party, { code, waiting, finished: phase === 'finished' });
}

export function noteLinkSaved(party: string): void {
  note(party, { linkSaved: true });
}

export function noteClub(party: string, club: string): void {
  note(party, { club });
}

export function forgetParty(party: string): void {
  hosted.write(hosted.read().filter((entry) => entry.party !== party));
  forgetSetUp(party);
  forgetList(party);
}

export function hostToken({ keys }: Connection): string {
  return keys.hostToken ?? keys.token;
}

let opening = false;

/** Makes a party and opens its lobby. While one is being made, it does nothing. */
async function open(
  json: NewParty,
  { onDevice, ...origin }: { onDevice?: boolean; follows?: string; replaces?: string } = {},
): Promise<string | undefined> {
  if (opening) return;
  opening = true;
  try {
    const { party, code } = await backend.createParty(json, { onDevice });
    note(party, { code: code ?? '', waiting: true, ...origin });
    router.go(code ? `/${code}` : `/party/${party}`);
    keysFor(party, { token: json.token });
    return party;
  } finally {
    opening = false;
  }
}

function complain(error: unknown): undefined {
  toast(problemOf(error).message);
}

/** Makes a party and opens its lobby. If no server answers, `instead` can offer this device. */
export async function hostParty(
  kind: 'online' | 'real_dice',
  rules: RulesDraft | undefined,
  instead: () => void,
): Promise<void> {
  await open({ kind, token: randomToken(), rules: startingRules(rules) }).catch(
    (error: unknown) => {
      const isSilent = ['unreachable', 'unavailable'].includes(problemOf(error).code);
      if (HAS_SERVER && playsOffline() && isSilent) instead();
      else complain(error);
    },
  );
}

/** Makes a night with real dice on this device, opens its lobby, and gives its id. */
export function hostOnDevice(rules?: RulesDraft, replaces?: string): Promise<string | undefined> {
  const json: NewParty = { kind: 'real_dice', token: randomToken(), rules: startingRules(rules) };
  return open(json, { onDevice: true, replaces }).catch(complain);
}

/** Opens the party that follows this one, with its rules and guest list. It is made only once. */
export async function hostAgain(party: string, host_token: string): Promise<void> {
  const next = partyAfter(party);
  if (next) return router.go(`/party/${next.party}`);
  try {
    await open({ kind: 'again', token: randomToken(), party, host_token }, { follows: party });
  } catch (error) {
    const { code, message } = problemOf(error);
    const gone = code === 'not_found';
    toast(gone ? 'The last party has been deleted, so its guest list is gone.' : message);
  }
}

export async function deleteParty(connection: Connection): Promise<void> {
  const { party } = connection;
  try {
    await backend.deleteParty(party, hostToken(connection));
  } catch (error) {
    return toast(problemOf(error).message);
  }
  const club = hostedParty(party)?.club;
  forgetParty(party);
  forgetKeys(party);
  router.go(club ? `/club/${club}` : '/host', { replace: true });
  toast('The party has been deleted.');
}
