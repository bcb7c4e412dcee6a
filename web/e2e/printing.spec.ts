import type { Page } from '@playwright/test';
import { Backstage } from './support/console';
import { guestNames } from './support/guests';
import { choose, expectLeaves, expectPages, leaves, printPdf } from './support/paper';
import { control } from './support/party';
import { button } from './support/solo';
import { BOTH_HOMES, expect, expectAccessible, test } from './support/test';

const openPrinting = (page: Page): Promise<void> =>
  page
    .getByRole('button', { name: /^Print/ })
    .first()
    .click();

test('with no party, everything prints for the chosen rules and head count', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Score cards' }).click();
  await expectPages(page, 'cards', 6);
  await expect(button(page, 'Print 6 pages')).toBeVisible();
  await expect(leaves(page).first()).toContainText(/Win or loss.*Buncos.*Initials/s);
  await expect(leaves(page).first()).not.toContainText('Points');
  await expectAccessible(page);

  await choose(page, 'Score sheets for the tables');
  await expectPages(page, 'tallies', 3);
  await expect(leaves(page).last()).toContainText(/Table 3.*Us.*Them.*Bunco: 21 points/s);

  await choose(page, 'Table signs');
  await expectPages(page, 'signs', 3);
  await expect(leaves(page).first()).toContainText(/Winners Stay here Losers Go to Table 3/);

  await page.getByLabel('Rules', { exact: true }).selectOption('Fundraiser');
  await page.getByLabel('How many players').fill('24');
  await expectPages(page, 'hall-signs', 6);
  await expect(leaves(page).nth(3)).toContainText(/Table 4 Pod 2.*Losers Go to Table 6/);
  await choose(page, 'House rules');
  await expectPages(page, 'rules', 1);
  await expect(leaves(page)).toContainText('Play 3 sets of 6 rounds');
  await choose(page, 'Score cards');
  await expectPages(page, 'hall-cards', 12);
  await page.getByLabel('How many players').fill('200');
  await expectLeaves(page, 'hall-cards', 100);
  await choose(page, 'Table signs');
  await expectLeaves(page, 'hall-signs', 50);
  await choose(page, 'House rules');
  await expectLeaves(page, 'hall-rules', 1);
});

test(
  'long remembered rules get larger cards, and still one page of rules',
  BOTH_HOMES,
  async ({ page }) => {
    const kinds = ['most_points', 'most_triples', 'most_wipeouts', 'first_bunco', 'draw'];
    const prizes = kinds.flatMap((kind) => [
      { for: kind, gift: 'A basket of things from the bakery' },
    ]);
    const value = {
      preset: 'association',
      wipeout: 'zero',
      stake: 5,
      targets: [1, 2, 3, 4, 5, 6, 'wild'],
      prizes,
    };
    await page.goto('/');
    await page.evaluate(
      (saved) => localStorage.setItem('bunco.house-rules', saved),
      JSON.stringify({ version: 1, value }),
    );
    await page.goto('/print');
    await page.getByLabel('How many players').fill('2');
    await expectPages(page, 'cards', 4);
    await expect(leaves(page).first()).toContainText(/Points.*Baby Buncos.*Wipeouts/s);
    await page.getByLabel('How many players').fill('13');
    await choose(page, 'House rules');
    await expect(leaves(page)).toContainText('ghost');
    await expectPages(page, 'rules', 1);
  },
);

