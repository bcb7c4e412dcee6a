import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { BackendError } from '../types';

/** What is stored of a party beside its log. */
export interface Saved {
  id: string;
  /** The secret behind the dice, in hex. */
  seed: string;
}

/** Version 1. The batches are those that a server stores. */
interface Schema extends DBSchema {
  parties: { key: string; value: Saved };
  batches: { key: [party: string, seq: number]; value: string };
}

const STORES = ['parties', 'batches'] as const;

export type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

export const FULL = new BackendError({
  code: 'storage_full',
  message: 'This device has no room to save the game. Delete some photos or apps, then try again.',
});

const BLOCKED = new BackendError({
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
  return openDB<Schema>('bunco', 1, {
    upgrade(created): void {
      created.createObjectStore('parties', { keyPath: 'id' });
      created.createObjectStore('batches');
    },
    blocking: forget,
    terminated: forget,
  });
}

/**
 * Runs `work` while no other tab can write, and resolves once all that it wrote is stored.
 * `work` may await only the transaction's own requests, or the transaction ends early.
 */
export async function transact<T>(work: (store: Transaction) => Promise<T>): Promise<T> {
  try {
    const store = (await (database ??= open())).transaction(STORES, 'readwrite');
    const working = work(store).catch((error: unknown) => {
      if (!(error instanceof DOMException)) store.abort();
      throw error;
    });
    return (await Promise.all([working, store.done]))[0];
  } catch (error) {
    if (!(error instanceof DOMException || error instanceof ReferenceError)) throw error;
    // Safari drops a sleeping page's connection without saying so.
    forget();
    throw { QuotaExceededError: FULL, VersionError: NEWER }[error.name] ?? BLOCKED;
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
