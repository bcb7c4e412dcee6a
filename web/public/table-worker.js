// Lets a scorekeeper's page reload with no network. The page fills the cache (real-dice/offline.ts).

/** A hall's Wi-Fi can be up and lead nowhere, so the network gets only this long. */
const PATIENCE_MS = 3000;

async function page(request) {
  const saved = await caches.match('/table/', { ignoreVary: true });
  if (!saved) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : saved),
    () => saved,
  );
  return Promise.race([fresh, new Promise((use) => setTimeout(use, PATIENCE_MS, saved))]);
}

async function asset(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate') event.respondWith(page(request));
  else if (new URL(request.url).pathname.startsWith('/assets/')) event.respondWith(asset(request));
});
