import {
  addBunco,
  Backstage,
  expectPayouts,
  giveEveryPrize,
  pasteGuests,
  press,
  region,
} from './support/console';
import { tableLinks, TablePhone } from './support/keeper';
import { closeDialogs, control, topDialog, unfold } from './support/party';
import { button } from './support/solo';
import { expect, expectAccessible, test } from './support/test';
import { FIRST_VISIT_BYTES, weigh } from './support/weight';

/** In seating order: the first and third at a table of four play the second and fourth. */
const TWELVE = 'Ann Bea Cy Dee Eve Fay Gia Hal Ida Jo Kim Lou'.split(' ');
const WERE_PARTNERS = 'Yes, they were partners';

test('thirteen guests keep score in three ways, and are paid what they won', async ({
  page: host,
  newDevice,
  server,
}) => {
  const night = await Backstage.host(host, { sets: 1, targets: [1, 2, 3], prize_ties: 'roll_off' });

  await test.step('set up', async () => {
    await pasteGuests(host, TWELVE);
    await button(host, 'Everyone is here').click();
    await host.getByLabel('Add a name').fill('Mei');
    await host.keyboard.press('Enter');
    await unfold(host, 'Prizes');
    const prizes = host.locator('details', { hasText: 'Each person chips' });
    await host.getByLabel('Each person chips').fill('6');
    await expect(prizes).toContainText('13 players make a pot of $78.');
    await expect(prizes).toContainText(/Most wins\s*\$27\.30/);
    await button(host, /^(See all|Check guests in:) 13/).click();
    await host.getByLabel('Paid: Ann').check();
    await host.keyboard.press('Escape');
    await expect(host.getByText('12 guests still to pay')).toBeVisible();
    await unfold(host, 'Empty seats');
    await host.getByRole('radio', { name: 'Small tables' }).check();
    await expectAccessible(host);
    await button(host, 'Start').click();
    await expect(button(host, 'Start round 1')).toBeVisible();
    await night.seat([...TWELVE, 'Mei']);
    await button(host, 'Start round 1').click();
  });

  const [first = '', second = ''] = await tableLinks(server.url, night.party, night.token);
  const head = await TablePhone.open(await newDevice(), first);
  const paper = await TablePhone.open(await newDevice(), second);

  await test.step('a Bunco tapped by mistake is undone, and so is its bell', async () => {
    await head.tally('Bea', 'Bunco');
    await expect(button(host, 'Undo the bell')).toBeVisible();
    await head.undo();
    await expect(button(host, 'Ring the bell')).toBeVisible();
    await head.expectSaved();
  });

  await test.step('ten taps made offline last through a reload, and count once', async () => {
    await head.page.evaluate(() => navigator.serviceWorker.ready);
    await head.page.context().setOffline(true);
    await head.tap('Ann', '+2', 10);
    head.page.once('dialog', (warning) => warning.accept());
    await head.page.reload();
    await expect(head.score('Ann')).toHaveText('20');
    await expect(region(host, 'Head table')).not.toContainText('20 to 0');
    await head.page.context().setOffline(false);
    await expect(region(host, 'Head table')).toContainText('20 to 0');
    await head.tap('Ann', '+1');
    await head.finish();
  });

  await test.step('round 1 ends with a paper report and the host’s own taps', async () => {
    await paper.report(['Eve', 'Gia'], ['Eve']);
    await expect(region(host, 'Table 2')).toContainText('Eve and Gia won');
    await expectAccessible(host);
    await button(host, 'Guests').click();
    await host.getByLabel('Add a latecomer').fill('Nan');
    await host.keyboard.press('Enter');
    await expect(host.getByLabel('Nan is playing')).toBeChecked();
    await closeDialogs(host);
    await press(region(host, 'Table 3'), 'Ida');
    await press(region(host, 'Table 4'), 'Lou');
    await expect(region(host, 'Who sits where')).toContainText('Nan');
    await expectAccessible(host);
  });

  const fourteen = [...TWELVE.slice(0, 11), 'Nan', 'Lou', 'Mei'];
  await test.step('round 2 has a tie, and a table that says nothing', async () => {
    await night.seat(fourteen);
    await button(host, 'Start round 2').click();
    await head.expectRound(2);
    await head.add('Ann', 12);
    await head.add('Bea', 12);
    await button(host, 'Ring the bell').click();
    await head.finish('Ann');
    await press(region(host, 'Table 3'), 'Ida', 'Jo');
    await button(host, WERE_PARTNERS).click();
    await press(region(host, 'Table 4'), 'Mei');
    await button(host, 'Go on without Table 2').click();
    await button(host, 'Yes, go on').click();
    await addBunco(host, 'Kim');
  });

  await test.step('round 3, with round 2 filled in and round 1 corrected', async () => {
    await night.seat(fourteen);
    await button(host, 'Start round 3').click();
    await button(host, 'Fill it in').click();
    await press(topDialog(host), 'Fay', 'Gia', 'Save the result', WERE_PARTNERS);
    await expect(button(host, 'Fill it in')).toBeHidden();

    await control(host, 'Correct a round');
    await host.getByLabel('Which round?').selectOption('Round 1 of 3');
    await press(topDialog(host), /Table 3 Ida won/, 'Jo', 'Save the change', /Table 3 Jo won/);
    await expect(topDialog(host).getByRole('listitem')).toHaveText([/Ida.*host/i, /Jo.*host/i]);
    await expectAccessible(host);
    await closeDialogs(host);

    await press(region(host, 'Head table'), 'Ann', 'Bea');
    await button(host, WERE_PARTNERS).click();
    await press(region(host, 'Table 2'), 'Eve', 'Fay');
    await button(host, WERE_PARTNERS).click();
    await press(region(host, 'Table 3'), 'Ida', 'Kim');
    await press(region(host, 'Table 4'), 'Lou');
    await addBunco(host, 'Eve');
    await control(host, 'Hand over the fuzzy die', 'Kim');
  });

  await test.step('Dee and Hal roll off with real dice for most losses', async () => {
    await button(host, 'On to the prizes').click();
    await expect(host.getByRole('heading', { name: 'It’s a tie!' })).toBeVisible();
    await expect(button(host, 'Dee')).toBeVisible();
    await expectAccessible(host);
    await button(host, 'Hal').click();
    await giveEveryPrize(host);
  });

  // Fourteen paid $6, which is $84. Only Ann won three rounds, since one of Ida's was Jo's: 35%.
  // Eve rolled two Buncos: 30%. Hal lost three: 20%. Kim was handed the fuzzy die: 15%.
  const exact = { Ann: '$29.40', Eve: '$25.20', Hal: '$16.80', Kim: '$12.60', 'In all': '$84' };
  await expectPayouts(host, exact);
  await expectAccessible(host);
  // Only a browser that had the first release's switch on still rounds such a night.
  await expect(host.getByRole('switch', { name: 'No small change' })).toBeHidden();
  await host.evaluate(() => localStorage.setItem('bunco.rounded', '{"version":1,"value":true}'));
  await host.reload();
  await expectPayouts(host, { Ann: '$29', Eve: '$25', Hal: '$17', Kim: '$13', 'In all': '$84' });

  await test.step('three forgotten Buncos move a prize that was already given', async () => {
    await button(host, 'Correct a round').click();
    await host.getByLabel('Which round?').selectOption('Round 1 of 3');
    const more = 'Bunco: one more for Lou';
    await press(topDialog(host), /Table 4 Lou won/, more, more, more, 'Save the change');
    await expect(topDialog(host)).toContainText('Bunco: Lou (3)');
    await closeDialogs(host);
    await expect(region(host, 'Who gets what')).toContainText(/Lou\s*Most Buncos\s*\$25/);
  });

  await button(host, 'Set up the next party').click();
  await button(host, 'Everyone is here').click();
  await unfold(host, 'Prizes');
  await expect(host.getByText('14 players make a pot of $84.')).toBeVisible();
});

