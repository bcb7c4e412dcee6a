import { fields, stored, type Stored } from './storage';

/** What this device holds for one party. */
export interface Keys {
  token: string;
  /** From a host's link, when the party was made on another device. */
  hostToken?: string;
  /** From a table's sign. It stays in the page's address, and is not kept with the others. */
  tableToken?: string;
  /** From a volunteer's link, and likewise. */
  volunteerToken?: string;
  code?: string;
}

/** Random letters and digits. Unlike `randomUUID`, this works over plain HTTP. */
export function randomToken(bytes = 20): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function token(found: unknown): string | undefined {
  return typeof found === 'string' && /^[a-z\d]{32,64}$/i.test(found) ? found : undefined;
}

export function keyring(party: string): Stored<Partial<Keys>> {
  return stored(`party.${party}`, (found) => {
    // Where storage is blocked, the history entry carries the keys through a reload.
    const keys = fields(token(fields(found).token) ? found : fields(history.state)[party]);
    return {
      token: token(keys.token),
      hostToken: token(keys.hostToken),
      code: typeof keys.code === 'string' ? keys.code : undefined,
    };
  });
}

/** This device's keys for a party, with `changes` saved into them. A first visit makes a token. */
export function keysFor(party: string, changes: Partial<Keys> = {}): Keys {
  const ring = keyring(party);
  const held = ring.read();
  const keys = {
    token: changes.token ?? held.token ?? randomToken(),
    hostToken: token(changes.hostToken) ?? held.hostToken,
    code: changes.code ?? held.code,
  };
  ring.write(keys);
  history.replaceState({ ...fields(history.state), [party]: keys }, '');
  return keys;
}

export function forgetKeys(party: string): void {
  keyring(party).clear();
}
