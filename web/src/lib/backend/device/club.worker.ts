import { expose } from 'comlink';
import type { ClubView, Command, NewClub } from '../../club-protocol';
import type { NightOutcome } from '../../protocol';
import { BackendError } from '../types';
import { transact, type SavedClub, type Transaction } from './database';
import { loadModule, wrap, type Answer, type Call } from './module';
import { zoneOffset } from './zones';

/** Just over a club file's limit, which the module states. */
const READ_BYTES = 49 << 20;

const NOT_HERE = new BackendError({
  code: 'not_found',
  message: 'That club is not on this device. If you saved its file, open that.',
});

type Contents = Pick<SavedClub, 'log' | 'details'>;
type Change = { batch: string; details: string | null } | null;

let call: Call;

function run<T>(asked: object, attached?: Contents | Uint8Array): T {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const seed = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const sent =
    attached && 'log' in attached ? [attached.details, ...attached.log].join('\n') : attached;
  // The module leaves composing accents to the browser.
  const composed: unknown = JSON.parse(JSON.stringify(asked).normalize());
  return call('club', { now: Date.now(), seed, call: composed }, sent);
}

function inClub<T>(
  id: string,
  work: (club: SavedClub, store: Transaction) => T | Promise<T>,
): Promise<Answer<T>> {
  return wrap(
    transact(async (store) => {
      const club = await store.objectStore('clubs').get(id);
      if (!club) throw NOT_HERE;
      return work(club, store);
    }),
  );
}

async function save(store: Transaction, club: SavedClub, change: Change): Promise<void> {
  const log = change ? [...club.log, change.batch] : club.log;
  await store.objectStore('clubs').put({ ...club, log, details: change?.details ?? club.details });
}

async function add(id: string, token: string, contents: () => Contents): Promise<void> {
  const club = { id, token, parties: {}, ...contents() };
  await transact((store) => store.objectStore('clubs').add(club));
}

const worker = {
  async load(url: string): Promise<void> {
    call = await loadModule(url, (text) => ({
      browser: {
        zone_offset: (start: number, length: number, at: number) =>
          zoneOffset(text(start, length), at),
      },
    }));
  },

  create: (id: string, found: NewClub) => wrap(add(id, found.token, () => run({ found }))),

  async openFile(id: string, token: string, file: Blob): Promise<Answer<void>> {
    const bytes = new Uint8Array(await file.slice(0, READ_BYTES).arrayBuffer());
    return wrap(add(id, token, () => run({ open_file: { token } }, bytes)));
  },

  /** The view of a club that is not stored yet. */
  check: (club: SavedClub) =>
    wrap((async () => run<ClubView>({ view: { token: club.token } }, club))()),

  view: (id: string) => inClub(id, (club) => run<ClubView>({ view: { token: club.token } }, club)),

  ask: (id: string, question: object) =>
    inClub(id, (club) => run<unknown>({ ask: { token: club.token, question } }, club)),

  command: (id: string, command: Command) =>
    inClub(id, async (club, store) => {
      const asked = { command: { token: club.token, command } };
      const [change, view] = run<[Change, ClubView | null]>(asked, club);
      if (command.action.type === 'link_party') club.parties[command.action.party] = 0;
      await save(store, club, change);
      return view;
    }),

  /** `read` is how many of the party's batches `outcome` is from, and 0 if it has been deleted. */
  takeIn: (id: string, party: string, read: number, outcome: NightOutcome | null) =>
    inClub(id, async (club, store) => {
      // Another tab has been here with a later one.
      if (read && read <= (club.parties[party] ?? Infinity)) return;
      const change = outcome || !read ? run<Change>({ take_in: { party, outcome } }, club) : null;
      const parties = Object.entries({ ...club.parties, [party]: read });
      club.parties = Object.fromEntries(parties.filter(([other]) => read || other !== party));
      await save(store, club, change);
    }),
};

export type ClubWorker = typeof worker;

expose(worker);
