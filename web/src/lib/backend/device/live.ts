import type { ClientMessage, GuestId, ServerMessage } from '../../protocol';
import { BackendError } from '../types';
import { changeDetails, readParty, transact } from './database';
import type { Call } from './module';

const RETRY_MS = 1000;
/** The device's clock can be set while a timer runs, so each sleep is short. */
const LONGEST_SLEEP_MS = 60_000;
/** How often the log is read where tabs cannot tell each other of a change: Safari before 15.4. */
const POLL_MS = 1000;

let connections = 0;

/** As the server composes accents, so that a name typed either way is one name. */
function composed(_: string, value: unknown): unknown {
  return typeof value === 'string' ? value.normalize() : value;
}

/** Tells every other connection to this party, in any tab, to read on. */
function changesTo(party: string): BroadcastChannel | undefined {
  return self.BroadcastChannel && new self.BroadcastChannel(`bunco.${party}`);
}

export function tellOfChange(party: string): void {
  const changes = changesTo(party);
  changes?.postMessage(null);
  changes?.close();
}

/** One page's connection to a party: read on, decide and save as one transaction, then announce. */
export class LiveParty {
  readonly #connection = ++connections;
  readonly #changes: BroadcastChannel | undefined;
  /** How many batches the module has applied. */
  #length = 0;
  /** Not yet handed to the module, which must take none between deciding and announcing. */
  #arrived: ClientMessage[] = [];
  #steps = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The last save failed, so the module may hold events that the log does not. */
  #inDoubt = false;
  #closed = false;

  constructor(
    readonly call: Call,
    readonly party: string,
    readonly timeScale: number,
    readonly tell: (message: ServerMessage) => void,
  ) {
    this.#changes = changesTo(party);
    this.#changes?.addEventListener('message', () => this.#wake());
  }

  send(message: ClientMessage): void {
    this.#arrived.push(message);
    this.#wake();
  }

  /** What was sent before is still saved. */
  close(): void {
    this.#then(() => {
      this.#closed = true;
      clearTimeout(this.#timer);
      this.#changes?.close();
      this.call('close', { connection: this.#connection });
    });
  }

  #wake(): void {
    this.#then(() => this.#step());
  }

  #then(work: () => void | Promise<void>): void {
    this.#steps = this.#steps.then(() => (this.#closed ? undefined : work()));
    // A fault in the module leaves it unusable. This reaches the page, which starts a new worker.
    this.#steps.catch((error: unknown) =>
      setTimeout(() => {
        throw error;
      }),
    );
  }

  async #step(): Promise<void> {
    const connection = this.#connection;
    for (const message of this.#arrived.splice(0)) {
      this.call('receive', { connection }, JSON.stringify(message, composed));
    }
    try {
      const grew = await this.#decideAndSave();
      if (grew === undefined) {
        return this.tell({ type: 'bye', reason: this.#length ? 'deleted' : 'not_found' });
      }
      if (grew) this.#changes?.postMessage(null);
    } catch (error) {
      if (!(error instanceof BackendError)) throw error;
      return this.#stall(error);
    }
    this.#inDoubt = false;
    const told = this.call<{ messages: string[]; due: number | null }>('announce', { connection });
    for (const json of told.messages) this.tell(JSON.parse(json) as ServerMessage);
    const longest = this.#changes ? LONGEST_SLEEP_MS : POLL_MS;
    this.#sleep(Math.min((told.due ?? Infinity) - Date.now(), longest));
  }

  /** Whether a batch was added, or nothing if the party is not here. */
  #decideAndSave(): Promise<boolean | undefined> {
    return transact(async (store) => {
      const from = this.#inDoubt ? 0 : this.#length;
      const found = await readParty(store, this.party, from);
      if (!found) return undefined;
      const { saved, log } = found;
      const asked = { connection: this.#connection, saved, from, time_scale: this.timeScale };
      const batch = this.call<string | null>(
        'decide',
        { ...asked, now: Date.now() },
        log.join('\n'),
      );
      this.#length = from + log.length;
      if (batch === null) return false;
      await store.objectStore('batches').add(batch, [this.party, this.#length++]);
      for (const guest of this.call<GuestId[]>('removed', { connection: this.#connection })) {
        await changeDetails(store, this.party, { [guest]: null });
      }
      return true;
    });
  }

  #stall({ problem }: BackendError): void {
    this.tell({ type: 'refused', id: null, problem: { ...problem, code: 'unavailable' } });
    this.#inDoubt = true;
    this.#sleep(RETRY_MS);
  }

  #sleep(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#wake(), ms);
  }
}
