import type { Page } from '@playwright/test';
import {
  Backstage,
  expectPayouts,
  giveEveryPrize,
  hostWithDice,
  press,
  region,
} from './support/console';
import { closeDialogs, control, topDialog, unfold } from './support/party';
import { button } from './support/solo';
import { BOTH_HOMES, expect, expectAccessible, test } from './support/test';

const TV = { viewport: { width: 1280, height: 720 } };
const FIRST =
  'Ada Bea Cleo Dot Edie Fran Gail Hope Iris June Kay Lois Mae Nell Opal Pia Rita Sue Tess Zoë';
const LAST = 'Abbott Brown Chen Diaz Evans Featherstonehaugh Gupta Hill Ito Jones';
const GUESTS = FIRST.split(' ').flatMap((first) =>
  LAST.split(' ').map((last) => `${first} ${last}`),
);

async function upload(host: Page): Promise<void> {
  const rows = [
    'Name,Email,RSVP',
    ...GUESTS.map((name, i) => `${name},g${i}@example.com,Yes`),
    'Una Away,,No',
  ];
  await button(host, 'Paste or upload a list').click();
  await topDialog(host)
    .locator('[type=file]')
    .setInputFiles({
      name: 'guests.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(rows.join('\r\n')),
    });
  await press(host.locator('body'), 'Add 200 guests', 'Everyone is here');
  await expect(host.getByRole('heading', { name: 'Who is here: 200' })).toBeVisible();
  await expect(button(host, 'Print cards and table signs')).toBeInViewport();
}

async function typeCard(host: Page, ...boxes: string[]): Promise<void> {
  for (const text of boxes) await host.keyboard.type(`${text}\n`);
}

test('two hundred guests report from fifty tables', async ({ page: host, newDevice }) => {
  const prizes = [{ for: 'most_buncos', share: 1 }] as const;
  const night = await Backstage.open(host, {
    sets: 1,
    targets: [1, 2],
    stake: 10,
    keep_percent: 50,
    prizes,
  });
  await upload(host);
  await button(host, 'Start').click();

  const screen = await newDevice(TV);
  await screen.goto(`/${night.code}/screen`);
  const names = screen.getByRole('list', { name: 'Find your name and table' });
  await expect(names.getByRole('listitem').first()).toContainText('Abbott, Ada');
  await expectAccessible(screen);

  const { seating = [] } = await night.client.until(({ room }) => room.phase === 'between');
  const [lucky = '', , partner = ''] = seating[36]?.seats.map(({ name }) => name) ?? [];
  await host.getByRole('radio', { name: 'By name' }).check();
  await host.getByLabel('Find a name').fill(lucky);
  await expect(region(host, 'Who sits where').getByRole('listitem')).toHaveText([
    new RegExp(`${lucky}\\s*with ${partner}\\s*Table 37`),
  ]);

  const report = (round: number, except?: number): Promise<unknown> =>
    Promise.all(
      seating
        .filter(({ table }) => table !== except)
        .map(({ table }) => night.score(round, table, { type: 'report', winners: [0, 2] })),
    );

  await button(host, 'Start round 1').click();
  await expect(host.getByText('0 of 50 reported')).toBeVisible();
  await report(0, 36);
  await expect(host.getByText('49 of 50 reported')).toBeVisible();
  await expect(screen.getByText('49 of 50 reported')).toBeVisible();
  await expect(screen.getByText('Waiting for table 37')).toBeVisible();
  await expectAccessible(host);
  await expectAccessible(screen);
  await button(host, 'More: Table 37').click();
  await press(topDialog(host), lucky, partner, `Bunco: one more for ${lucky}`, 'Save the result');

  await button(host, 'Start round 2').click();
  await expect(host.getByText('0 of 50 reported')).toBeVisible();
  await report(1);
  await button(host, 'On to the prizes').click();
  await giveEveryPrize(host);
  // Half of 200 times $10, for the night's only Bunco.
  await expectPayouts(host, { [lucky]: '$1,000', 'In all': '$1,000' });
  await expect(screen.getByText('$1,000', { exact: true })).toBeVisible();
});

