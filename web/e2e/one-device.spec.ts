// A night with real dice where the host's phone is all there is.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import {
  addBunco,
  expectPayouts,
  giveEveryPrize,
  hostWithDice,
  pasteGuests,
  press,
  region,
} from './support/console';
import { untilKept } from './support/offline';
import { choose, expectLeaves, leaves } from './support/paper';
import { closeDialogs, control, topDialog, unfold } from './support/party';
import { download, verify } from './support/results';
import { button } from './support/solo';
import { BOTH_HOMES, expect, expectAccessible, NEEDS_WASM, SITE_ONLY, test } from './support/test';

/** Has the first four of these names. */
const SPREADSHEET = join(import.meta.dirname, 'support/guests.xlsx');
const EIGHT = 'Ann Bea Cy Dee Eve Fay Gia Hal'.split(' ');

test.use({ viewport: { width: 360, height: 740 } });

/** Gives the round to the first pair at each table. */
async function reportRound(host: Page): Promise<void> {
  for (const table of ['Head table', 'Table 2']) {
    const names = region(host, table).getByRole('group').getByRole('button');
    await names.nth(0).click();
    await names.nth(2).click();
  }
}

async function openBigScreen(host: Page): Promise<Page> {
  const opened = host.context().waitForEvent('page');
  await host.getByRole('link', { name: 'Open the big screen' }).click();
  const screen = await opened;
  await screen.setViewportSize({ width: 1280, height: 720 });
  return screen;
}

test(
  'one phone runs a night, from the guest list to next month',
  BOTH_HOMES,
  async ({ page: host }) => {
    const prizes = [{ for: 'most_buncos', share: 1 }] as const;
    await hostWithDice(host, { sets: 1, targets: [1, 2], stake: 5, prizes });

    await test.step('the guests come from a spreadsheet and a message', async () => {
      await button(host, 'Paste or upload a list').click();
      await topDialog(host).locator('[type=file]').setInputFiles(SPREADSHEET);
      await button(host, 'Add 4 guests').click();
      await pasteGuests(host, EIGHT.slice(4));
      await button(host, 'Everyone is here').click();
      await unfold(host, 'Length');
      await expect(region(host, 'How long will it take?')).toContainText('2 rounds for 8 players');
      await expect(region(host, 'How long will it take?')).toContainText(/About \d+\smin/);
    });

    await test.step('cards and signs are printed', async () => {
      await button(host, 'Print cards and table signs').click();
      await expect(leaves(host).getByText(/^First seat: .*table/i)).toHaveCount(8);
      await choose(host, 'Table signs');
      await expectLeaves(host, 'signs', 2);
      await closeDialogs(host);
    });

    await unfold(host, 'TV');
    const screen = await openBigScreen(host);
    await test.step('a second window follows the rounds, through a reload of each', async () => {
      await expect(screen.getByLabel('Who is here')).toContainText('Hal');
      await press(host.locator('body'), 'Start', 'Start round 1');
      await expect(screen.getByRole('heading', { name: 'Roll for 1s' })).toBeVisible();
      await reportRound(host);
      await addBunco(host, 'Ann');
      await Promise.all([host.reload(), screen.reload()]);
      await button(host, 'Start round 2').click();
      await expect(screen.getByRole('heading', { name: 'Roll for 2s' })).toBeVisible();
      await reportRound(host);
      await button(host, 'On to the prizes').click();
      await giveEveryPrize(host);
      await expectPayouts(host, { Ann: '$40', 'In all': '$40' });
      await expect(screen.getByRole('main')).toContainText(/Most Buncos\s*(\$40\s*)?Ann/);
      await screen.close();
    });

    const winner = await test.step('a correction moves the prize', async () => {
      await button(host, 'Correct a round').click();
      await press(topDialog(host), /^Head table/);
      const more = topDialog(host)
        .getByRole('button', { name: /^Bunco: one more for (?!Ann)/ })
        .first();
      const name = (await more.getAttribute('aria-label'))?.split(' ').pop() ?? '';
      await more.click();
      await more.click();
      await press(topDialog(host), 'Save the change');
      await expect(topDialog(host)).toContainText(`Bunco: ${name} (2)`);
      await closeDialogs(host);
      await expectPayouts(host, { [name]: '$40', 'In all': '$40' });
      return name;
    });

    await test.step('the results are printed and downloaded', async () => {
      await button(host, 'Print').click();
      await expect(leaves(host).first()).toContainText(winner);
      await expect(leaves(host).locator('.sum')).toHaveText(['$40', '$40']);
      await closeDialogs(host);
      await host.getByRole('link', { name: 'Results page and downloads' }).click();
      const sheet = readFileSync(await download(host, 'Download a spreadsheet'), 'utf8');
      for (const name of EIGHT) expect(sheet).toContain(name);
      verify(await download(host, 'Download the full record'));
    });

    await test.step('next month’s party is made once, and can be deleted', async () => {
      const parties = host.getByRole('listitem').getByRole('link');
      await host.goto('/host');
      await parties.filter({ hasText: 'Finished' }).click();
      await press(host.locator('body'), 'Set up the next party', 'Everyone is here');
      await unfold(host, 'Prizes');
      await expect(host.getByText('8 players make a pot of $40.')).toBeVisible();
      await host.goto('/host');
      await expect(parties).toHaveText([/Not started yet/, /Finished/]);
      await parties.last().click();
      await host.getByRole('link', { name: 'Open the next party' }).click();
      await expect(button(host, 'Start')).toBeVisible();
      await control(host, 'Delete this party', 'Yes, delete it');
      await expect(parties).toHaveText([/Finished/]);
    });
  },
);

