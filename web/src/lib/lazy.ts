/**
 * The build sends every `import()` through here, so none needs its own care.
 *
 * Chromium remembers a failed import until the page is reloaded. So the files are first fetched
 * into the browser's cache, which can be tried again, and imported only once all are there.
 */
import { persist } from './retry';
import { router } from './router.svelte';

/** A hall's Wi-Fi can be up and lead nowhere. */
const TIMEOUT_MS = 20_000;

/** By address. Those that the page itself names came with it. */
const files = new Map<string, Promise<void>>();
for (const tag of document.querySelectorAll<HTMLScriptElement | HTMLLinkElement>('script, link')) {
  files.set('src' in tag ? tag.src : tag.href, Promise.resolve());
}

async function fetchFile(url: string): Promise<void> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), TIMEOUT_MS);
  try {
    // eslint-disable-next-line no-restricted-globals -- it fetches the page itself, not game data
    const response = await fetch(url, { signal: limit.signal });
    // The server was upgraded, and a new page names other files.
    if (response.status === 404) router.reloadOnceFor(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    await response.arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

function applyStyles(href: string): Promise<void> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  return new Promise((applied, failed) => {
    link.onload = () => applied();
    link.onerror = () => failed(link.remove());
    document.head.append(link);
  });
}

function download(url: string): Promise<void> {
  const file =
    files.get(url) ?? persist(() => (url.endsWith('.css') ? applyStyles(url) : fetchFile(url)));
  files.set(url, file);
  return file;
}

/** `importer` is given only when the build's addresses are relative. */
export async function loadLazily<T>(
  load: () => Promise<T>,
  needs: string[] = [],
  importer = new URL(import.meta.env.BASE_URL, document.baseURI).href,
): Promise<T> {
  const urls = needs.map((file) => new URL(file, importer).href);
  await Promise.all(urls.map(download));
  return persist(() =>
    load().catch((error: unknown) => {
      // With no cache, the import itself can fail. Only a reload mends that, once the server answers.
      const [first] = urls;
      if (first)
        void fetchFile(first).then(
          () => router.reloadOnceFor(first),
          () => undefined,
        );
      throw error;
    }),
  );
}
