import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { Backstage, expectPayouts, giveEveryPrize, press, region } from './support/console';
import { arrive, closeDialogs, topDialog } from './support/party';
import { button } from './support/solo';
import { expect, expectAccessible, test } from './support/test';

const FIRST = 'Ada Bea Cleo Dot Edie Fran Gail Hope Iris June Kay Lois Mae Nell'.split(' ');
const GUESTS = ['Zimmer', 'Olsen', 'Brown', 'Abbott'].flatMap((last) =>
  FIRST.map((first) => `${first} ${last}`),
);
const CHAMPION = {
  sets: 1,
  targets: [1],
  stake: 5,
  prizes: [{ for: 'champion', share: 1 }],
} as const;

async function tool(host: Page, name: string): Promise<void> {
  await closeDialogs(host);
  await host.getByRole('button', { name: /^(Event tools|Name this party)/ }).click();
  await press(topDialog(host), new RegExp(`^${name}`));
}

async function find(door: Page | Locator, letters: string, name: string): Promise<void> {
  await door.getByLabel('Find a name').fill(letters);
  await door.getByRole('button', { name }).click();
}

test('a fundraiser, from the door to the treasurer', async ({ page: host, newDevice }) => {
  const night = await Backstage.open(host, CHAMPION);
  await tool(host, 'Name and picture');
  await host.getByLabel('The party’s name').fill('Spring <Bunco>');
  await host.getByLabel('Raising money for').fill('St. Anne’s');
  await host.getByLabel('Ticket price').fill('$25');
  await host.getByLabel('Thanks to sponsors').fill('Thank you, Miller Hardware!');
  const picture = topDialog(host).locator('[type=file]');
  await picture.setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('No') });
  await expect(host.getByRole('alert')).toContainText('did not open as a picture');
  await picture.setInputFiles('public/icon-192.png');
  await expect(host.getByAltText('Your logo')).toBeVisible();
  await press(topDialog(host), 'Save');
  await expect(host.getByLabel('Ticket price')).toBeHidden();
  await closeDialogs(host);

  // Each first name has bought a table. All have paid but the Olsens.
  const rows = GUESTS.map(
    (name, i) => `${name},${(i % 14) + 1},${/Olsen/.test(name) ? 'No' : 'Yes'}`,
  );
  await button(host, 'Paste or upload a list').click();
  await host.getByLabel('Guests’ names').fill(['Name,Table,Paid', ...rows].join('\n'));
  await press(topDialog(host), 'Check the names', 'Add 56 guests');
  await expect(host.getByRole('dialog')).toBeHidden();
  await tool(host, 'Volunteers');
  const link = host.getByLabel('Link for a volunteer');
  const door = await newDevice();
  await door.goto(await link.inputValue());
  await host.getByRole('radio', { name: 'Scores' }).check();
  await expect(link).toHaveValue(/#000t009/);
  const scorer = await newDevice();
  await scorer.goto(await link.inputValue());

  await find(door, 'zim', 'Nell Zimmer');
  await expect(region(door, 'At the door')).toContainText('Table 14 · paid');
  await expectAccessible(door);
  await door.evaluate(() => navigator.serviceWorker.ready);
  await door.context().setOffline(true);
  await door.reload();
  await find(door, 'bea', 'Bea Olsen');
  await expect(region(door, 'At the door')).toContainText('Table 2 · owes $25');
  await button(door, 'Cash').click();
  await find(door, 'ols', 'Ada Olsen');
  await button(door, 'Check').click();
  await door.reload();
  await expect(door.getByText('4 things will be sent')).toBeVisible();
  await tool(host, 'The door');
  await find(topDialog(host), 'ada ol', 'Ada Olsen');
  await press(topDialog(host), 'Card');
  await night.client.until(({ desk }) => desk?.paid.length === 43);
  await door.context().setOffline(false);
  await expect(door.getByRole('alert')).toContainText('Ada Olsen already paid');
  await expect(door.getByText('3 of 56 guests are here')).toBeVisible();

  await night.client.act({ type: 'check_in_all' });
  for (const guest of [0, 1, 2, 3])
    await night.client.act({ type: 'check_in', guest, here: false });
  await closeDialogs(host);
  await button(host, 'Start').click();
  await expect(region(host, 'Moved to fill the tables').getByRole('listitem')).toHaveCount(4);
  const screen = await newDevice({ viewport: { width: 1280, height: 720 } });
  await screen.goto(`/${night.code}/screen`);
  await expect(screen.getByRole('listitem').first()).toContainText('Abbott, Ada');
  await expect(screen.getByText('Thank you, Miller Hardware!')).toBeVisible();

  await button(host, 'Start round 1').click();
  const winners = (page: Page, table: number): Promise<void> =>
    page
      .getByRole('listitem')
      .nth(table)
      .getByRole('button', { pressed: false })
      .filter({ hasText: ' and ' })
      .first()
      .click();
  for (let table = 0; table < 10; table++) await winners(scorer, table);
  await press(scorer.locator('body'), 'Add a Bunco: Table 2', 'Bea Olsen');
  await expect(host.getByRole('listitem', { name: 'Table 2' })).toContainText('1 Bunco');
  await expect(screen.getByText('Waiting for tables 11, 12 and 13')).toBeVisible();
  await expectAccessible(scorer);
  for (const table of [10, 11, 12]) await winners(host, table);
  await expect(button(host, 'Play a final')).toBeVisible();

  await tool(host, 'Drawings');
  await host.getByRole('radio', { name: 'The 50/50' }).check();
  await press(topDialog(host), 'Add sales');
  await host.getByLabel('Amount').fill('300');
  await press(topDialog(host), 'Save');
  await expect(screen.getByText('50/50 jackpot: $150')).toBeVisible();
  await host.getByLabel('First ticket sold').fill('0417');
  await host.getByLabel('Last ticket sold').fill('0418');
  await press(topDialog(host), 'Draw now');
  const ticket = region(screen, 'The drawing').getByRole('status');
  const first = await ticket.innerText();
  await screen.reload();
  await expect(ticket).toHaveText(first);
  await press(topDialog(host), 'Not here, draw again');
  await expect(ticket).toHaveText(first === '0417' ? '0418' : '0417');
  await expectAccessible(screen);
  await press(topDialog(host), 'Done: take it off the screen');
  await closeDialogs(host);

  await press(host.locator('body'), 'Play a final', 'Start the final');
  const finalist = region(host, 'For the championship').getByRole('button').first();
  const champion = await finalist.innerText();
  await finalist.click();
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText(champion);
  await button(host, 'On to the prizes').click();
  await giveEveryPrize(host);
  await expectPayouts(host, { [champion]: '$280', 'In all': '$280' });

  // 44 tickets at $25 and half of the 50/50, less the prize.
  await expect(screen.getByText('$970 raised for St. Anne’s')).toBeVisible();
  await tool(host, 'Accounts');
  const download = host.waitForEvent('download');
  await press(topDialog(host), 'Download as CSV');
  const sheet = readFileSync(await (await download).path(), 'utf8');
  expect(sheet).toMatch(/cash,Bea Olsen,25.00[^]*card,Ada Olsen,25.00[^]*Net,,970.00/);
  await press(topDialog(host), 'Print');
  await expect(host.locator('.printout')).toContainText(/Spring <Bunco>: accounts[^]*Net\s*\$970/);
});

