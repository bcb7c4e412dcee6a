import type { Locator, Page } from '@playwright/test';
import { surnameFirst } from '../src/lib/surnames';
import { guestNames, ScriptedParty } from './support/guests';
import { button } from './support/solo';
import { RealNight, TWELVE } from './support/real-night';
import { expect, expectAccessible, test } from './support/test';

const TV = { width: 1920, height: 1080 };
const LAPTOP = { width: 1280, height: 720 };
/** A round that lasts until the host rings the bell. */
const ENDLESS = { round_ends: 'timer', round_seconds: 3600, targets: [3, 4], sets: 1 } as const;

test.use({ viewport: TV });

const headline = (page: Page): Locator => page.getByRole('heading', { level: 1 });
const items = (page: Page, name: string): Locator =>
  page.getByRole('list', { name }).getByRole('listitem');

/** Text that pokes out of the screen, or out of its own card or line. */
function clipped(): string[] {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found: string[] = [];
  while (texts.nextNode()) {
    const { parentElement: parent, textContent: words } = texts.currentNode;
    if (!words?.trim() || !parent || parent.closest('.unseen, noscript, .over')) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    // A font's box is taller than its letters.
    const slack = text.height / 4;
    for (const frame of ['.line', '.table, .chip, .panel', 'main']) {
      const box = parent.closest(frame)?.getBoundingClientRect() ?? text;
      const across = text.left < box.left - 2 || text.right > box.right + 2;
      const down = text.top + slack < box.top || text.bottom - slack > box.bottom;
      if (across || down) found.push(`${words} in ${frame}`);
    }
  }
  if (document.documentElement.scrollHeight > innerHeight) found.push('the page scrolls');
  return found;
}

async function expectWhole(page: Page): Promise<void> {
  for (const size of [LAPTOP, TV]) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(clipped)).toEqual([]);
  }
  await expectAccessible(page);
}

