import { proxy } from 'comlink';
import figuresModule from 'wasm:figures';
import filesModule from 'wasm:files';
import gameModule from 'wasm:game';
import { randomToken } from '../../keys';
import type { ClientMessage, ServerMessage } from '../../protocol';
import { stored } from '../../storage';
import type { Channel, ChannelListener, DetailsChanges, Home } from '../types';
import { BLOCKED, FULL, type Saved } from './database';
import type { FiguresWorker } from './figures.worker';
import type { GameWorker } from './game.worker';
import { unwrap } from './module';
import { Thread } from './thread';

const RETRY_MS = 1000;
/** Ample for a game's keys and its lines in the lists of games. */
const KEYS_BYTES = 4096;

/** Multiplies every wait, so that a test can play a night in seconds. */
const timeScale = stored('time-scale', (found) => (typeof found === 'number' ? found : 1));

const spawnGame = (): Worker => new Worker(new URL('./game.worker.ts', import.meta.url));
const spawnFigures = (): Worker => new Worker(new URL('./figures.worker.ts', import.meta.url));

const game = new Thread<GameWorker>(spawnGame, gameModule);
const figures = new Thread<FiguresWorker>(spawnFigures, figuresModule);
/** Apart, so that the rules editor never waits behind a plan. */
const planner = new Thread<FiguresWorker>(spawnFigures, figuresModule);
const files = new Thread<FiguresWorker>(spawnFigures, filesModule);

async function work<T>(
  thread: Thread<FiguresWorker>,
  name: string,
  asked = {},
  file?: Blob,
): Promise<T> {
  return unwrap(await thread.use((worker) => worker.ask(name, plain(asked), file))) as T;
}

export async function ask<T>(party: string, name: string, asked = {}): Promise<T> {
  return unwrap(await game.use((worker) => worker.ask(party, { [name]: asked }))) as T;
}

/** Svelte's state is a proxy, which cannot be posted to a worker. */
export function plain<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

async function file(key: string, name: string, type: string, asked = {}): Promise<Blob> {
  return new Blob([await ask<string>(key, name, asked)], { type });
}

let connections = 0;

function connect(party: string, listener: ChannelListener): Channel {
  const id = ++connections;
  let closed = false;
  let send: ((message: ClientMessage) => void) | undefined;
  let disconnect: (() => void) | undefined;
  const tell = (message: ServerMessage): unknown => closed || listener.received(message);

  async function open(): Promise<void> {
    try {
      const { remote, failed } = await game.start();
      if (closed) return;
      void remote.connect(id, party, timeScale.read(), proxy(tell));
      send = (message) => void remote.send(id, plain(message));
      disconnect = () => void remote.disconnect(id);
      listener.opened();
      await failed;
    } catch {
      send = disconnect = undefined;
      if (closed) return;
      listener.lost();
      setTimeout(open, RETRY_MS);
    }
  }

  void open();
  return {
    send: (message) => send?.(message),
    close(): void {
      closed = true;
      disconnect?.();
    },
  };
}

export const newId = (): string => `d${randomToken(8).slice(1)}`;

/** Refuses a log that cannot be replayed to its end. */
export async function checkLog(saved: Saved, log: string[]): Promise<void> {
  unwrap(await game.use((worker) => worker.check(saved, log)));
}

/** Refuses details that are over a limit. */
export function cleanDetails(changes: DetailsChanges): Promise<DetailsChanges> {
  return work(files, 'clean_details', { changes });
}

export const peopleListed = (party: string): Promise<number[]> => ask(party, 'people_listed');

/** A game's keys are not kept with its log, and without them it could never be opened again. */
export function requireRoomForKeys(): void {
  const trial = 'bunco.trial';
  try {
    localStorage.setItem(trial, ' '.repeat(KEYS_BYTES));
    localStorage.removeItem(trial);
  } catch (error) {
    throw error instanceof DOMException && error.name === 'QuotaExceededError' ? FULL : BLOCKED;
  }
}

/** Otherwise a browser may erase the games when it wants the room. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

const headCount = (players = 0): { players?: number } => (players < 2 ? {} : { players });

/** Fetches and compiles the game ahead of its first use, which reports any failure. */
export function warmUp(): void {
  game.start().catch(() => {});
}

/** The game in this browser: the server's own Rust in workers, over a log in IndexedDB. */
export const device: Home = {
  async createParty(party) {
    requireRoomForKeys();
    const made = { token: party.token, kind: party.kind, at: Date.now() };
    const saved = { id: newId(), seed: randomToken(32), made };
    unwrap(await game.use((worker) => worker.create(saved, plain(party))));
    askToPersist();
    return { party: saved.id, code: null, table: null };
  },
  async deleteParty(party, token) {
    await (await import('./clubs')).copyResults(party);
    unwrap(await game.use((worker) => worker.remove(party, token)));
  },
  connect,
  rolls: (party, token) => ask(party, 'rolls', { token }),
  scoreSheets: (party, token, round) => ask(party, 'score_sheets', { token, round }),
  tableSigns: (party, token, tables) => ask(party, 'table_signs', { token, tables }),
  accounts: (party, token) => file(party, 'accounts', 'text/csv', { token }),
  guestDetails: async (party, token) => unwrap(await game.use((it) => it.details(party, token))),
  async saveGuestDetails(party, token, typed) {
    const changes = await cleanDetails(typed);
    unwrap(await game.use((worker) => worker.saveDetails(party, token, changes)));
  },
  eraseGuestDetails: async (party, token) =>
    unwrap(await game.use((worker) => worker.eraseDetails(party, token))),

  results: (key) => ask(key, 'results'),
  record: (key) => file(key, 'record', 'application/json'),
  downloads: async (key) => ({
    spreadsheet: URL.createObjectURL(await file(key, 'spreadsheet', 'text/csv')),
    record: URL.createObjectURL(await device.record(key)),
  }),

  presets: () => work(figures, 'presets'),
  checkGuests: (guests) =>
    work(files, 'check_guests', {
      guests: guests.map((guest) => ({ ...guest, name: guest.name.normalize() })),
    }),
  rulesChoices: () => work(figures, 'rules_choices'),
  checkRules: (rules, players) =>
    rules instanceof File
      ? work(files, 'rules_file', headCount(players), rules)
      : work(figures, 'check_rules', { rules, ...headCount(players) }),
  scoredRolls: (rules, target) => work(figures, 'scored_rolls', { rules, target }),
  odds: (rules, target) => work(figures, 'odds', { rules, target }),
  raceOdds: (rules, target, goal) => work(figures, 'race_odds', { rules, target, goal }),
  casinoOdds: () => work(figures, 'casino_odds'),
  plan: (rules, { players, ...evening }) => work(planner, 'plan', { rules, players, evening }),
  readGuestList: (list, options = {}) => work(files, 'guest_list', options, new Blob([list])),
};
