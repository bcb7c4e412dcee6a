import { addBunco, Backstage, press, region } from './support/console';
import { tableLinks, TablePhone } from './support/keeper';
import { closeDialogs, topDialog } from './support/party';
import { button } from './support/solo';
import { expect, expectAccessible, test } from './support/test';

/** In seating order: the first and third at a table of four play the second and fourth. */
const EIGHT = 'Ann Bea Cy Dee Eve Fay Gia Hal'.split(' ');

test('a host’s slips are asked about or undone, and nothing changes behind her back', async ({
  page: host,
  newDevice,
  server,
}) => {
  await host.setViewportSize({ width: 360, height: 740 });
  const night = await Backstage.open(host, { sets: 1 }, EIGHT);
  const [, link = ''] = await tableLinks(server.url, night.party, night.token);

  await test.step('a second Ann is asked about, and the host finds her own seat', async () => {
    await host.getByLabel('Add a name').fill('ann');
    await host.keyboard.press('Enter');
    await expect(host.getByText('ann is already playing')).toBeVisible();
    await press(host.locator('body'), 'No, same person', 'Start');
    await expect(button(host, 'Start round 1')).toBeVisible();
    await night.seat(EIGHT);
    await press(host.locator('body'), 'Playing too? Show my seat', 'Bea');
    await expect(host.getByText('Bea, you sit at the head table with Dee.')).toBeVisible();
  });

  const phone = await TablePhone.open(await newDevice(), link);
  await phone.page.setViewportSize({ width: 360, height: 740 });
  await test.step('a start is undone', async () => {
    await button(host, 'Start round 1').click();
    await phone.expectRound(1);
    await button(host, 'Not ready? Undo the start').click();
    await expect(phone.page.getByRole('heading', { name: 'Sitting here first' })).toBeVisible();
    await button(host, 'Start round 1').click();
  });

  await test.step('opponents as winners get a question', async () => {
    await press(region(host, 'Head table'), 'Ann', 'Bea');
    await expect(topDialog(host)).toContainText('Were Ann and Bea partners?');
    await button(host, 'No, go back').click();
    await press(region(host, 'Head table'), 'Ann', 'Cy');
    await expect(region(host, 'Head table')).toContainText('Ann and Cy won');
  });

  await test.step('her open form keeps a tap that the table makes meanwhile', async () => {
    await button(host, 'More: Table 2').click();
    await press(topDialog(host), 'Eve', 'Gia', 'Bunco: one more for Eve');
    await phone.tally('Gia', 'Bunco');
    await expect(host.getByLabel('Bunco: Gia')).toHaveText('1');
    await button(host, 'Save the result').click();
    await expect(topDialog(host).getByRole('alert')).toContainText('has just changed');
    await button(host, 'Save the result').click();
    await expect(phone.page.getByText('Bunco: Eve and Gia')).toBeVisible();
  });

  await test.step('Add a Bunco shows what is counted, and has Undo', async () => {
    await addBunco(host, 'Dee');
    await button(host, 'Undo one Bunco for Dee').click();
    await button(host, 'Add a Bunco').click();
    const counted = topDialog(host).getByRole('list', { name: 'Buncos counted' });
    await expect(counted.getByRole('listitem')).toHaveText([/Eve: 1 Bunco/, /Gia: 1 Bunco/]);
    await expectAccessible(host);
    await closeDialogs(host);
  });

  await test.step('a table’s correction names who must move', async () => {
    await phone.button('Change the result').click();
    await press(topDialog(phone.page), 'Fay', 'Hal');
    for (const [side, points] of [
      ['Fay', '23'],
      ['Eve', '21'],
    ] as const) {
      await phone.page.getByLabel(`Points for ${side}`).fill(points);
    }
    await phone.choose('Save the change');
    await button(host, 'Count them').click();
    await expect(region(host, 'Changed seats')).toContainText('Fay: Head table');
    await expect(phone.page.getByText('Some seats have changed')).toBeVisible();
    await expectAccessible(host);
    await button(host, 'I’ve told them').click();
    await expect(region(host, 'Changed seats')).toBeHidden();
  });

  await test.step('a table that plays on is named', async () => {
    await phone.button('Change the result').click();
    await phone.choose('We’re still playing');
    await button(host, 'Count them').click();
    await expect(region(host, 'Back in play')).toContainText('taken back at Table 2');
  });
});

test('the wrong winner of a tie is taken back', async ({ page: host }) => {
  await host.setViewportSize({ width: 360, height: 740 });
  const prizes = [{ for: 'most_wins' as const }];
  const rules = { sets: 1, targets: [1], teams: 'always' as const, prizes };
  const night = await Backstage.open(host, { ...rules, prize_ties: 'roll_off' }, EIGHT.slice(0, 4));
  await button(host, 'Start').click();
  await expect(button(host, 'Start round 1')).toBeVisible();
  await night.seat(EIGHT.slice(0, 4));
  await press(host.locator('body'), 'Start round 1', 'Ann', 'Cy', 'On to the prizes', 'Ann');
  await expect(region(host, 'Ties you settled')).toContainText('Ann won the tie');
  await expectAccessible(host);
  await press(host.locator('body'), /^Undo the tie/, 'Cy');
  await expect(region(host, 'Ties you settled')).toContainText('Cy won the tie');
});

test('on phones, a host who checked off her own name gets its seat', async ({ page: host }) => {
  await host.setViewportSize({ width: 360, height: 740 });
  const night = await Backstage.open(host, {}, ['Ann', 'Bea'], 'online');
  await button(host, 'Start').click();
  await press(topDialog(host), 'Bea');
  const { people } = await night.client.until(({ room }) => room.phase === 'playing');
  expect(people?.guests.filter((it) => it.has_device).map(({ name }) => name)).toEqual(['Bea']);
});
