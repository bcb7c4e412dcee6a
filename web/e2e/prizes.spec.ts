import { readFileSync } from 'node:fs';
import { guestNames, ScriptedParty } from './support/guests';
import { download, verify } from './support/results';
import { button } from './support/solo';
import { expect, expectAccessible, test } from './support/test';

const ONE_ROUND = { targets: [2], sets: 1, goal: 1 };

test.describe('in real time', () => {
  test.use({ timeScale: 1 });

  test('the prizes end with a roll-off and first place, on the phones and the big screen', async ({
    page,
    server,
    newDevice,
  }) => {
    // The two partners who win the only round are bound to tie.
    const party = await ScriptedParty.create(server.url, {
      ...ONE_ROUND,
      teams: 'always',
      stake: 7.5,
      keep_percent: 10,
      prize_ties: 'roll_off',
      prizes: [
        { for: 'most_wins', amount: 20 },
        { for: 'draw', gift: 'A scented candle' },
      ],
    });
    await party.seat(['Joan', 'Dee', 'Priya', 'Val']);
    await party.playToPrizes();
    await party.host.act({ type: 'pause', on: true });
    await page.goto(`/party/${party.id}#${party.hostToken}`);
    await button(page, 'Start the prizes').click();
    await expect(page.getByText('A scented candle', { exact: true })).toBeVisible();
    await button(page, 'Next prize').click();
    const { results } = await party.host.until((view) => view.results?.show?.step === 2);
    const [prize] = results?.show?.prizes ?? [];

    // A roll-off may be one roll or fifty, so the pages' clocks are wound by hand.
    const screen = await newDevice({ viewport: { width: 1280, height: 720 } });
    for (const [device, address] of [
      [page, `/party/${party.id}#${party.hostToken}`],
      [screen, `/${party.code}/screen`],
    ] as const) {
      await device.clock.install({ time: Date.now() - 60_000 });
      await device.clock.pauseAt(Date.now());
      await device.goto('about:blank');
      await device.goto(address);
      await expect(
        device.getByRole('list', { name: 'Roll-off' }).getByRole('listitem'),
      ).toHaveCount(2);
      await expect(device.getByRole('img', { name: /^Dice/ })).toBeVisible();
      await device.clock.runFor(30_000);
      await device.clock.resume();
      await expect(
        device.getByText(`Most wins: ${prize?.winners[0]?.who.name}. $20`),
      ).toBeAttached();
      await expect(device.getByText(/first place|standings/i)).toHaveCount(0);
      await expectAccessible(device);
    }

    await button(page, 'Back').click();
    await expect(screen.getByText('A scented candle', { exact: true })).toBeVisible();
    await button(page, 'Resume').click();
    await expect(button(page, 'Host controls')).toBeHidden();
    await button(page, 'Pause').click();
    await button(page, 'Next prize').click();
    await expect(screen.getByText('Prize 2 of 3')).toBeVisible();
    await expect(page.getByText('Prize 2 of 3')).toBeVisible();
    await button(page, 'Next prize').click();
    await expect(screen.getByRole('heading', { name: 'Sharing first place' })).toBeVisible();
    await button(page, 'Show the standings').click();
    await expect(
      screen.getByText('The pot of $30: $20 in prizes + $3 set aside + $7 not won'),
    ).toBeVisible();
    await expect(page.getByRole('rowheader')).toHaveCount(4);
    await expect(page.getByText('Give back the $7 that nobody won')).toBeVisible();
    await expectAccessible(page);
  });
});

test('the results page opens for anyone, with its downloads', async ({ page, server }) => {
  const party = await ScriptedParty.create(server.url, { ...ONE_ROUND, stake: 5 });
  await party.seat(guestNames(40));
  await party.playToPrizes();
  const { results } = await party.host.until((view) => view.results?.key);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`/results/${results?.key}`);
  await expect(page.getByText('40 players, 1 round')).toBeVisible();
  await expect(page.getByRole('columnheader')).toHaveText(['Player', 'Wins', 'Buncos', 'Losses']);
  await expect(page.getByRole('list', { name: 'Prizes' }).getByRole('listitem')).toHaveCount(4);
  await page.getByLabel('Find a name').fill('priya 3');
  await expect(page.getByRole('rowheader')).toHaveText([/Priya 32/]);
  await page.getByLabel('Find a name').clear();
  await button(page, 'Show all 40').click();
  await expect(page.getByRole('rowheader')).toHaveCount(40);
  await page.setViewportSize({ width: 320, height: 640 });
  const clipped = (table: Element): number => table.scrollWidth - table.clientWidth;
  expect(await page.getByRole('group', { name: 'Standings' }).evaluate(clipped)).toBe(0);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }

  const sheet = readFileSync(await download(page, 'Download a spreadsheet'), 'utf8');
  for (const name of guestNames(40)) expect(sheet).toContain(name);
  verify(await download(page, 'Download the full record'));

  await button(page, 'Share the results').click();
  await button(page, 'Copy the link').click();
  await expect(page.getByText('Link copied. The link opens only on this computer.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).pathname).toBe(`/results/${results?.key}`);

  // As on plain HTTP.
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(page, 'Copy the link').click();
  await expect(page.getByLabel('Copy this link')).toHaveValue(link);
});

test('a wrong results link says so', async ({ page }) => {
  await page.goto('/results/nothing');
  await expect(page.getByRole('heading')).toHaveText('These results did not open');
});