test('a final on phones', async ({ page: host, newDevice }) => {
  const rules = { ...CHAMPION, goal: 10, small_goal: 10 };
  const night = await Backstage.open(host, rules, ['Bea', 'Cleo', 'Dot'], 'online');
  const ada = await arrive(newDevice(), `/${night.code}`, 'Ada');
  const settings = {
    speed: 'fast',
    wait_seconds: null,
    countdown_seconds: null,
    quiet_phones: true,
  } as const;
  await night.client.act({ type: 'set_settings', settings });
  await night.client.act({ type: 'start' });
  const rollUntil = (sign: Locator): Promise<void> =>
    expect(async () => {
      const roll = ada.getByRole('button', { name: /^Roll/, disabled: false });
      await roll.click({ timeout: 100 }).catch(() => {});
      expect(await sign.isVisible()).toBe(true);
    }).toPass({ intervals: [20] });

  await rollUntil(button(host, 'Play a final'));
  await press(host.locator('body'), 'Play a final', 'Start the final');
  await expect(region(ada, 'For the championship')).toContainText('Ada (you)');
  await expectAccessible(ada);
  await rollUntil(ada.getByText('Tonight’s champion!'));
  const champion = await ada.getByRole('heading', { level: 1 }).innerText();
  await button(host, 'On to the prizes').click();
  await expect(ada.getByText(`Champion of the final: ${champion}`)).toBeVisible();
});
