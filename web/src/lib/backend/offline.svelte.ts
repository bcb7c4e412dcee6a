import { ownBuild } from '../build';
import { HAS_SERVER } from './home';

const FOLDER = HAS_SERVER ? '/' : './';
/** Plain HTTP has none. */
const workers = HAS_WASM && !import.meta.env.DEV ? navigator.serviceWorker : undefined;
let isKept = $state(false);

/** `offline-worker.ts` saves a build's page under this name once it has all the rest. */
async function checkKept(): Promise<void> {
  const page = workers?.controller && caches.match(`${FOLDER}?${ownBuild()}`, { ignoreVary: true });
  isKept = Boolean(await page?.catch(() => false));
}

if (workers) workers.onmessage = workers.oncontrollerchange = checkKept;
void checkKept();

/** Whether this page's WebAssembly and every other file are on the device. */
export function playsOffline(): boolean {
  return isKept;
}

/** Starts fetching all that `playsOffline` needs, unless that is already done. */
export function keepOffline(): void {
  workers?.register(`${FOLDER}offline-worker.js${HAS_SERVER ? '' : '?site'}`).catch(() => {});
}
