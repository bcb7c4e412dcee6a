import type { Page } from '@playwright/test';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pasteGuests, press } from './support/console';
import { untilKept } from './support/offline';
import { RealNight, TWELVE } from './support/real-night';
import { Site } from './support/site';
import { button, INSTANT, Line, rollOnce, snapshot, startGame } from './support/solo';
import {
  BOTH_HOMES,
  expect,
  expectAccessible,
  NEEDS_WASM,
  SITE_ONLY,
  test as base,
} from './support/test';

/** These tests change the site and take it down, so each has its own. */
const test = base.extend<{ ownSite: Site }>({
  ownSite: async ({ home }, use) => {
    const site = new Site();
    if (home === 'site') await site.start();
    await use(site);
    site.dispose();
  },
  baseURL: ({ server, ownSite }, use) => use(ownSite.url || server.url),
});

test.use({ timeScale: INSTANT, keepsFiles: true, hasTouch: true });

const build = (page: Page): Promise<string | null> =>
  page.locator('meta[name="bunco-build"]').getAttribute('content');

const cacheNames = (page: Page): Promise<string[]> => page.evaluate(() => caches.keys());

async function emptyBrowserCache(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

test(
  'a host’s phone plays, keeps score and works out odds with no network',
  { tag: [BOTH_HOMES.tag, NEEDS_WASM.tag] },
  async ({ page, home, server, ownSite, context }) => {
    if (home === 'server') {
      await startGame(page);
      await rollOnce(page);
      expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    }
    await page.goto('/host');
    await untilKept(page);
    await page.getByRole('link', { name: 'Add to your home screen' }).click();
    await expect(page.getByText('is ready to play with no signal')).toBeVisible();
    await expectAccessible(page);

    await server.kill();
    ownSite.dispose();
    await context.setOffline(true);
    await emptyBrowserCache(page);
    await startGame(page);
    await rollOnce(page);
    const before = await snapshot(page);
    await page.reload();
    await expect.poll(() => snapshot(page)).toEqual(before);

    await page.goto('/learn/odds');
    await expect(page.getByText('1 in 216').first()).toBeVisible();
  },
);

test('a host whose server is gone runs the night here', NEEDS_WASM, async ({ page, server }) => {
  await page.goto('/host');
  await untilKept(page);
  await server.kill();
  await emptyBrowserCache(page);
  await page.reload();
  await press(page.locator('body'), 'Use real dice', 'Yes, run it here');
  await pasteGuests(page, ['Ann', 'Bea', 'Cy', 'Dee']);
  await press(page.locator('body'), 'Everyone is here', 'Start', 'Start round 1');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Roll for 1s' })).toBeVisible();
});

test('a host’s table reloads without a worker of its own', NEEDS_WASM, async ({ page, server }) => {
  const night = await RealNight.start(server.url, TWELVE);
  const scopes = (): Promise<string[]> =>
    page.evaluate(async () =>
      (await navigator.serviceWorker.getRegistrations()).map((it) => it.scope),
    );
  await night.phone(page, 1);
  await expect.poll(scopes).toEqual([`${server.url}/table/`]);
  await page.goto('/host');
  await untilKept(page);
  const phone = await night.phone(page, 1);
  await expect.poll(scopes).toEqual([`${server.url}/`]);

  const [ann] = await night.names(1);
  await server.kill();
  await phone.tap(ann, '+2', 2);
  await emptyBrowserCache(page);
  await page.reload();
  await expect(phone.score(ann)).toHaveText('4');
});

/** Makes the site another build, with none of the first one's scripts. Returns its name. */
function publishAgain(folder: string, old: string): string {
  const next = 'abcdef012345';
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const names = new RegExp(scripts.join('|'), 'g');
  for (const file of ['index.html', 'offline-worker.js', ...scripts.map((it) => `assets/${it}`)]) {
    const text = readFileSync(join(folder, file), 'utf8');
    rmSync(join(folder, file));
    const renamed = text.replace(names, 'next-$&').replaceAll(old, next);
    writeFileSync(join(folder, file.replace(names, 'next-$&')), renamed);
  }
  return next;
}

test('an update waits until the game is closed', SITE_ONLY, async ({ page, context, ownSite }) => {
  await page.goto('/');
  await button(page, 'Play the computer').click();
  await rollOnce(page);
  await untilKept(page);
  const old = (await build(page)) ?? '';
  const before = await snapshot(page);
  const address = page.url();

  const next = publishAgain(ownSite.folder, old);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await untilKept(page, next);
  await emptyBrowserCache(page);
  await page.reload();
  await expect.poll(() => snapshot(page)).toEqual(before);
  await page.evaluate(() => (location.hash = '#/learn/odds'));
  await expect(page.getByText('1 in 216').first()).toBeVisible();
  expect(await build(page)).toBe(old);

  const later = await context.newPage();
  await page.goto('about:blank');
  await expect(async () => {
    await later.goto('about:blank');
    await later.goto(address);
    expect(await build(later)).toBe(next);
  }).toPass();
  await expect.poll(() => snapshot(later)).toEqual(before);
  expect(await cacheNames(later)).toEqual([expect.stringContaining(next)]);
});

test(
  'half a download is not called ready, and is finished later',
  SITE_ONLY,
  async ({ page, ownSite }) => {
    const assets = join(ownSite.folder, 'assets');
    const file = join(assets, readdirSync(assets).find((it) => /^files.*wasm$/.test(it)) ?? '');
    cpSync(file, `${file}.away`);
    rmSync(file);
    await page.goto('/install');
    await expect.poll(() => cacheNames(page)).toHaveLength(1);
    await expect
      .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())))
      .toBe(true);
    await expect(page.getByText('Not ready to play without a signal')).toBeVisible();

    cpSync(`${file}.away`, file);
    await page.reload();
    await expect(page.getByText('is ready to play with no signal')).toBeVisible();
  },
);