test(
  'whatever needs other phones says so, and offers what works',
  SITE_ONLY,
  async ({ page: host, newDevice }) => {
    await host.goto('/');
    await expect(host.getByText('Just open the link from your host')).toBeVisible();
    await expect(host.getByRole('textbox')).toHaveCount(0);
    await host.goto('/BCDFG');
    await expect(host.getByText('Ask your host for her party’s link.')).toBeVisible();
    await host.goto('/learn/fair-dice');
    await expect(host.getByText('Your own device keeps the secret.')).toBeVisible();
    await expect(host.getByRole('main')).not.toContainText('server');
    await host.goto('/host');
    await expect(host.getByText('Guests’ phones cannot join a party here')).toBeVisible();
    await expect(button(host, 'Play on phones')).toBeHidden();

    await hostWithDice(host, { sets: 1, targets: [1], goal: 17, prizes: [] }, EIGHT);
    await unfold(host, 'TV');
    await expect(region(host, 'Phones and the big screen')).toContainText('cannot join');
    await expect(button(host, 'Save my link')).toBeHidden();
    await expectAccessible(host);
    const stranger = await newDevice();
    await stranger.goto(host.url());
    await expect(stranger.getByText('started in another browser')).toBeVisible();

    await press(host.locator('body'), 'Start', 'Start round 1', 'Host controls');
    await expect(button(host, 'Pause')).toBeVisible();
    await expect(topDialog(host)).not.toContainText(/link|door|signs|phone/i);
    await press(topDialog(host), 'The big screen');
    const screen = await openBigScreen(host);
    await expect(screen.getByRole('heading', { name: 'Roll for 1s' })).toBeVisible();
    await expect(region(screen, 'How to join')).toBeHidden();
    await screen.close();
    await closeDialogs(host);

    await reportRound(host);
    await press(host.locator('body'), /^On to the/);
    await giveEveryPrize(host);
    await button(host, 'Hand over to the next host').click();
    const guests = readFileSync(await download(host, 'Download the guest list'), 'utf8');
    expect(guests.split('\n')).toEqual(EIGHT);
    expect(readFileSync(await download(host, 'Download the rules'), 'utf8')).toContain('goal = 17');

    // An installed app has no Back button.
    await closeDialogs(host);
    await host.getByRole('link', { name: 'Results page and downloads' }).click();
    await host.getByRole('link', { name: 'Back', exact: true }).click();
    await press(host.locator('body'), 'Host controls', 'Delete this party');
    await expect(topDialog(host)).toContainText('erased from this device');
    await press(topDialog(host), 'No, go back');
    await topDialog(host).getByRole('link', { name: 'Home page' }).click();
    await expect(button(host, 'Play the computer')).toBeVisible();
  },
);

