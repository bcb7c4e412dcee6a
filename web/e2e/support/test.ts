import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { Server } from './server';

interface Fixtures {
  /** Multiplies each of the server's waits: `test.use({ timeScale: 1 })` is real time. */
  timeScale: number;
  /** More flags for `bunco serve`. */
  serverFlags: string[];
  server: Server;
  /** Opens a page in a browser of its own, as another person would. */
  newDevice: (options?: BrowserContextOptions) => Promise<Page>;
  /** Script errors and content security policy violations. Any of them fails the test. */
  faults: string[];
}

function watch(page: Page, faults: string[]): Page {
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  return page;
}

export const test = base.extend<Fixtures>({
  timeScale: [0.02, { option: true }],
  serverFlags: [[], { option: true }],

  server: async ({ timeScale, serverFlags }, use) => {
    const server = new Server(timeScale, serverFlags);
    try {
      await server.start();
      await use(server);
    } finally {
      await server.dispose();
    }
  },

  baseURL: ({ server }, use) => use(server.url),

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  page: ({ page, faults }, use) => use(watch(page, faults)),

  newDevice: async ({ browser, baseURL, viewport, reducedMotion, faults }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, viewport, reducedMotion, ...options });
      const page = watch(await context.newPage(), faults);
      pages.push(page);
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
  },
});

export { expect };

/** Checks the page as it stands against WCAG 2.2 AA, and that it does not scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  // A button half under the dock at this scroll position is not a small target: it scrolls clear.
  const docks = page.locator('.dock');
  const pin = (found: HTMLElement[], position: string): void =>
    found.forEach((dock) => (dock.style.position = position));
  await docks.evaluateAll(pin, 'relative');
  const { violations } = await new AxeBuilder({ page })
    // The page has no frames, so axe need not open a second one to merge results in.
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  await docks.evaluateAll(pin, '');
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(found).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, 'pixels of sideways scrolling').toBeLessThanOrEqual(0);
}