test('an uploaded guest list is corrected, added and printed on cards', async ({ page }) => {
  // Tall, since a row that is halfway under the Add button counts as too small to tap.
  await page.setViewportSize({ width: 360, height: 1800 });
  await Backstage.open(page, { sets: 1 }, ['Ida Lee']);
  await button(page, 'Paste or upload a list').click();
  const upload = (name: string, text: string): Promise<void> =>
    page
      .getByRole('dialog')
      .locator('[type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await upload('list.pdf', '%PDF-1.7');
  await expect(page.getByRole('alert')).toContainText('list.pdf was not used. This is a PDF.');
  await upload('list.csv', 'Name,RSVP\nIda Lee,yes\nUna Roy,no\nBae Ng,yes\nCy Orr,maybe');

  await expect(page.getByLabel('Left out 1')).toHaveAccessibleDescription(/not coming/i);
  await expect(page.getByLabel('Left out 2')).toHaveAccessibleDescription(/already on your list/i);
  // The maybe comes first.
  await expect(page.getByLabel('Name 1')).toHaveValue('Cy Orr');
  await page.getByLabel('Name 2').fill('Bea Ng');
  await page.getByLabel('Add Una Roy').check();
  await expectAccessible(page);
  await button(page, 'Add 3 guests').click();

  await openPrinting(page);
  await expect(leaves(page).locator('bdi')).toHaveText(['Bea Ng', 'Cy Orr', 'Ida Lee', 'Una Roy']);
  await choose(page, 'Table signs');
  await expect(page.getByText('Phones cannot reach this computer yet')).toBeVisible();
});

test.describe('on a public server', () => {
  test.use({ serverFlags: ['--public-url', 'https://bunco.example.org'] });

  test('a night prints its cards, its signs and its payouts', async ({ page }) => {
    const prizes = [{ for: 'most_wins', share: 1 }] as const;
    const rules = { targets: [1], sets: 1, stake: 5, keep_percent: 15, prizes };
    const { client: host } = await Backstage.open(page, rules, guestNames(12));
    await openPrinting(page);
    await expect(leaves(page).getByText(/^First seat: .*table/i)).toHaveCount(12);
    await expectPages(page, 'cards', 6);
    await expectAccessible(page);
    await choose(page, 'Table signs');
    await expect(leaves(page).last()).toContainText(/bunco\.example\.org and type [A-Z]{5}-\w+/);
    await expectPages(page, 'signs', 3);

    await host.act({ type: 'start' });
    await host.act({ type: 'next', round: 0 });
    for (const table of [0, 1, 2]) {
      await host.act({
        type: 'score',
        round: 0,
        table,
        change: { type: 'report', winners: [0, 2] },
      });
    }
    await host.act({ type: 'next', round: 0 });
    while (host.view.room.phase === 'prizes') {
      await host.act({ type: 'reveal', shown: host.view.results?.prizes.length ?? 0 });
    }
    // Only a browser that had the first release's switch on still has it.
    await page.evaluate(() => localStorage.setItem('bunco.rounded', '{"version":1,"value":true}'));
    await page.reload();
    await openPrinting(page);
    await page.getByRole('dialog').getByLabel('No small change').uncheck();
    // Six winners share $60 less 15%.
    const sums = leaves(page).locator('.sum');
    await expect(sums).toHaveText([...Array<string>(6).fill('$8.50'), '$51']);
    await expect(leaves(page).first()).toContainText('$9 set aside');
    await expectPages(page, 'results', 2);
    await page.getByRole('dialog').getByLabel('No small change').check();
    await expect(sums).toHaveText(['$9', '$9', '$9', '$8', '$8', '$8', '$51']);
  });
});

test('a hall continues on paper after its server has gone', async ({ page, server }) => {
  const { client: host } = await Backstage.open(page, {}, guestNames(200));
  await host.act({ type: 'start' });
  await host.act({ type: 'next', round: 0 });
  for (let table = 0; table < 50; table++) {
    await host.act({ type: 'score', round: 0, table, change: { type: 'report', winners: [0, 2] } });
  }
  await host.act({ type: 'next', round: 0 });
  const tap = { type: 'tap', side: 0, button: 'bunco', roller: 0 } as const;
  await host.act({ type: 'score', round: 1, table: 1, change: tap });
  await expect(page.getByText('0 of 50 reported')).toBeVisible();
  const standings = page
    .waitForEvent('websocket')
    .then((socket) =>
      socket.waitForEvent('framereceived', ({ payload }) => payload.includes('"standings":')),
    );
  const loaded = page.waitForEvent('requestfinished', (it) => /PartyPrinting.*js$/.test(it.url()));
  await page.reload();
  await Promise.all([standings, loaded]);
  await page.waitForLoadState('networkidle');
  await server.kill();

  await control(page, 'Print');
  await choose(page, 'Continue on paper');
  const [seats, tallies] = [leaves(page).first(), leaves(page).last()];
  await expect(seats).toContainText('In play: Round 2 of 6, set 1');
  await expect(seats.locator('tbody')).toHaveCount(50);
  await expect(seats.locator('tbody').nth(1)).toContainText(/Table 2.*21.*Bunco: /s);
  await expect(tallies.locator('tbody tr')).toHaveCount(200);
  // These run on from page to page, so the exact count depends on the computer's fonts.
  for (const format of ['Letter', 'A4'] as const) {
    const pages = await printPdf(page, 'continue', format);
    expect(pages).toBeGreaterThanOrEqual(9);
    expect(pages).toBeLessThanOrEqual(13);
  }
});