test(
  'at a table with two ghosts, either is the winner’s own',
  SITE_ONLY,
  async ({ page: host }) => {
    await hostWithDice(host, { sets: 1, targets: [1, 2] }, EIGHT.slice(0, 6));
    await press(host.locator('body'), 'Start', 'Start round 1');
    // The head table's ghost loses and moves down, and the other loses and stays.
    const people = (table: string): Locator =>
      region(host, table).getByRole('group').getByRole('button').filter({ hasNotText: 'Ghost' });
    for (const table of ['Head table', 'Table 2']) {
      const seats = region(host, table).getByRole('group').getByRole('button');
      await expect(people(table)).toHaveCount(3);
      const ghost = (await seats.allInnerTexts()).findIndex((name) => name.includes('Ghost'));
      for (const step of [1, 3]) await seats.nth((ghost + step) % 4).click();
    }
    await button(host, 'Start round 2').click();
    await expect(people('Table 2')).toHaveCount(2);
    const seats = region(host, 'Table 2').getByRole('group').getByRole('button');
    const ghost = (await seats.allInnerTexts()).findIndex((name) => name.includes('Ghost'));
    const partner = await seats.nth((ghost + 2) % 4).innerText();
    const opponent = await people('Table 2').filter({ hasNotText: partner }).innerText();
    await press(region(host, 'Table 2'), opponent);
    await seats.nth(ghost).click();
    await expect(region(host, 'Table 2')).toContainText(new RegExp(`${opponent}.* won`));
  },
);

test.describe('when the server cannot be reached', NEEDS_WASM, () => {
  test.use({ keepsFiles: true });

  test('the Host screen offers this device', async ({ page: host, server }) => {
    await host.goto('/host');
    await untilKept(host);
    await server.kill();
    await button(host, 'Use real dice').click();
    await expectAccessible(host);
    await button(host, 'Yes, run it here').click();
    await pasteGuests(host, EIGHT);
    await press(host.locator('body'), 'Everyone is here', 'Print cards and table signs');
    await choose(host, 'Table signs');
    await expectLeaves(host, 'signs', 2);
    await closeDialogs(host);
    await unfold(host, 'TV');
    const screen = await openBigScreen(host);
    await press(host.locator('body'), 'Start', 'Start round 1');
    await expect(screen.getByRole('heading', { name: 'Roll for 1s' })).toBeVisible();
    for (const page of [host, screen]) await expect(page.getByText('did not load')).toBeHidden();
  });

  test('a party’s rules and guests move to this device, once', async ({ page: host, server }) => {
    await hostWithDice(host, { sets: 1, stake: 5 }, EIGHT);
    await host.getByLabel('Hal is playing').uncheck();
    await host.getByLabel('Paid: Bea').check();
    await expect(host.getByText('6 guests still to pay')).toBeVisible();
    // Her saved rules would hide a party's that were left behind.
    await host.evaluate(() => localStorage.removeItem('bunco.house-rules'));
    const address = host.url();
    await untilKept(host);
    await server.kill();
    await expect(button(host, 'Play without a connection')).toBeVisible();

    await host.reload();
    await button(host, 'Play without a connection').click();
    await expect(topDialog(host)).toContainText('Your house rules and 8 guests come along.');
    await expectAccessible(host);
    await button(host, 'Yes, run it here').click();
    await expect(host.getByLabel('Paid: Bea')).toBeChecked();
    await expect(host.getByRole('heading', { name: 'Who is here: 7' })).toBeVisible();
    await expect(host.getByLabel('Hal is playing')).not.toBeChecked();
    await expect(host.getByText('Prizes: $5 a person')).toBeVisible();
    await press(host.locator('body'), 'Start', 'Start round 1');
    await expect(host.getByRole('heading', { name: 'Roll for 1s' })).toBeVisible();

    await host.goto(address);
    await button(host, 'Go to the game on this device').click();
    await expect(host.getByRole('heading', { name: 'Roll for 1s' })).toBeVisible();
  });
});
