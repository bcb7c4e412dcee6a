import type { Page } from '@playwright/test';
import { createHash } from 'node:crypto';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { allStored, openBackup, saveBackup, storedLogs } from './support/backup';
import { Backstage, giveEveryPrize, hostWithDice, press, region } from './support/console';
import { Site } from './support/site';
import {
  button,
  expectResult,
  finishGame,
  INSTANT,
  rollOnce,
  snapshot,
  startGame,
} from './support/solo';
import { BOTH_HOMES, expect, expectAccessible, SITE_ONLY, test } from './support/test';

test.use({ timeScale: INSTANT });

const fixture = (): string =>
  readFileSync(new URL('../../tests/fixtures/backup-1.txt', import.meta.url), 'utf8');

interface Backup {
  version: number;
  contents: { games: { log: string[] }[]; parties: { server?: string }[]; trophies?: [] };
}

/** The fixture with a change, under a checksum worked out as the manual says. */
function altered(change: (backup: Backup) => unknown): string {
  const backup = JSON.parse(fixture()) as Backup;
  change(backup);
  const sorted = JSON.stringify(backup.contents, (_, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return JSON.stringify({ ...backup, checksum: createHash('sha256').update(sorted).digest('hex') });
}

async function bring(page: Page, backup: string, news: string | RegExp): Promise<void> {
  await page.goto('/backup');
  await expect(await openBackup(page, backup)).toContainText(news);
}

test('a backup of version 1 opens whole, however it was saved', BOTH_HOMES, async ({ page }) => {
  const text = fixture();
  await bring(page, text, /2 games added.*record is now 6 games, 4 wins.*House rules added/s);
  await expect(page.getByRole('link', { name: /Bunco party.*bunco\.test/ })).toHaveAttribute(
    'href',
    /^http:\/\/bunco\.test\/party\/\w+#(host){10}$/,
  );
  await expectAccessible(page);

  const before = await allStored(page);
  const spread = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n');
  for (const file of [text, `\uFEFF${spread}\r\n`, Buffer.from(`\uFEFF${spread}`, 'utf16le')]) {
    await expect(await openBackup(page, file)).toContainText('Nothing new to add');
  }
  expect(await allStored(page)).toEqual(before);

  await page.getByRole('link', { name: 'Go to the home page' }).click();
  await page.getByRole('link', { name: 'Go back to your game' }).click();
  await rollOnce(page);
  await page.goBack();
  await button(page, 'All your games').click();
  await page.getByRole('list', { name: 'Finished', exact: true }).getByRole('link').click();
  await page.getByRole('link', { name: 'Your record' }).click();
  await expect(page.getByText('4 wins, 2 losses, best total 131')).toBeVisible();
});

test('a bad file is refused, and changes nothing', SITE_ONLY, async ({ page }) => {
  await startGame(page);
  await page.goto('/backup');
  const [text, before] = [fixture(), await allStored(page)];
  const refusals: [string, string][] = [
    ['', 'not a Bunco backup'],
    [text.slice(0, text.length / 2), 'only part of it arrived'],
    ['{"format":"bunco-night"}', 'not a Bunco backup'],
    [text.replace(/"best":/, '"best":1'), 'is damaged'],
    [altered((backup) => (backup.version = 2)), 'from a newer Bunco'],
    [altered(({ contents }) => contents.games[1]?.log.shift()), 'A game in this backup is damaged'],
    [altered(({ contents }) => (contents.trophies = [])), 'from a newer Bunco'],
    [
      altered(({ contents }) => contents.parties.map((it) => (it.server &&= 'javascript:0'))),
      'This backup is damaged',
    ],
  ];
  for (const [file, reason] of refusals) {
    await expect(await openBackup(page, file)).toContainText(reason);
  }
  const huge = test.info().outputPath('video.mov');
  writeFileSync(huge, '');
  truncateSync(huge, 65 << 20);
  await page.locator('[type=file]').setInputFiles(huge);
  await expect(page.getByText(/too large.*64 MB.*Nothing here was changed/)).toBeVisible();

  // Room runs out at the second game.
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    let parties = 0;
    IDBObjectStore.prototype.add = function (...asked) {
      if (this.name === 'parties' && ++parties > 1)
        throw new DOMException('', 'QuotaExceededError');
      return add.apply(this, asked);
    };
  });
  await expect(await openBackup(page, text)).toContainText('no room');
  expect(await allStored(page)).toEqual(before);
});

