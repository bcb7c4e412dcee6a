import { addGuests, ScriptedParty } from './support/guests';
import { arrive, askToJoin, closeDialogs, control, hostParty, join, start } from './support/party';
import { button } from './support/solo';
import { expect, expectAccessible, test } from './support/test';
import { FIRST_VISIT_BYTES, weigh } from './support/weight';

test.use({ timeScale: 1 });

test('a reloaded phone is back in its seat, even once the code has expired', async ({
  page: rosa,
  server,
}) => {
  const party = await ScriptedParty.create(server.url, { round_ends: 'timer' });
  await party.seat(['Ann']);
  await rosa.goto(`/${party.code.toLowerCase()}`);
  await expect(rosa.getByLabel('Your name')).toBeVisible();
  await expectAccessible(rosa);
  await join(rosa, 'Rosa');
  await expect(rosa.getByRole('heading', { name: 'You’re in, Rosa!' })).toBeFocused();
  await button(rosa, 'How to play').click();
  await rosa.getByText('Are the dice fair?').click();
  await expect(rosa.locator('code')).toHaveText(String(party.host.view.party.commitment));
  await rosa.reload();
  await expect(rosa.getByRole('heading', { name: 'You’re in, Rosa!' })).toBeVisible();
  await expectAccessible(rosa);

  await party.host.act({ type: 'start' });
  await rosa.route('**/codes/*', (route) =>
    route.fulfill({ status: 404, json: { code: 'not_found', message: 'No such party.' } }),
  );
  await rosa.reload();
  await expect(rosa.getByText(/^Round 1 of/)).toBeVisible();
  await expect(rosa.getByLabel('Your name')).toBeHidden();
});

test('a wrong code says so, and asks again', async ({ page }) => {
  await page.goto('/BCDFG');
  await expect(page.getByRole('heading', { name: 'No party has that code' })).toBeVisible();
  await expect(page.getByLabel('Join a party')).toBeVisible();
  await expectAccessible(page);
});

test('a guest in another browser gets her seat back once the host agrees', async ({
  page: host,
  newDevice,
}) => {
  const link = await hostParty(host);
  await join(host, 'Ann');
  const chatApp = await arrive(newDevice(), link, 'Rosa');
  await start(host);

  const browser = await newDevice();
  await browser.goto(link);
  const claim = async (): Promise<void> => {
    await button(browser, 'Rosa').click();
    await expect(browser.getByText('Asking the host')).toBeVisible();
  };
  await button(browser, 'I was already playing').click();
  await expectAccessible(browser);
  await claim();
  await expectAccessible(host);
  await button(host, 'No').click();
  await expect(browser.getByText('The answer was no, so that seat stays')).toBeVisible();

  // The request gets through whatever the host has open.
  await control(host, 'Guests and seats');
  await button(browser, 'I was already playing').click();
  await claim();
  await button(host, 'Yes, move the seat').click();
  await expect(chatApp.getByRole('heading', { name: 'Your seat has moved' })).toBeVisible();
  await expect(button(browser, /^Roll$|’s turn$/)).toBeVisible();
});

test('two guests with one name are told apart', async ({ page: host, newDevice }) => {
  const link = await hostParty(host);
  await join(host, 'Mary');
  const other = await newDevice();
  await other.goto(link);
  await askToJoin(other, 'Mary');
  await expect(other.getByRole('alert')).toContainText('Is that you?');
  await expectAccessible(other);
  await button(other, 'No, I’m someone else').click();
  await expect(other.getByRole('heading', { name: 'You’re in, Mary 2!' })).toBeVisible();

  await button(other, 'Change my name').click();
  await other.getByLabel('New name').fill('美玲');
  await button(other, 'Save').click();
  await expect(host.getByRole('checkbox', { name: '美玲' })).toBeChecked();
});

test('a latecomer waits for the door, watches, leaves and comes back', async ({
  page: host,
  newDevice,
}) => {
  const link = await hostParty(host);
  await join(host, 'Ann');
  await addGuests(link, ['Rosa']);
  await start(host);
  await control(host);
  await host.getByRole('switch', { name: 'Lock the door' }).check();

  const late = await newDevice();
  await late.goto(link);
  await expect(late.getByText('The host has locked the door.')).toBeVisible();
  await button(late, 'Just watch').click();
  await expect(late.getByText(/^Round 1 of/)).toBeVisible();
  await expectAccessible(late);
  await host.getByRole('switch', { name: 'Lock the door' }).uncheck();
  await join(late, 'Lou');
  await expect(late.getByText('You get a seat next round.').first()).toBeVisible();

  await button(late, 'Menu').click();
  await button(late, 'Leave the game').click();
  await closeDialogs(late);
  await button(late, 'Join in again').click();
  await expect(late.getByText('You are watching.').first()).toBeVisible();
});

test('a guest gets from the link to her table within 110 kB, with no host code', async ({
  page: guest,
  server,
}) => {
  const party = await ScriptedParty.create(server.url, {});
  await party.seat(['Ann']);
  const scripts: Promise<string>[] = [];
  guest.on('response', (it) => it.url().endsWith('.js') && scripts.push(it.text()));
  const bytes = await weigh(guest, async () => {
    await guest.goto(`/${party.code}`);
    await join(guest, 'Rosa');
    await party.host.act({ type: 'start' });
    await expect(guest.getByText(/^Round 1 of/)).toBeVisible();
  });
  expect(bytes).toBeLessThanOrEqual(FIRST_VISIT_BYTES);
  const code = (await Promise.all(scripts)).join('');
  expect(code).toContain('I was already playing');
  expect(code).not.toContain('Delete this party');
});
