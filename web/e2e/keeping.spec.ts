import { DOUBLED_TEXT, showOn } from './support/access';
import { guestNames } from './support/guests';
import { tableSigns, TablePhone } from './support/keeper';
import { RealNight, TWELVE } from './support/real-night';
import { expect, expectAccessible, test } from './support/test';
import { FIRST_VISIT_BYTES, weigh } from './support/weight';

test('a table’s code opens its page, which stays with the table', async ({ page, server }) => {
  const night = await RealNight.seat(server.url, TWELVE);
  const [, sign] = await tableSigns(server.url, night.id, night.token);
  await page.goto('/');
  await page.getByLabel('Join a party').fill(sign?.key?.code.toLowerCase() ?? '');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Sitting here first' })).toBeVisible();

  await night.next();
  const phone = new TablePhone(page);
  const [ann, bea, cleo, dee] = await night.names(1);
  await phone.tap(ann, '+2');
  await phone.finish();
  await night.report(0, 2);
  const moves = page.getByRole('list', { name: 'Who moves' }).getByRole('listitem');
  await expect(moves).toHaveCount(2);
  for (const name of [ann, cleo]) {
    await expect(page.getByText(`${name} goes to the head table`)).toBeVisible();
  }
  await expectAccessible(page);

  await night.next();
  await phone.expectRound(2);
  expect(await night.names(1, 1)).toEqual(expect.arrayContaining([bea, dee]));
  for (const name of await night.names(1, 1)) await expect(phone.score(name)).toHaveText('0');
});

test('a level table is asked to roll off, however it keeps score', async ({ page, server }) => {
  const night = await RealNight.start(server.url, TWELVE, { ranking: ['wins', 'points'] });
  let phone = await night.phone(page, 1);
  const [ann, bea] = await night.names(1);
  await phone.add(ann, 12);
  await phone.add(bea, 12);
  await phone.button('Finish round').click();
  await expect(page.getByText('A tie, 12 to 12. Roll off!')).toBeVisible();
  await expectAccessible(page);
  await phone.choose('Keep scoring');
  expect((await night.sheet(1)).winner).toBeNull();
  await phone.finish(bea);
  await expect.poll(async () => (await night.sheet(1)).winner).toBe(1);

  phone = await night.phone(page, 2);
  const [eve, , , fay] = await night.names(2);
  await phone.button('Use paper').click();
  for (const name of [eve, fay]) await phone.button(name).click();
  for (const box of await page.getByLabel('Points for').all()) await box.fill('12');
  await phone.button('Send the result').click();
  await phone.choose('Yes, they were partners');
  await expect(page.getByText('It is a tie, 12 to 12. Roll off')).toBeVisible();
  await expectAccessible(page);
  await phone.button(/won the roll-off$/).click();
  await expect(
    page.getByRole('heading', { name: `${eve} and ${fay} won, 12 to 12` }),
  ).toBeVisible();
  await phone.expectSaved();
  expect(await night.scores(2)).toEqual([12, 12]);
});

test('a Bunco asks who rolled it, and one Undo takes it all back', async ({ page, server }) => {
  const night = await RealNight.start(server.url, TWELVE);
  const phone = await night.phone(page, 0);
  const [ann, , cleo] = await night.names(0);
  await phone.tap(ann, '+2');
  await phone.tally(cleo, 'Bunco');
  await expect(phone.score(ann)).toHaveText('23');
  await night.host.until(({ room }) => room.bell);
  expect((await night.sheet(0)).tallies).toEqual([{ seat: 2, button: 'bunco' }]);

  await phone.undo();
  await night.host.until(({ room }) => !room.bell);
  await expect(phone.score(ann)).toHaveText('2');
  expect((await night.sheet(0)).tallies).toEqual([]);
  expect(await night.scores(0)).toEqual([2, 0]);
});

test('Buncos at two tables both count, and only a press moves on', async ({
  page,
  server,
  newDevice,
}) => {
  const night = await RealNight.start(server.url, TWELVE.slice(0, 8));
  const head = await night.phone(page, 0);
  const other = await night.phone(await newDevice(), 1);
  const [[ann], [eve]] = [await night.names(0), await night.names(1)];
  await head.tally(ann, 'Bunco');
  await expect(other.page.getByRole('status').filter({ hasText: /bell/i })).toBeVisible();
  await other.tally(eve, 'Bunco');
  await expect(page.locator('.celebration')).toBeHidden();
  await head.expectRound(1);

  await head.finish();
  await other.finish();
  const { room } = await night.host.until(({ room }) => room.phase === 'between');
  expect([room.played, room.bunco?.count]).toEqual([1, 2]);
  await expect(page.getByText(`Bunco: ${ann}`)).toBeVisible();
  await expect(head.button(/^\+1/)).toHaveCount(0);
});

