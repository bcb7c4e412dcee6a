import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { Server } from './server';
import { Site } from './site';

/** Tags a test that needs only one device, so that it runs on the static site too. */
export const BOTH_HOMES = { tag: '@both-homes' };

/** Tags a test that runs only on the static site. */
export const SITE_ONLY = { tag: '@site-only' };

/** Tags a test that plays on the device beside a server, which a build without WebAssembly cannot. */
export const NEEDS_WASM = { tag: '@needs-wasm' };

export interface Home {
  /** Set by the project. On the site, `page.goto('/host')` goes to `#/host`. */
  home: 'server' | 'site';
  site: Site;
}

interface Fixtures {
  /** Multiplies each of the server's waits: `test.use({ timeScale: 1 })` is real time. */
  timeScale: number;
  /** More flags for `bunco serve`. */
  serverFlags: string[];
  /** Audio is a busy thread for each page, so pages have none unless a test asks. */
  sound: boolean;
  /** Clicks are judged as a thumb's are. Otherwise they count at any speed, as key presses do. */
  thumbs: boolean;
  /** Keeping the game offline fetches every file, so pages do not unless a test asks. */
  keepsFiles: boolean;
  server: Server;
  /** Opens a page in a browser of its own, as another person would. */
  newDevice: (options?: BrowserContextOptions) => Promise<Page>;
  /** Script errors, security policy violations and a site's calls to a server. Any of them fails the test. */
  faults: string[];
  prepare: (page: Page) => Promise<Page>;
}

/** A transparent page is laid out and takes taps, but no time goes on filling in its pixels. */
function skipDrawing(): void {
  addEventListener('DOMContentLoaded', () => {
    const rules = new CSSStyleSheet();
    rules.replaceSync('@media screen { html:not([data-drawn]) { opacity: 0 } }');
    document.adoptedStyleSheets = [rules];
  });
}

/** The page tells a key press from a tap by its `detail`, and guards only against taps. */
export function clickAsKeys(): void {
  Object.defineProperty(UIEvent.prototype, 'detail', { value: 0 });
}

function refuseOfflineWorker(): void {
  if (!('ServiceWorkerContainer' in window)) return;
  const { register } = ServiceWorkerContainer.prototype;
  ServiceWorkerContainer.prototype.register = function (url, options) {
    const isRefused = String(url).includes('offline-worker');
    return isRefused ? Promise.reject(new Error('Refused')) : register.call(this, url, options);
  };
}

async function attachPicture(page: Page): Promise<void> {
  const { status, expectedStatus } = test.info();
  if (status === expectedStatus || page.isClosed()) return;
  await page.evaluate(() => document.documentElement.toggleAttribute('data-drawn', true));
  const path = test.info().outputPath(`page-${test.info().attachments.length}.png`);
  await page.screenshot({ path });
  await test.info().attach('screenshot', { path });
}

export const test = base.extend<Fixtures, Home>({
  home: ['server', { option: true, scope: 'worker' }],
  timeScale: [0.02, { option: true }],
  serverFlags: [[], { option: true }],
  sound: [false, { option: true }],
  thumbs: [false, { option: true }],
  keepsFiles: [false, { option: true }],

  server: async ({ home, timeScale, serverFlags }, use) => {
    const server = new Server(timeScale, serverFlags);
    try {
      if (home === 'server') await server.start();
      await use(server);
    } finally {
      await server.dispose();
    }
  },

  site: [
    async ({ home }, use) => {
      const site = new Site();
      if (home === 'site') await site.start();
      await use(site);
      site.dispose();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ home, server, site }, use) => use(home === 'site' ? site.url : server.url),

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  prepare: ({ faults, sound, thumbs, keepsFiles, headless, home, timeScale }, use) =>
    use(async (page) => {
      await page.addInitScript((value) => {
        try {
          localStorage.setItem('bunco.time-scale', JSON.stringify({ version: 1, value }));
        } catch {
          // A blank page, or a test of blocked storage.
        }
      }, timeScale);
      if (home === 'site') {
        page.context().on('request', (request) => {
          if (request.url().includes('/api/')) faults.push(`The site asked for ${request.url()}`);
        });
        page.on('websocket', (socket) => faults.push(`The site opened ${socket.url()}`));
        const goto = page.goto.bind(page);
        page.goto = async (url, options) => {
          // A change of fragment alone would not load the page afresh.
          await goto('about:blank');
          return goto(url.startsWith('/') ? `#${url}` : url, options);
        };
      }
      if (!sound) await page.addInitScript(() => Reflect.deleteProperty(window, 'AudioContext'));
      if (!thumbs) await page.context().addInitScript(clickAsKeys);
      if (!keepsFiles) await page.context().addInitScript(refuseOfflineWorker);
      if (headless) await page.addInitScript(skipDrawing);
      page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
      page.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      return page;
    }),

  page: async ({ page, prepare }, use) => {
    await use(await prepare(page));
    await attachPicture(page);
  },

  newDevice: async ({ browser, baseURL, viewport, reducedMotion, prepare }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, viewport, reducedMotion, ...options });
      const page = await prepare(await context.newPage());
      pages.push(page);
      return page;
    });
    try {
      for (const page of pages) await attachPicture(page);
    } finally {
      await Promise.all(pages.map((page) => page.context().close()));
    }
  },
});

export { expect };
export { expectAccessible } from './access';
