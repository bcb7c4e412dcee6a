import { expose } from 'comlink';
import type { ClientMessage, GuestId, NewParty, ServerMessage } from '../../protocol';
import { BackendError, type DetailsChanges } from '../types';
import {
  batchesOf,
  changeDetails,
  FULL,
  readDetails,
  readParty,
  transact,
  type Saved,
  type Transaction,
} from './database';
import { LiveParty, tellOfChange } from './live';
import { loadModule, wrap, type Answer, type Call } from './module';

/** A long night's log, twice over. With less room than this, a game is not begun. */
const ROOM_BYTES = 4 << 20;

const NOT_HERE = new BackendError({
  code: 'not_found',
  message: 'That game is not on this device. It may have been deleted.',
});

let call: Call;
const connected = new Map<number, LiveParty>();

async function read(store: Transaction, party: string): Promise<[Saved, string]> {
  const found = await readParty(store, party);
  if (!found) throw NOT_HERE;
  return [found.saved, found.log.join('\n')];
}

async function create(saved: Saved, party: NewParty): Promise<void> {
  const { quota = Infinity, usage = 0 } =
    (await navigator.storage?.estimate?.().catch(() => undefined)) ?? {};
  if (quota - usage < ROOM_BYTES) throw FULL;
  await transact(async (store) => {
    const [earlier, log] = party.kind === 'again' ? await read(store, party.party) : [];
    const batch = call<string>('create', { saved, party, earlier, now: Date.now() }, log);
    await store.objectStore('parties').add(saved);
    await store.objectStore('batches').add(batch, [saved.id, 0]);
    if (party.kind !== 'again') return;
    const question = { details_carried: { token: party.host_token } };
    const guests = call<[GuestId, GuestId][]>('ask', { saved: earlier, question }, log);
    const known = await readDetails(store, party.party);
    const carried = guests.map(([before, now]) => [now, known[before] ?? null] as const);
    await changeDetails(store, saved.id, Object.fromEntries(carried));
  });
}

async function ask(party: string, question: object): Promise<unknown> {
  const [saved, log] = await transact((store) => read(store, party));
  return call('ask', { saved, question }, log);
}

async function check(saved: Saved, log: string[]): Promise<void> {
  call('ask', { saved, question: { check: {} } }, log.join('\n'));
}

async function remove(party: string, token: string): Promise<void> {
  await ask(party, { may_delete: { token } });
  await transact(async (store) => {
    await store.objectStore('parties').delete(party);
    await store.objectStore('batches').delete(batchesOf(party));
    await store.objectStore('details').delete(party);
  });
  tellOfChange(party);
}

/** Does `work` only for someone who runs the party, and only while `guests` are on its list. */
function onDetails<T>(
  party: string,
  token: string,
  guests: GuestId[],
  work: (store: Transaction) => Promise<T>,
): Promise<Answer<T>> {
  return wrap(
    transact(async (store) => {
      const [saved, log] = await read(store, party);
      call('ask', { saved, question: { may_keep_details: { token, guests } } }, log);
      return work(store);
    }),
  );
}

const worker = {
  async load(url: string): Promise<void> {
    call = await loadModule(url);
  },
  create: (saved: Saved, party: NewParty): Promise<Answer<void>> => wrap(create(saved, party)),
  ask: (party: string, question: object): Promise<Answer<unknown>> => wrap(ask(party, question)),
  check: (saved: Saved, log: string[]): Promise<Answer<void>> => wrap(check(saved, log)),
  remove: (party: string, token: string): Promise<Answer<void>> => wrap(remove(party, token)),

  details: (party: string, token: string) =>
    onDetails(party, token, [], (store) => readDetails(store, party)),
  saveDetails: (party: string, token: string, changes: DetailsChanges) =>
    onDetails(party, token, Object.keys(changes).map(Number), (store) =>
      changeDetails(store, party, changes),
    ),
  eraseDetails: (party: string, token: string) =>
    onDetails(party, token, [], (store) => store.objectStore('details').delete(party)),

  connect(id: number, party: string, timeScale: number, tell: (it: ServerMessage) => void): void {
    connected.set(id, new LiveParty(call, party, timeScale, tell));
  },
  send: (id: number, message: ClientMessage): void => connected.get(id)?.send(message),
  disconnect(id: number): void {
    connected.get(id)?.close();
    connected.delete(id);
  },
};

export type GameWorker = typeof worker;

expose(worker);