test(
  'a kept page that is older than its server reloads only once',
  NEEDS_WASM,
  async ({ page }) => {
    const line = await Line.tap(page);
    await page.goto('/host');
    await untilKept(page);
    line.alter = (said) => (said.type === 'welcome' ? { ...said, build: 'newer' } : said);
    await page.goto('/');
    await button(page, 'Play the computer').click();
    await expect.poll(() => line.sockets).toBe(2);
    await rollOnce(page);
    expect(line.sockets).toBe(2);
  },
);

test.describe('installing', () => {
  test.use({ keepsFiles: false });

  test('an iPhone is shown the steps, and Android gets a button', async ({ page, newDevice }) => {
    const iPhone = await newDevice({ userAgent: 'Mozilla/5.0 (iPhone)', hasTouch: true });
    await iPhone.goto('/host');
    await iPhone.getByRole('link', { name: 'Add to your home screen' }).click();
    await expect(iPhone.getByText('In Safari, tap Share')).toBeVisible();
    await expect(iPhone.getByRole('link', { name: 'Save a backup' })).toBeVisible();
    await expectAccessible(iPhone);

    await page.goto('/install');
    await expect(page.getByText('Open your browser’s menu')).toBeVisible();
    await page.evaluate(() => {
      const prompt = async (): Promise<object> => ({ outcome: 'accepted' });
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await button(page, 'Add to my home screen').click();
    await expect(page.getByText('Look for the Bunco icon')).toBeVisible();
  });

  test('the installed app opens a pasted link', BOTH_HOMES, async ({ page, home, baseURL }) => {
    await page.addInitScript(() => {
      const match = matchMedia;
      window.matchMedia = (query) => match(query.includes('standalone') ? 'all' : query);
    });
    await page.goto('/');
    await page.getByRole('link', { name: 'Open a link or a backup' }).click();
    const box = page.getByLabel('Paste a Bunco link');
    await box.fill('https://other.test/ABCDE');
    await box.press('Enter');
    await expect(page.getByText('That link is for another website')).toBeVisible();
    await expectAccessible(page);
    await box.fill(`Your turn! ${baseURL}${home === 'site' ? '#' : ''}/host.`);
    await button(page, 'Open the link').click();
    await expect(page.getByRole('heading', { name: 'Host a game night' })).toBeVisible();
    await expect(page.getByText('Add to your home screen')).toBeHidden();
  });
});
