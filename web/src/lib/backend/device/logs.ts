import type { DetailsChanges } from '../types';
import {
  batchesOf,
  changeDetails,
  readDetails,
  transact,
  type Saved,
  type Transaction,
} from './database';
import {
  askToPersist,
  checkLog,
  cleanDetails,
  newId,
  peopleListed,
  requireRoomForKeys,
} from './index';
import { tellOfChange } from './live';

export { checkLog, cleanDetails, requireRoomForKeys };

/** A party of this device's, whole. */
export interface Game extends Saved {
  log: string[];
}

/** What became of a game that was brought here, and the id that it has here. */
export interface Placed {
  id: string;
  as: 'added' | 'known' | 'extended' | 'forked';
}

const logOf = (store: Transaction, id: string): Promise<string[]> =>
  store.objectStore('batches').getAll(batchesOf(id));

export function listGames(): Promise<Saved[]> {
  return transact((store) => store.objectStore('parties').getAll());
}

export function readLog(id: string): Promise<string[]> {
  return transact((store) => logOf(store, id));
}

export function storedDetails(id: string): Promise<DetailsChanges> {
  return transact((store) => readDetails(store, id));
}

/** Fills in guests who have no details here, and keeps none for anyone removed. Counts the new. */
export async function mergeDetails(id: string, brought: DetailsChanges): Promise<number> {
  const listed = new Set((await peopleListed(id)).map(String));
  return transact(async (store) => {
    const here = await readDetails(store, id);
    const fresh = Object.entries(brought).filter(
      ([guest, details]) => details && listed.has(guest) && !(guest in here),
    );
    const removed = Object.keys(here).filter((guest) => !listed.has(guest));
    await changeDetails(
      store,
      id,
      Object.fromEntries([...fresh, ...removed.map((guest) => [guest, null])]),
    );
    return fresh.length;
  });
}

function startsWith(log: string[], start: string[]): boolean {
  return start.every((batch, seq) => batch === log[seq]);
}

async function append(store: Transaction, id: string, log: string[], from = 0): Promise<void> {
  const batches = store.objectStore('batches');
  await Promise.all(log.slice(from).map(async (batch, i) => batches.add(batch, [id, from + i])));
}

/** Copies of a game are known by their seed, since a fork has another id on each device. */
async function place(store: Transaction, here: Saved[], { id, seed, log }: Game): Promise<Placed> {
  const copies = await Promise.all(
    here
      .filter((saved) => saved.seed === seed)
      .sort((a, b) => Number(b.id === id) - Number(a.id === id))
      .map(async (saved) => ({ id: saved.id, log: await logOf(store, saved.id) })),
  );
  const ahead = copies.find((copy) => startsWith(copy.log, log));
  if (ahead) return { id: ahead.id, as: 'known' };
  const behind = copies.find((copy) => startsWith(log, copy.log));
  if (behind) {
    await append(store, behind.id, log, behind.log.length);
    return { id: behind.id, as: 'extended' };
  }
  const saved = { id: here.some((other) => other.id === id) ? newId() : id, seed };
  await store.objectStore('parties').add(saved);
  await append(store, saved.id, log);
  here.push(saved);
  return { id: saved.id, as: copies.length ? 'forked' : 'added' };
}

/** Stores all of these checked games or none, and changes no batch that is here. Keyed by old id. */
export async function mergeGames(games: Game[]): Promise<Map<string, Placed>> {
  const placed = new Map<string, Placed>();
  await transact(async (store) => {
    const here = await store.objectStore('parties').getAll();
    for (const game of games) placed.set(game.id, await place(store, here, game));
  });
  for (const { id, as } of placed.values()) {
    if (as !== 'extended') continue;
    tellOfChange(id);
    // Someone may have been removed in the batches that came.
    await mergeDetails(id, {});
  }
  askToPersist();
  return placed;
}