test('two hundred guests play on cards alone, to a timer', async ({ page: host, newDevice }) => {
  await host.setViewportSize({ width: 1280, height: 800 });
  const rules = { preset: 'fundraiser', sets: 1, targets: [1, 2], stake: 10, round_seconds: 3600 };
  const night = await Backstage.open(host, { ...rules, prize_ties: 'roll_off' }, GUESTS);
  await unfold(host, 'Scoring');
  await host.getByRole('radio', { name: 'Cards only' }).check();
  await button(host, 'Start').click();
  const screen = await newDevice(TV);
  await screen.goto(`/${night.code}/screen`);
  await expect(screen.getByText('Abbott, Ada', { exact: true }).first()).toBeVisible();

  for (const round of [1, 2]) {
    await button(host, `Start round ${round}`).click();
    await expect(screen.getByRole('img', { name: `Roll for ${round}s` })).toBeVisible();
    await expect(screen.getByRole('timer')).toBeVisible();
    await expect(host.getByRole('timer')).toBeVisible();
    if (round === 1) await expectAccessible(screen);
    await button(host, 'Ring the bell').click();
    await expect(
      screen.getByText(round === 1 ? 'Mark your score card' : 'Add up your score card'),
    ).toBeVisible();
  }

  // Wins, Buncos, and losses, which follow from the wins when left empty.
  await host.getByLabel('Name on the card').focus();
  await typeCard(host, 'zoe ito', '2', '1', '');
  await typeCard(host, 'Mae Feather', '1', '3', '');
  await typeCard(host, 'Dot Diaz', '0', '', '');
  await typeCard(host, 'Kay Chen', '0', '0', '2');
  await expect(host.getByRole('heading', { name: '4 cards in' })).toBeVisible();
  await typeCard(host, 'Una Away', '2', '2', '');
  await expect(host.getByText('“Una Away” is not one')).toBeVisible();
  await expectAccessible(host);
  await button(host, 'Who has the fuzzy die?').click();
  await topDialog(host).getByLabel('Find a name').fill('Mae F');
  await press(topDialog(host), 'Mae Featherstonehaugh');

  await button(host, 'On to the prizes').click();
  await expect(
    screen.getByText(/Dot Diaz and Kay Chen|Kay Chen and Dot Diaz/).first(),
  ).toBeVisible();
  await expectAccessible(screen);
  await button(host, 'Kay Chen').click();
  await giveEveryPrize(host);
  // Of $1,000: 35% for most wins, 30% and 15% for most Buncos and the die, 20% for most losses.
  await expectPayouts(host, {
    'Zoë Ito': '$350',
    'Mae Featherstonehaugh': '$450',
    'Kay Chen': '$200',
    'In all': '$1,000',
  });
});

test(
  'with cards only a head count will do, and the night can end early',
  BOTH_HOMES,
  async ({ page: host }) => {
    const prizes = [{ for: 'most_wins', share: 1 }] as const;
    await hostWithDice(host, {
      sets: 1,
      targets: [1, 2, 3],
      stake: 5,
      prizes,
      prize_ties: 'roll_off',
    });
    await unfold(host, 'Scoring');
    await host.getByRole('radio', { name: 'Cards only' }).check();
    for (const count of ['44', '40']) {
      await host.getByLabel('Head count').fill(count);
      await button(host, 'Set').click();
      await expect(host.getByRole('heading', { name: `Who is here: ${count}` })).toBeVisible();
    }
    await button(host, 'Start').click();
    await expect(host.getByText('Sit where you like.')).toBeVisible();
    await press(host.locator('body'), 'Start round 1', 'Ring the bell');
    await expect(button(host, 'Start round 2')).toBeVisible();
    await control(host, 'End early', 'Yes, end the night');
    await closeDialogs(host);

    await host.getByLabel('Name on the card').focus();
    await typeCard(host, 'Anna', '1', '');
    await typeCard(host, 'Ann', '1', '');
    await expect(region(host, 'Cards typed in').getByRole('listitem')).toHaveText([
      /Ann\b/,
      /Anna/,
    ]);

    await typeCard(host, 'Ann', '0', '');
    await expect(topDialog(host)).toContainText('Ann already has a card');
    await press(topDialog(host), 'No, go back');
    await host.getByLabel('Name on the card').fill('Bea');
    await host.getByLabel('Wins').fill('9');
    await button(host, 'Save this card').click();
    await expect(host.getByText('Bea’s card was not saved.')).toBeVisible();
    await host.getByLabel('Wins').fill('3');
    await button(host, 'Save this card').click();
    await expect(topDialog(host)).toContainText('the night ended after 1');
    await press(topDialog(host), 'No, go back');
    await press(host.locator('body'), 'Remove Ann’s card', 'Put it back');
    await expect(region(host, 'Cards typed in').getByRole('listitem')).toHaveText([
      /Ann\s*Wins 1/,
      /Anna/,
    ]);
    await expectAccessible(host);
    await press(host.locator('body'), 'On to the prizes', 'Roll it on screen');
    await giveEveryPrize(host);
    await expect(region(host, 'Who gets what').getByRole('listitem')).toHaveText([
      /Anna?\s*Most wins\s*\$200/,
      /In all/,
    ]);
    await host.getByRole('link', { name: 'Results page and downloads' }).click();
    await expect(host.getByText('40 players, 1 round')).toBeVisible();
  },
);