test('three tables take seven taps, and only a press starts a round', async ({ page: host }) => {
  await host.setViewportSize({ width: 320, height: 640 });
  const night = await Backstage.open(host, { sets: 1 }, TWELVE.slice(1));
  await press(host.locator('body'), 'Start', 'Play a practice round first');
  await expect(host.getByText('Practice: it does not count')).toBeVisible();
  await press(host.locator('body'), 'End the practice', 'Start round 1');
  await press(host.locator('body'), 'Ring the bell', 'Undo the bell');
  await expect(button(host, 'Ring the bell')).toBeVisible();
  await expect(button(host, 'Host controls')).toBeInViewport();

  let taps = 0;
  await host.exposeFunction('tapped', () => taps++);
  await host.evaluate('addEventListener("pointerdown", () => tapped())');
  for (const table of ['Head table', 'Table 2', 'Table 3']) {
    const names = region(host, table).getByRole('group').getByRole('button');
    await names.nth(0).click();
    await names.nth(2).click();
  }
  await expect(button(host, 'Start round 2')).toBeVisible();
  await host.reload();
  await host.evaluate('addEventListener("pointerdown", () => tapped())');
  await expectAccessible(host);
  expect(night.client.view.room).toMatchObject({ phase: 'between', played: 1, deadline: null });
  await button(host, 'Start round 2').click();
  await expect(host.getByRole('heading', { name: 'Roll for 2s' })).toBeVisible();
  expect(taps).toBe(7);
  await expectAccessible(host);
});

