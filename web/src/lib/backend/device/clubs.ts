import clubModule from 'wasm:club';
import type { ClubView } from '../../club-protocol';
import type { NightOutcome } from '../../protocol';
import type { ClubHome } from '../clubs';
import { problemOf } from '../types';
import type { ClubWorker } from './club.worker';
import { batchesOf, transact, type SavedClub } from './database';
import { ask, askToPersist, newId, plain, requireRoomForKeys } from './index';
import { unwrap } from './module';
import { Thread } from './thread';

const clubs = new Thread<ClubWorker>(
  () => new Worker(new URL('./club.worker.ts', import.meta.url)),
  clubModule,
);

const outcome = (party: string): Promise<NightOutcome | null> => ask(party, 'outcome');

export const listClubs = (): Promise<SavedClub[]> =>
  transact((store) => store.objectStore('clubs').getAll());

const isPassing = (error: unknown): boolean =>
  /^(unreachable|storage_)/.test(problemOf(error).code);

/** Takes in the results of any of a club's parties that have changed. */
async function catchUp(id: string): Promise<void> {
  const unread = await transact(async (store) => {
    const followed = Object.entries((await store.objectStore('clubs').get(id))?.parties ?? {});
    const batches = store.objectStore('batches');
    const lengths = await Promise.all(followed.map(([party]) => batches.count(batchesOf(party))));
    return followed.flatMap(([party, read], i) => {
      const length = lengths[i] ?? 0;
      return length && length <= read ? [] : [{ party, length }];
    });
  });
  for (const { party, length } of unread) {
    const takeIn = async (found: NightOutcome | null): Promise<void> =>
      unwrap(await clubs.use((worker) => worker.takeIn(id, party, length, found)));
    try {
      await takeIn(length ? await outcome(party) : null);
    } catch (error) {
      if (isPassing(error)) throw error;
      // Trying again would not help until the party changes.
      if (length) await takeIn(null);
    }
  }
}

/** Comes before a party is deleted, so that its club has its own copy. */
export async function copyResults(party: string): Promise<void> {
  for (const { id, parties } of await listClubs()) {
    if (!(party in parties)) continue;
    await catchUp(id).catch((error: unknown) => {
      // A club that cannot be read will not take the night later either.
      if (isPassing(error)) throw error;
    });
  }
}

/** Refuses a club that cannot be replayed to its end. */
export async function checkClub(club: SavedClub): Promise<ClubView> {
  return unwrap(await clubs.use((worker) => worker.check(club)));
}

const startsWith = (log: string[], start: string[]): boolean =>
  start.every((batch, seq) => batch === log[seq]);

/** Stores a checked club from a backup, and changes no batch that is here. Gives its id if it did. */
export function mergeClub(club: SavedClub): Promise<string | undefined> {
  return transact(async (transaction) => {
    const store = transaction.objectStore('clubs');
    const here = await store.getAll();
    const copies = here.filter(({ token }) => token === club.token);
    if (copies.some(({ log }) => startsWith(log, club.log))) return undefined;
    const behind = copies.find(({ log }) => startsWith(club.log, log));
    const id = behind?.id ?? (here.some(({ id }) => id === club.id) ? newId() : club.id);
    await store.put({ ...club, id });
    return id;
  });
}

async function made(make: (id: string) => Promise<void>): Promise<{ club: string }> {
  requireRoomForKeys();
  const club = newId();
  await make(club);
  askToPersist();
  return { club };
}

/** Clubs in this browser. Whoever holds the device is the organizer, so no token is asked for. */
export const deviceClubs: ClubHome = {
  create: (club) =>
    made(async (id) => unwrap(await clubs.use((worker) => worker.create(id, plain(club))))),
  openFile: (file, token) =>
    made(async (id) => unwrap(await clubs.use((worker) => worker.openFile(id, token, file)))),
  async view(club) {
    // A full phone must not stop her from seeing the next date.
    await catchUp(club).catch(() => {});
    return unwrap(await clubs.use((worker) => worker.view(club)));
  },
  command: async (club, _, command) =>
    unwrap(await clubs.use((worker) => worker.command(club, plain(command)))),
  ask: async (club, _, question) =>
    unwrap(await clubs.use((worker) => worker.ask(club, plain(question)))),
  erase: (club) => transact((store) => store.objectStore('clubs').delete(club)),
  outcome,
};
