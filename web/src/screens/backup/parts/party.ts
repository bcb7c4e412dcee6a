import { isOnDevice } from '../../../lib/backend';
import type { Keys } from '../../../lib/keys';
import { fields, stored } from '../../../lib/storage';
import type { Visit } from '../../../lib/visits.svelte';
import type { SeenNight } from '../../../lib/seen-dice.svelte';
import type { hostedParty } from '../../../features/hosting/parties';

/** All that a browser holds of one game or party, apart from a log. */
export interface Held {
  party: string;
  /** The origin of its server. None if it lives on the device. */
  server?: string;
  keys: Keys;
  visit?: Visit;
  hosted?: ReturnType<typeof hostedParty>;
  dice?: SeenNight;
  /** It is the game that Keep score goes back to. */
  scoring?: boolean;
}

/** Each list checks its own lines as it reads them, so only what makes a link is checked here. */
export function isHeld(found: unknown): found is Held {
  const { party, server, keys } = fields(found);
  const { token, hostToken = token } = fields(keys);
  const matches = (text: unknown, form: RegExp): text is string =>
    typeof text === 'string' && form.test(text);
  return (
    matches(party, /^[\w-]{1,64}$/) &&
    [token, hostToken].every((key) => matches(key, /^[a-z\d]{32,64}$/i)) &&
    (isOnDevice(party) ? server === undefined : matches(server, /^https?:\/\/[\w.:[\]-]+$/))
  );
}

/** Whether she made it, or has its host's link. */
export function isHers({ party, keys, visit, hosted, scoring }: Held): boolean {
  return Boolean(isOnDevice(party) || keys.hostToken || hosted || visit?.solo || scoring);
}

export const ownerToken = ({ keys }: Held): string => keys.hostToken ?? keys.token;

/** Parties on other servers. They are shown as links, and go into the next backup. */
export const elsewhere = stored('elsewhere', (found) =>
  Array.isArray(found) ? found.filter(isHeld) : [],
);

/** A guest gets the party's own link, where she can ask for her seat. */
export function linkTo(held: Held): string {
  const { server, party } = held;
  const page = `${server}/party/${party}`;
  return isHers(held) ? `${page}#${ownerToken(held)}` : page;
}
