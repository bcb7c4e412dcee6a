import { HAS_SERVER, playsOffline } from '../../lib/backend';
import { fields } from '../../lib/storage';

/** Where `public/table-worker.js` works, and the name it finds the page under. */
const SCOPE = '/table/';

async function fillWorkersCache(page: Response): Promise<void> {
  await document.fonts.ready;
  const linked = [...document.querySelectorAll<HTMLElement>('link[href], script[src]')].map(
    (tag) => new URL(tag.getAttribute('href') ?? tag.getAttribute('src') ?? '', location.href).href,
  );
  const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
  const assets = new Set(
    [...linked, ...loaded].filter((url) => url.startsWith(`${location.origin}/assets/`)),
  );
  const cache = await caches.open('table');
  const earlier = await cache.keys();
  await cache.addAll([...assets]);
  await cache.put(SCOPE, page);
  const stale = earlier.filter(({ url }) => url.includes('/assets/') && !assets.has(url));
  await Promise.all(stale.map((request) => cache.delete(request)));

  const { installing } = await navigator.serviceWorker.register('/table-worker.js', {
    scope: SCOPE,
  });
  while (installing && installing.state !== 'activated') {
    if (installing.state === 'redundant') throw new Error('The worker did not install');
    await new Promise((changed) => (installing.onstatechange = changed));
  }
}

/** A host's device has the whole game, which a table's own copy of the page would fall behind. */
async function retireWorker(): Promise<void> {
  const worker = await navigator.serviceWorker.getRegistration(SCOPE);
  if (worker?.scope.endsWith(SCOPE)) await worker.unregister();
  await caches.delete('table');
}

/**
 * Gets this page ready to open with no network, and says whether a reload will work too.
 *
 * The browser's own cache serves the link, the Back button and a restored tab. A reload always
 * asks the server unless a service worker answers, and plain HTTP has none.
 */
export async function prepareForOffline(): Promise<boolean> {
  if (!HAS_SERVER) return playsOffline();
  try {
    if (playsOffline()) {
      await retireWorker();
      return true;
    }
    // A page reached from another of ours was never fetched under this address.
    // eslint-disable-next-line no-restricted-globals -- it caches the page itself, not game data
    const page = await fetch(location.pathname, { cache: 'reload' });
    if (!page.ok) return false;
    if ('serviceWorker' in navigator && !import.meta.env.DEV) {
      await fillWorkersCache(page);
      return true;
    }
    await page.text();
    return false;
  } catch {
    return false;
  }
}

/** Repeats this page in the tab's history, so that Back returns to it after a failed reload. */
export function leaveWayBack(): void {
  if (fields(history.state).wayBack) return;
  history.pushState({ ...fields(history.state), wayBack: true }, '');
}
