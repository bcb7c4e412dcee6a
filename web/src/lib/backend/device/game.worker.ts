import { expose } from 'comlink';
import type { ClientMessage, NewParty, ServerMessage } from '../../protocol';
import { BackendError } from '../types';
import { batchesOf, FULL, readParty, transact, type Saved, type Transaction } from './database';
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
  });
  tellOfChange(party);
}

const worker = {
  async load(url: string): Promise<void> {
    call = await loadModule(url);
  },
  create: (saved: Saved, party: NewParty): Promise<Answer<void>> => wrap(create(saved, party)),
  ask: (party: string, question: object): Promise<Answer<unknown>> => wrap(ask(party, question)),
  check: (saved: Saved, log: string[]): Promise<Answer<void>> => wrap(check(saved, log)),
  remove: (party: string, token: string): Promise<Answer<void>> => wrap(remove(party, token)),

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
