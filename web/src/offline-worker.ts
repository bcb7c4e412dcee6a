/* eslint-disable no-restricted-globals -- it fetches the page itself, not game data */
/**
 * The service worker that keeps the whole game on a device, in a cache for each build.
 *
 * A new build's worker fills its cache and then waits until every page of the old one has closed,
 * so an update takes no file from an open page. Workbox is not used because its precache knows
 * only one build, and cannot tell that a page belongs to another.
 */

/** These two are filled in by `vite.config.ts`. The first file is the game's WebAssembly. */
declare const BUILD: string;
declare const FILES: string[];

/** TypeScript cannot load a worker's types beside the DOM's. */
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<{ postMessage(message: string): void }[]>;
  };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** A hall's Wi-Fi can be up and lead nowhere, so the server gets only this long. */
const PATIENCE_MS = 3000;
const DOWNLOADS_AT_ONCE = 4;

const IS_SITE = location.search === '?site';
const ROOT = self.registration.scope;
/** Several sites can share an origin, and so its caches. */
const PREFIX = `bunco ${ROOT} `;
/** A build's page is saved last, so `playsOffline` takes it to mean that all the rest is here. */
const pageOf = (build: string): string => `${ROOT}?${build}`;
const saved = (url: string): Promise<Response | undefined> =>
  caches.match(url, { ignoreVary: true });

/** Oldest first. */
async function builds(): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  return names.map((name) => name.slice(PREFIX.length));
}

async function save(cache: Cache, file: string): Promise<void> {
  const url = ROOT + file;
  const response = (await saved(url)) ?? (await fetch(url));
  // Some hosts answer for a missing file with a page.
  const isPage = response.headers.get('content-type')?.startsWith('text/html');
  if (!response.ok || isPage) throw new Error(`${url} is missing`);
  await cache.put(url, response);
}

/** If this fails, the browser tries again at the next visit, and what did arrive is reused. */
async function saveAll(): Promise<void> {
  const page = await fetch(ROOT, { cache: 'reload' });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error('The page is another build');
  const cache = await caches.open(PREFIX + BUILD);
  const [game, ...rest] = FILES;
  // Alone, since a first roll may be waiting for it.
  if (game) await save(cache, game);
  const work = async (): Promise<void> => {
    for (let file; (file = rest.shift());) await save(cache, file);
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  await cache.put(pageOf(BUILD), page);
  for (const client of await self.clients.matchAll({ includeUncontrolled: true })) {
    client.postMessage('saved');
  }
}

async function takeOver(): Promise<void> {
  const all = await builds();
  const older = all.slice(0, Math.max(0, all.indexOf(BUILD)));
  await Promise.all(older.map((build) => caches.delete(PREFIX + build)));
  await self.clients.claim();
}

/** The site stays on one build while any of its windows is open, since they share one log. */
async function sitePage(request: Request): Promise<Response> {
  return (await saved(pageOf(BUILD))) ?? fetch(request);
}

/** A page must match its server, so the server is asked first, and then the newest whole build. */
async function serverPage(request: Request): Promise<Response> {
  const pages = await Promise.all((await builds()).map((build) => saved(pageOf(build))));
  const page = pages.filter(Boolean).pop();
  if (!page) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : page),
    () => page,
  );
  return Promise.race([fresh, new Promise<Response>((use) => setTimeout(use, PATIENCE_MS, page))]);
}

/** `path` is relative to `ROOT`. */
function isOurPage(path: string): boolean {
  return IS_SITE ? ['', 'index.html'].includes(path) : !/\.|^api\/|^(healthz|readyz)$/.test(path);
}

self.addEventListener('install', (event) => event.waitUntil(saveAll()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(ROOT)) return;
  const path = request.url.slice(ROOT.length).replace(/[?#].*/, '');
  if (path.startsWith('assets/')) {
    event.respondWith(saved(request.url).then((file) => file ?? fetch(request)));
  } else if (request.mode === 'navigate' && isOurPage(path)) {
    event.respondWith(IS_SITE ? sitePage(request) : serverPage(request));
    // A browser can empty the caches and leave the worker.
    const mend = saved(pageOf(BUILD)).then((page) => (page ? undefined : saveAll()));
    event.waitUntil(mend.catch(() => undefined));
  }
});

export {};