test('three tables, from the lobby to the prizes', async ({ page, server }) => {
  const party = await ScriptedParty.create(server.url, { ...ENDLESS, stake: 5 });
  const { host } = party;
  await page.goto(`/${party.code}/screen`);
  await party.seat(guestNames(11));
  await expect(items(page, 'Who is here')).toHaveCount(11);
  await expect(page.getByText(party.code)).toBeVisible();
  await expect(page.getByText('Phones cannot join yet.')).toBeVisible();
  await expect(page.getByRole('img', { name: /QR code/ })).toBeHidden();
  await expectWhole(page);

  await host.act({ type: 'start' });
  await expect(headline(page)).toHaveText('Roll for 3s');
  await expect(page.getByRole('timer')).toHaveText(/^\d:\d\d$/);
  await expect(items(page, 'Tables')).toHaveCount(3);
  await expect(items(page, 'Tables').filter({ hasText: 'rolls for a ghost' })).toHaveCount(1);
  await expect(page.getByRole('status')).toContainText('Bunco!', { timeout: 60_000 });
  host.send({ type: 'react', reaction: 'clap' });
  await expect(page.getByRole('log', { name: 'Cheers' })).toHaveText(/Joan\s*: Bravo/);

  await host.act({ type: 'pause', on: true });
  await expect(page.getByText('Time for a break')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText(/^\d:\d\d$/);
  const { room } = await host.until(({ room }) => room.paused);
  await expect(page.locator('.traveler')).toContainText(room.traveler?.name ?? 'nobody');
  await expectWhole(page);
  await host.act({ type: 'pause', on: false });

  await host.act({ type: 'ring_bell', round: 0 });
  await expect(page.getByRole('status')).toContainText('There’s the bell!');
  await expect(page.getByText('Won', { exact: true })).toHaveCount(3);
  await expect(headline(page)).toHaveText('Next we roll for 4s');
  for (const { table, seats } of host.view.seating ?? []) {
    for (const { name } of seats.filter(({ kind }) => kind === 'person')) {
      await expect(items(page, 'Who sits where').nth(table)).toContainText(name.slice(0, 5));
    }
  }
  await expect(page.getByRole('rowheader')).toHaveCount(11);
  await expectWhole(page);

  await host.act({ type: 'end_early' });
  await expect(items(page, 'Prizes')).toHaveCount(4);
  await expect(page.getByText('The pot of $55')).toBeVisible();
  await expectWhole(page);
});

test('long names that share a prize leave room for its sum', async ({ page, server }) => {
  const prizes = ['most_wins', 'most_losses', 'most_buncos', 'traveler'] as const;
  const rules = {
    targets: [1],
    sets: 1,
    stake: 7,
    prize_ties: 'split',
    one_prize_each: false,
  } as const;
  const long = ['Ann', 'Bea', 'Cleo', 'Dee', 'Eve', 'Fay'].flatMap((first) =>
    ['Featherstonehaughly', 'de los Angeles Rodriguez'].map((last) => `${first} ${last}`),
  );
  const night = await RealNight.start(server.url, long, {
    ...rules,
    prizes: prizes.map((kind) => ({ for: kind, share: 1 })),
  });
  await night.report(0, 1, 2);
  await night.next();
  await night.givePrizes();
  await page.goto(`/${night.code}/screen`);
  await expect(items(page, 'Prizes').first()).toContainText(/\$\d.* each.*others/s);
  await expectWhole(page);
});

test('fifty tables fit at once, and their names page from A to Z', async ({ page, server }) => {
  // An hour's round is more than the server allows for so many.
  const party = await ScriptedParty.create(server.url, { ...ENDLESS, round_seconds: 1800 });
  const names = guestNames(200);
  await party.seat(names);
  await party.host.act({ type: 'start' });
  await party.host.until(({ table }) => table && table.turn > 8);
  await party.host.act({ type: 'pause', on: true });
  await page.goto(`/${party.code}/screen`);
  await expect(page.getByRole('heading', { name: /table/i })).toHaveCount(50);
  await expectWhole(page);

  await party.host.act({ type: 'pause', on: false });
  await party.host.act({ type: 'ring_bell', round: 0 });
  const { seating = [] } = await party.host.until((view) => view.seating?.length);
  await button(page, 'Stay on this page').click();
  await expectWhole(page);
  const rows = items(page, 'Find your name and table');
  const told = new Map<string, number>();
  while (told.size < names.length) {
    const before = told.size;
    const shown = await rows.evaluateAll((all) =>
      all.map((row) => ['b', '.number'].map((part) => row.querySelector(part)?.textContent ?? '')),
    );
    for (const [name = '', table = ''] of shown) told.set(name, Number(table.replace('Table', '')));
    expect(told.size).toBe(before + shown.length);
    await button(page, 'Next page').click();
  }
  const seats = seating.flatMap(({ table, seats }) =>
    seats.map(({ name }) => [surnameFirst(name), table + 1]),
  );
  expect(Object.fromEntries(told)).toEqual(Object.fromEntries(seats));
  expect([...told.keys()].slice(0, 3)).toEqual(['Bea', 'Bea 17', 'Bea 27']);

  await button(page, 'Stay on this page').click();
  await expect(page.getByText(/^2 of \d+$/)).toBeVisible();
});

test.describe('with speakers', () => {
  test.use({ sound: true });

  test('a tap turns on sound, and the wake lock is asked for again on return', async ({
    page,
    server,
  }) => {
    await page.addInitScript(() => {
      const note = (what: string): void => void (document.documentElement.dataset[what] = 'yes');
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (when) {
        note('sounded');
        start.call(this, when);
      };
      navigator.wakeLock.request = async () => {
        note('awake');
        return { released: true, release: async () => undefined } as WakeLockSentinel;
      };
    });
    const root = page.locator('html');
    const forget = (): Promise<void> =>
      root.evaluate((html) =>
        ['data-awake', 'data-sounded'].forEach((it) => html.removeAttribute(it)),
      );
    const party = await ScriptedParty.create(server.url, ENDLESS);
    await party.seat(guestNames(4));
    await page.goto(`/${party.code.toLowerCase()}/screen`);
    await expect(root).toHaveAttribute('data-awake');

    await forget();
    await button(page, 'Turn sound on').click();
    await expect(root).toHaveAttribute('data-sounded');
    await expect(root).toHaveAttribute('data-awake');
    await button(page, 'Full screen').click();
    await expect(button(page, 'Exit full screen')).toBeVisible();

    await forget();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(root).toHaveAttribute('data-awake');
    await party.host.act({ type: 'start' });
    await expect(root).toHaveAttribute('data-sounded');
  });
});

test('it fits a narrow window beside a call', async ({ page, server }) => {
  const party = await ScriptedParty.create(server.url, ENDLESS);
  await party.seat(guestNames(12));
  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto(`/${party.code}/screen`);
  await expect(page.getByText(party.code)).toBeVisible();
  await expectAccessible(page);
  await party.host.act({ type: 'start' });
  await party.host.act({ type: 'pause', on: true });
  await expect(items(page, 'Tables')).toHaveCount(3);
  await expectAccessible(page);
});

test('the first round shows what each roll scores', async ({ page, server }) => {
  const night = await RealNight.start(server.url, TWELVE, {
    targets: [6],
    points: { low_triple: 7 },
  });
  await page.goto(`/${night.code}/screen`);
  const scoring = page.locator('section', { hasText: 'How to score' }).getByRole('listitem');
  await expect(scoring).toHaveText([
    /One 6\s*1$/,
    /Two 6s\s*2$/,
    /Baby Bunco\s*7$/,
    /Bunco!\s*21$/,
  ]);
});
