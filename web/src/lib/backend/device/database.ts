import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { GuestDetails, GuestId, NewParty } from '../../protocol';
import { BackendError, type DetailsChanges } from '../types';

/** What is stored of a party beside its log. */
export interface Saved {
  id: string;
  /** The secret behind the dice, in hex. */
  seed: string;
  /** For `recoverKeys`. A game from a backup has none. */
  made?: { token: string; kind: NewParty['kind']; at: number };
}

/** A club, whole. It is small, so each change writes all of it. */
export interface SavedClub {
  id: string;
  /** Its organizer's. */
  token: string;
  log: string[];
  details: string;
  /** How many batches of each of its parties it has taken in. */
  parties: Record<string, number>;
}

/** Version 3. The batches are those that a server stores. */
interface Schema extends DBSchema {
  parties: { key: string; value: Saved };
  batches: { key: [party: string, seq: number]; value: string };
  /** By party. Apart from the log, so that they can be erased. */
  details: { key: string; value: Record<GuestId, GuestDetails> };
  clubs: { key: string; value: SavedClub };
}

const STORES = ['parties', 'batches', 'details', 'clubs'] as const;

export type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

export const FULL = new BackendError({
  code: 'storage_full',
  message: 'This device has no room to save the game. Delete some photos or apps, then try again.',
});

export const BLOCKED = new BackendError({
  code: 'storage_blocked',
  message:
    'This browser will not let Bunco save a game. Leave private browsing, or allow cookies and site data, then try again.',
});

const NEWER = new BackendError({
  code: 'storage_newer',
  message: 'Bunco has been updated. Close this page and open it again. Your games are safe.',
});

let database: Promise<IDBPDatabase<Schema>> | undefined;

function forget(): void {
  database?.then(
    (open) => open.close(),
    () => {},
  );
  database = undefined;
}

async function open(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>('bunco', 3, {
    upgrade(found, version): void {
      if (version < 1) {
        found.createObjectStore('parties', { keyPath: 'id' });
        found.createObjectStore('batches');
      }
      if (version < 2) found.createObjectStore('details');
      if (version < 3) found.createObjectStore('clubs', { keyPath: 'id' });
    },
    blocking: forget,
    terminated: forget,
  });
}

async function begin(): Promise<Transaction> {
  const attempt = async (): Promise<Transaction> =>
    (await (database ??= open())).transaction(STORES, 'readwrite');
  try {
    // Safari drops a sleeping page's connection without saying so.
    return await attempt().catch(() => (forget(), attempt()));
  } catch (error) {
    throw refusalFor(error);
  }
}

function refusalFor(error: unknown): BackendError {
  forget();
  const name = error instanceof DOMException ? error.name : '';
  return { QuotaExceededError: FULL, VersionError: NEWER }[name] ?? BLOCKED;
}

/**
 * Runs `work` while no other tab can write, and resolves once all that it wrote is stored. If it
 * fails, none is. `work` may await only the transaction's own requests, or that ends early.
 */
export async function transact<T>(work: (store: Transaction) => Promise<T>): Promise<T> {
  const store = await begin();
  try {
    return (await Promise.all([work(store), store.done]))[0];
  } catch (error) {
    try {
      store.abort();
    } catch {
      // It has ended already.
    }
    // A request says only that it was aborted. The transaction says why.
    throw error instanceof DOMException ? refusalFor(store.error ?? error) : error;
  }
}

export function batchesOf(party: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([party, from], [party, Infinity]);
}

/** A party and its log from batch `from` on, or nothing if it is not here. */
export async function readParty(
  store: Transaction,
  party: string,
  from = 0,
): Promise<{ saved: Saved; log: string[] } | undefined> {
  const [saved, log] = await Promise.all([
    store.objectStore('parties').get(party),
    store.objectStore('batches').getAll(batchesOf(party, from)),
  ]);
  return saved && { saved, log };
}

export async function readDetails(
  store: Transaction,
  party: string,
): Promise<Record<GuestId, GuestDetails>> {
  return (await store.objectStore('details').get(party)) ?? {};
}

export async function changeDetails(
  store: Transaction,
  party: string,
  changes: DetailsChanges,
): Promise<void> {
  const all = Object.entries({ ...(await readDetails(store, party)), ...changes });
  const kept = all.filter((entry): entry is [string, GuestDetails] => entry[1] !== null);
  if (kept.length) await store.objectStore('details').put(Object.fromEntries(kept), party);
  else await store.objectStore('details').delete(party);
}