test('a pause shows at once, and new signs are ready to print', async ({ page: host }) => {
  await host.setViewportSize({ width: 360, height: 640 });
  await Backstage.open(host, { sets: 1 }, TWELVE);
  await press(host.locator('body'), 'Start', 'Start round 1');
  await expect(host.getByRole('heading', { name: 'Roll for 1s' })).toBeVisible();

  await control(host, 'Pause');
  await expect(button(host, 'Keep playing')).toBeInViewport();

  await control(host, 'New table signs', 'Yes, make new signs');
  await expect(host.getByLabel('What to print').locator(':checked')).toHaveText('Table signs');
});

test('a guest follows her seat and card through wild rounds, a swap and late taps', async ({
  page: host,
  newDevice,
  server,
}) => {
  const night = await Backstage.open(host, { preset: 'wild', sets: 1 }, TWELVE.slice(0, 8));
  await button(host, 'Start').click();
  await expect(button(host, 'Start round 1')).toBeVisible();
  await night.seat(TWELVE.slice(0, 8));

  const ann = await newDevice();
  const bytes = await weigh(ann, async () => {
    await ann.goto(`/${night.code}`);
    await button(ann, 'Ann').click();
    await expect(ann.getByText('Your partner is Cy.')).toBeVisible();
  });
  expect(bytes).toBeLessThanOrEqual(FIRST_VISIT_BYTES);

  await press(host.locator('body'), 'Start round 1', 'Pick 4s', 'Guests');
  await press(topDialog(host), 'Edit Cy', 'Move to another seat', /^Eve/);
  await closeDialogs(host);
  await expect(ann.getByRole('heading', { name: 'Roll for 4s' })).toBeVisible();
  await expect(region(ann, 'Your table')).toContainText(/Ann\s*&\s*Eve/);

  const [, link = ''] = await tableLinks(server.url, night.party, night.token);
  const phone = await TablePhone.open(await newDevice(), link);
  await phone.page.context().setOffline(true);
  await phone.tally('Gia', 'Bunco');
  await press(region(host, 'Table 2'), 'Cy', 'Gia');
  await expect(region(host, 'Table 2')).toContainText('Cy and Gia won');
  await phone.page.context().setOffline(false);
  await expect(region(host, 'Late scores')).toContainText('Gia');
  await expectAccessible(host);
  await button(host, 'Count them').click();
  await expect(region(host, 'Table 2')).toContainText('Bunco: Gia');

  await button(host, 'More: Head table').click();
  await host.getByRole('link', { name: 'Keep this table’s score here' }).click();
  await new TablePhone(host).tap('Ann', '+2');
  await expect(region(ann, 'Your table')).toContainText(/Eve\s*2/);
  await expectAccessible(ann);
  await host.goBack();
  await press(region(host, 'Head table'), 'Ann', 'Eve');
  await expect(ann.getByText('Ann: 1 win, 0 losses')).toBeVisible();
  await expect(ann.getByText('Stay at the Head table')).toBeVisible();

  await button(host, 'Guests').click();
  await host.getByLabel('Ann is playing').uncheck();
  await expect(ann.getByText('You are sitting out, Ann.')).toBeVisible();
});