test('two phones share one score, and every quick tap counts', async ({ server, newDevice }) => {
  const night = await RealNight.start(server.url, TWELVE);
  const first = await night.phone(await newDevice({ hasTouch: true, isMobile: true }), 1);
  const second = await night.phone(await newDevice(), 1);
  const [ann, bea] = await night.names(1);
  const key = first.button(/^\+1 for/).first();
  await expect(key).toHaveCSS('touch-action', 'manipulation');
  for (let i = 0; i < 3; i++) await key.tap();
  await expect(second.score(ann)).toHaveText('3');
  expect(await first.page.evaluate(() => visualViewport?.scale)).toBe(1);

  await second.tap(bea, '+2');
  await expect(first.score(bea)).toHaveText('2');
  const { taps } = await night.sheet(1);
  await expect(first.page.getByText(`by ${taps[3]?.by}`)).toBeVisible();
  await first.button('Menu').click();
  await first.choose('Who entered what');
  await expect(first.page.getByText('by this phone')).toHaveCount(3);
});

test('people may sit otherwise, and report from paper', async ({ page, server }) => {
  const night = await RealNight.start(server.url, TWELVE);
  const phone = await night.phone(page, 1);
  const [ann, bea, cleo, dee] = await night.names(1);
  await phone.button('We sat differently').click();
  await phone.choose(bea);
  await expect(page.getByRole('group', { name: `${ann} and ${bea}` })).toBeVisible();

  await phone.report([bea, cleo], [dee, dee], { opponents: true });
  await phone.expectSaved();
  const { sides, winner, tallies, scored } = await night.sheet(1);
  expect(sides[winner ?? -1]?.seats).toEqual([1, 2]);
  expect(tallies).toEqual(Array(2).fill({ seat: 3, button: 'bunco' }));
  expect(scored).toBe(false);
});

test('practice does not count, and the head table picks a wild number', async ({
  page,
  server,
}) => {
  const night = await RealNight.seat(server.url, TWELVE, { targets: ['wild'] });
  const phone = await night.phone(page, 0);
  await night.host.act({ type: 'practice', on: true });
  await expect(page.getByText('this round does not count')).toBeVisible();
  await phone
    .button(/^\+2 for/)
    .first()
    .click();
  await phone.expectSaved();
  await night.host.act({ type: 'practice', on: false });
  await night.next();
  await phone.button('Pick 4s').click();
  await expect(page.getByRole('heading', { name: 'Roll for 4s' })).toBeVisible();
  await expect(page.locator('.score')).toHaveText(['0', '0']);
});

test('a table of individuals shares one set of buttons', async ({ page, server }) => {
  const rules = { teams: 'never', table_size: 8, wipeout: 'zero', targets: [2] } as const;
  const night = await RealNight.start(server.url, TWELVE.slice(0, 8), rules);
  const phone = await night.phone(page, 0);
  const [, bea, cleo] = await night.names(0);
  await page.getByRole('radio', { name: bea }).check();
  await phone.tap(bea, '+2', 2);
  await phone.tap(bea, 'Wipeout');
  await page.getByRole('radio', { name: cleo }).check();
  await phone.tap(cleo, '+1');
  await expectAccessible(page);
  await phone.finish();
  await expect(page.getByRole('heading', { name: `${cleo} won, 1 to 0` })).toBeVisible();
});

test('a small dark phone with doubled text and long names is accessible', async ({
  page,
  server,
}) => {
  const names = guestNames(12).filter((name) => name.length > 20);
  const night = await RealNight.start(server.url, [...names, 'Zoë'], { teams: 'always' });
  const phone = await night.phone(page, 0);
  await showOn(page, DOUBLED_TEXT);
  await phone.tap('Zoë', '+1');
  await expectAccessible(page);
  for (const dialog of ['Menu', 'Other amount', 'Finish round']) {
    await phone.button(dialog).click();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
  await phone.button('Finish round').click();
  await phone.choose('No, change it');
  await expect(page.getByRole('dialog')).toBeFocused();
  await page.keyboard.press('Escape');
  await phone.finish();
  await expectAccessible(page);
});

test('all that a table’s page loads fits the budget', async ({ page, server }) => {
  const night = await RealNight.start(server.url, TWELVE);
  const bytes = await weigh(page, async () => {
    const winners = (await night.names(0)).slice(0, 2);
    await (await night.phone(page, 0)).report(winners, [], { opponents: true });
  });
  expect(bytes).toBeLessThanOrEqual(FIRST_VISIT_BYTES);
});

test('a table on paper rings for a Bunco, which wins from behind', async ({ page, server }) => {
  const night = await RealNight.start(server.url, TWELVE, {
    bunco_rings: true,
    bunco_wins: true,
    ranking: ['wins', 'points'],
  });
  const phone = await night.phone(page, 1);
  const [ann, bea, cleo] = await night.names(1);
  await phone.button('Use paper').click();
  await phone.button('Ring the bell').click();
  await expect(phone.button('Undo the bell')).toBeVisible();

  for (const name of [ann, cleo]) await phone.button(name).click();
  await phone.button(`Bunco: one more for ${ann}`).click();
  await page.getByLabel(new RegExp(`Points for .*${ann}`)).fill('22');
  await page.getByLabel(new RegExp(`Points for .*${bea}`)).fill('25');
  await phone.button('Send the result').click();
  await expect.poll(() => night.sheet(1)).toMatchObject({ winner: 0 });
  expect(await night.scores(1)).toEqual([22, 25]);
});
