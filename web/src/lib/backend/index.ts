import { HAS_SERVER, isOnDevice } from './home';
import { keepOffline, playsOffline } from './offline.svelte';
import { server } from './server';
import { BackendError, type Backend, type Channel, type Figures, type Home } from './types';

export { HAS_SERVER, isOnDevice, keepOffline, playsOffline };
export { problemOf, type Channel, type PlanQuestion } from './types';

/** After the server has not answered, the device is asked instead for this long. */
const RESTING_MS = 30_000;
const RETRY_MS = 1000;

const NO_CODES = new BackendError({
  code: 'not_found',
  message: 'Ask your host for her party’s link.',
});

let silentAt = -Infinity;

async function device(): Promise<Home> {
  return (await import('./device')).device;
}

/** On the static site, has the game load while the visitor reads the page. */
export function warmUp(): void {
  if (!HAS_SERVER) void import('./device').then((it) => it.warmUp());
}

async function homeOf(id: string): Promise<Home> {
  return isOnDevice(id) || !HAS_SERVER ? device() : server;
}

/** For what both homes can do: the server if it answers, and otherwise the device. */
async function either<T>(ask: (home: Home) => Promise<T>): Promise<T> {
  if (HAS_SERVER && !(playsOffline() && performance.now() < silentAt + RESTING_MS)) {
    try {
      return await ask(server);
    } catch (error) {
      const isSilent = error instanceof BackendError && error.problem.code === 'unreachable';
      if (!isSilent || !playsOffline()) throw error;
      silentAt = performance.now();
    }
  }
  return ask(await device());
}

const figures: Figures = {
  presets: () => either((home) => home.presets()),
  checkGuests: (guests) => either((home) => home.checkGuests(guests)),
  rulesChoices: () => either((home) => home.rulesChoices()),
  checkRules: (...asked) => either((home) => home.checkRules(...asked)),
  scoredRolls: (...asked) => either((home) => home.scoredRolls(...asked)),
  odds: (...asked) => either((home) => home.odds(...asked)),
  raceOdds: (...asked) => either((home) => home.raceOdds(...asked)),
  casinoOdds: () => either((home) => home.casinoOdds()),
  plan: (...asked) => either((home) => home.plan(...asked)),
  readGuestList: (...asked) => either((home) => home.readGuestList(...asked)),
};

const connectOnDevice: Backend['connect'] = (party, listener) => {
  let channel: Channel | undefined;
  let closed = false;
  const open = (): void => {
    device().then(
      (home) => closed || (channel = home.connect(party, listener)),
      () => closed || setTimeout(open, RETRY_MS),
    );
  };
  open();
  return {
    send: (message) => channel?.send(message),
    close(): void {
      closed = true;
      channel?.close();
    },
  };
};

/** Sends each request to the home that it concerns: the server, or this device. */
export const backend: Backend = {
  ...server,
  ...figures,
  async createParty(party, { onDevice = !HAS_SERVER } = {}) {
    if (party.kind === 'again') return (await homeOf(party.party)).createParty(party);
    if (onDevice) return (await device()).createParty(party);
    // A host is asked first, since guests' phones cannot join a party on her device.
    if (party.kind === 'online' || party.kind === 'real_dice') return server.createParty(party);
    return either((home) => home.createParty(party));
  },
  findCode: (code) => (HAS_SERVER ? server.findCode(code) : Promise.reject(NO_CODES)),
  connect: (party, listener) =>
    (isOnDevice(party) || !HAS_SERVER ? connectOnDevice : server.connect)(party, listener),
  deleteParty: async (party, token) => (await homeOf(party)).deleteParty(party, token),
  rolls: async (party, token) => (await homeOf(party)).rolls(party, token),
  scoreSheets: async (party, ...asked) => (await homeOf(party)).scoreSheets(party, ...asked),
  tableSigns: async (party, ...asked) => (await homeOf(party)).tableSigns(party, ...asked),
  accounts: async (party, token) => (await homeOf(party)).accounts(party, token),
  guestDetails: async (party, token) => (await homeOf(party)).guestDetails(party, token),
  saveGuestDetails: async (party, ...asked) =>
    (await homeOf(party)).saveGuestDetails(party, ...asked),
  eraseGuestDetails: async (party, token) => (await homeOf(party)).eraseGuestDetails(party, token),
  results: async (key) => (await homeOf(key)).results(key),
  record: async (key) => (await homeOf(key)).record(key),
  downloads: async (key) => (await homeOf(key)).downloads(key),
};