test('two devices merge a game as it grows and forks', SITE_ONLY, async ({ page, newDevice }) => {
  const other = await newDevice();
  await startGame(page);
  const game = page.url();
  const first = await saveBackup(page);
  await bring(other, first, '1 game added');

  await page.goto(game);
  await rollOnce(page);
  const seen = await snapshot(page);
  await bring(other, await saveBackup(page), '1 game brought up to date');
  await bring(other, first, 'Nothing new');
  await other.goto(game);
  await expect.poll(() => snapshot(other)).toEqual(seen);

  await finishGame(other);
  await page.goto(game);
  await finishGame(page);
  const logs = [await storedLogs(page), await storedLogs(other)].flatMap(Object.values).sort();
  await bring(other, await saveBackup(page), 'both versions are kept');
  const both = await saveBackup(other);
  await bring(page, both, 'both versions are kept');
  await bring(other, await saveBackup(page), 'Nothing new');
  for (const device of [page, other]) {
    expect(Object.values(await storedLogs(device)).sort()).toEqual(logs);
  }
  for (const version of [0, 1]) {
    await page.goto('/');
    await button(page, 'All your games').click();
    await page.getByRole('dialog').getByRole('link').nth(version).click();
    await expectResult(page);
    await page.getByRole('link', { name: 'Your record' }).click();
    await expect(
      page.getByText(/^(1 win, 0 losses|0 wins, 1 loss|0 wins, 0 losses, 1 tie),/),
    ).toBeVisible();
  }
});

test('her own rules and old record stay, and the backup’s are added', async ({ page }) => {
  await page.goto('/');
  await page.evaluate(() => {
    const keep = (name: string, value: unknown): void =>
      localStorage.setItem(`bunco.${name}`, JSON.stringify({ version: 1, value }));
    keep('record', { won: 10, lost: 20, draw: 0, best: 999, counted: [] });
    keep('house-rules', { stake: 1 });
  });
  const own = await saveBackup(page);
  await bring(page, fixture(), '36 games, 14 wins');
  const rules = (): Promise<unknown> => page.evaluate(() => localStorage['bunco.house-rules']);
  expect(await rules()).toContain('"stake":1');
  await button(page, 'Use the backup’s rules instead').click();
  expect(await rules()).toContain('"stake":5');
  await bring(page, own, 'Nothing new');
});

test('a host’s link works from another address', async ({ page, server, newDevice }) => {
  await Backstage.open(page, {}, ['Ann', 'Bea']);
  await expect(button(page, 'Host controls')).toBeVisible();
  const backup = await saveBackup(page);

  const renamed = await newDevice({ baseURL: server.url.replace('127.0.0.1', 'localhost') });
  await bring(renamed, backup, '1 link to your games and parties added');
  await renamed.goto('/');
  await renamed.getByRole('link', { name: 'Go back to your party' }).click();
  await expect(button(renamed, 'Host controls')).toBeVisible();

  const site = new Site();
  try {
    await site.start();
    const phone = await newDevice();
    await phone.goto(`${site.url}#/backup`);
    await expect(await openBackup(phone, backup)).toContainText('1 link to another address');
    const opened = phone.waitForEvent('popup');
    await phone.getByRole('link', { name: 'Bunco party' }).click();
    await expect(button(await opened, 'Host controls')).toBeVisible();
  } finally {
    site.dispose();
  }
});

test(
  'a night on one phone is shared, and moves to another',
  SITE_ONLY,
  async ({ page, newDevice }) => {
    const prizes = [{ for: 'most_wins', share: 1 }] as const;
    await hostWithDice(page, { sets: 1, targets: [1], stake: 5, prizes }, [
      'Zoë',
      'Bea',
      'Cy',
      'Dee',
    ]);
    await press(page.locator('body'), 'Start', 'Start round 1');
    const seats = region(page, 'Head table').getByRole('group').getByRole('button');
    await seats.first().click();
    await button(page, 'On to the prizes').click();
    await giveEveryPrize(page);
    const payouts = await region(page, 'Who gets what').innerText();

    await button(page, 'Share the results').click();
    await expect(page.getByRole('dialog').getByRole('button')).toHaveText(['', /picture/, /text/]);
    await button(page, 'Close').click();
    await page.getByRole('link', { name: 'Save a backup' }).click();
    await expect(page.getByRole('heading', { name: 'Backups' })).toBeVisible();

    const other = await newDevice();
    await bring(other, await saveBackup(page), '1 game added');
    await other.goto('/');
    await button(other, 'All your games').click();
    await other.getByRole('link', { name: 'See the results' }).click();
    await expect(region(other, 'Who gets what')).toHaveText(payouts, { useInnerText: true });
  },
);

test('an empty browser does not offer a backup of nothing', SITE_ONLY, async ({ page }) => {
  await page.goto('/backup');
  await button(page, 'Save a backup').click();
  await expect(page.getByText('There is nothing to save yet.')).toBeVisible();
  await expect(button(page, 'Download it')).toBeHidden();
});
