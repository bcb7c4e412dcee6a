import type { BrowserContext, Page } from '@playwright/test';
import { storedLogs } from './support/backup';
import { button, INSTANT, rollOnce, snapshot, startGame } from './support/solo';
import { expect, SITE_ONLY, test } from './support/test';

// A service worker would answer before a test's routes.
test.use({ timeScale: INSTANT, serviceWorkers: 'block' });

async function expectRefusal(page: Page, reason: string): Promise<void> {
  await button(page, 'Play the computer').click();
  await expect(page.getByText(reason)).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Bunco!' })).toBeVisible();
}

/** Presses Roll twelve times, on beats of the clock that all tabs share. */
async function rollAtOnce(): Promise<void> {
  for (let pressed = 0; pressed < 12;) {
    await new Promise((beat) => setTimeout(beat, 100 - (Date.now() % 100)));
    const roll = document.querySelector<HTMLElement>(
      '[aria-label="Roll"]:not([aria-disabled=true])',
    );
    roll?.click();
    if (roll) pressed += 1;
  }
}

test(
  'a closed tab and a killed browser resume at the same roll',
  SITE_ONLY,
  async ({ playwright, launchOptions, baseURL, prepare }) => {
    const profile = test.info().outputPath('profile');
    const launch = (): Promise<BrowserContext> =>
      playwright.chromium.launchPersistentContext(profile, { ...launchOptions, baseURL });
    let browser = await launch();
    async function resume(seen: string[]): Promise<Page> {
      const page = await prepare(await browser.newPage());
      await page.goto('/');
      await page.getByRole('link', { name: 'Go back to your game' }).click();
      await expect.poll(() => snapshot(page)).toEqual(seen);
      return page;
    }
    try {
      let page = await prepare(await browser.newPage());
      await startGame(page);
      await rollOnce(page);
      let seen = await snapshot(page);
      await page.close();
      page = await resume(seen);

      await rollOnce(page);
      seen = await snapshot(page);
      const tools = await browser.browser()?.newBrowserCDPSession();
      const { processInfo = [] } = (await tools?.send('SystemInfo.getProcessInfo')) ?? {};
      const closed = browser.waitForEvent('close');
      for (const { id, type } of processInfo) if (type === 'browser') process.kill(id, 'SIGKILL');
      await closed;

      browser = await launch();
      await rollOnce(await resume(seen));
    } finally {
      await browser.close();
    }
  },
);

test('a game whose keys never reached the disk still opens', SITE_ONLY, async ({ page }) => {
  await startGame(page);
  await rollOnce(page);
  const [game, seen] = [page.url(), await snapshot(page)];
  for (const address of [game, '/']) {
    await page.evaluate(() => localStorage.clear());
    await page.goto(address);
    if (address === '/') await page.getByRole('link', { name: 'Go back to your game' }).click();
    await expect(button(page, 'Roll')).toBeEnabled();
    expect(await snapshot(page)).toEqual(seen);
  }
});

test('two tabs racing to roll play one game', SITE_ONLY, async ({ page, prepare }) => {
  await startGame(page);
  const second = await prepare(await page.context().newPage());
  await second.goto(page.url());
  await rollOnce(second);
  await expect.poll(() => snapshot(page)).toEqual(await snapshot(second));

  const before = await snapshot(page);
  await Promise.all([page, second].map((tab) => tab.evaluate(rollAtOnce)));
  await expect(async () => {
    expect(await snapshot(second)).toEqual(await snapshot(page));
    await expect(button(page, 'Roll')).toBeEnabled({ timeout: 500 });
    const seen = await snapshot(second);
    expect(seen).not.toEqual(before);
    await page.reload();
    expect(await snapshot(page)).toEqual(seen);
  }).toPass();
  expect(Object.keys(await storedLogs(page))).toHaveLength(1);
});

test('full or blocked storage is told before play', SITE_ONLY, async ({ page, site }) => {
  await page.goto('/');
  const tools = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await tools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await expectRefusal(page, 'no room to save the game');
  await tools.send('Storage.overrideQuotaForOrigin', { origin });

  await page.workers()[0]?.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await expectRefusal(page, 'will not let Bunco save a game');

  // The log could be saved here, but not the keys to it.
  await page.reload();
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, ' '.repeat(size));
      } catch {
        // Half as much may fit.
      }
    }
  });
  await expectRefusal(page, 'no room to save the game');
  await page.evaluate(() => localStorage.clear());
  await button(page, 'Play the computer').click();
  await expect(button(page, 'Roll')).toBeEnabled();
});

test('a roll that cannot be saved is shown only once it is', SITE_ONLY, async ({ page }) => {
  await startGame(page);
  await rollOnce(page);
  const [seen, saved] = [await snapshot(page), await storedLogs(page)];
  const [worker] = page.workers();
  // A full disk takes the write, and then fails the transaction.
  await worker?.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    const error = new DOMException('', 'QuotaExceededError');
    IDBObjectStore.prototype.add = function (...asked) {
      const { transaction } = this;
      const request = add.apply(this, asked);
      if ('hasRoom' in self) return request;
      request.addEventListener('success', () => {
        Object.defineProperty(transaction, 'error', { value: error });
        transaction.abort();
        Reflect.set(self, 'failures', Number(Reflect.get(self, 'failures') ?? 0) + 1);
      });
      return request;
    };
  });
  await button(page, 'Roll').click();
  await expect(page.getByText('no room to save the game')).toBeVisible();
  await expect.poll(() => worker?.evaluate('self.failures')).toBeGreaterThan(1);
  expect([await snapshot(page), await storedLogs(page)]).toEqual([seen, saved]);

  await worker?.evaluate('self.hasRoom = true');
  await expect(page.getByText('no room to save the game')).toBeHidden();
  await expect.poll(() => snapshot(page)).not.toEqual(seen);
  await rollOnce(page);
  const later = await snapshot(page);
  await page.reload();
  await expect.poll(() => snapshot(page)).toEqual(later);
});

test('a failed download of the WebAssembly is tried again', SITE_ONLY, async ({ page }) => {
  const browser = page.context();
  await browser.route('**/*.wasm', (route) => route.abort());
  await page.goto('/');
  await expectRefusal(page, 'Part of the game did not load');
  await browser.unrouteAll();
  await button(page, 'Play the computer').click();
  await rollOnce(page);
  const seen = await snapshot(page);

  await browser.route('**/*.wasm', (route) => route.fulfill({ body: 'Sign in to our Wi-Fi' }));
  await page.reload();
  await expect(page.getByText('Finding your game…')).toBeVisible();
  await browser.unrouteAll();
  await expect.poll(() => snapshot(page)).toEqual(seen);
});
