import type { Page } from '@playwright/test';
import type { RulesDraft } from '../src/lib/protocol';
import { addGuests, guestNames, ScriptedParty } from './support/guests';
import {
  arrive,
  closeDialogs,
  control,
  hostParty,
  hostsLink,
  join,
  putAway,
  topDialog,
  start,
  unfold,
} from './support/party';
import { button, keepRolling, Line, switchOnAutoRoll } from './support/solo';
import { test as base, expect, expectAccessible } from './support/test';

const NEXT = 'Start the next round now';
/** Long enough for a round to be played out. */
const ROUND = { timeout: 60_000 };

interface Party {
  rules: RulesDraft;
  /** The address of a party with no clocks running, where Ann hosts and plays on `page`. */
  link: string;

  rosa: Page;
}

const test = base.extend<Party>({
  rules: [{ sets: 1, goal: 2 }, { option: true }],
  link: async ({ page, server, rules }, use) => {
    const party = await ScriptedParty.create(server.url, rules);
    party.host.close();
    await page.goto(`/party/${party.id}#${party.hostToken}`);
    await join(page, 'Ann');
    await use(`${server.url}/${party.code}`);
  },

  rosa: async ({ newDevice, link }, use) => use(await arrive(newDevice(), link, 'Rosa')),
});

test('five players and three ghosts play a set through to the prizes', async ({
  page: host,
  newDevice,
}) => {
  const link = await hostParty(host);
  await button(host, 'Change the rules').click();
  await host.getByLabel('Begin with').selectOption('Quick');
  await expect(host.getByLabel('Points to win a round')).toHaveValue('11');
  await host.getByLabel('Points to win a round').fill('3');
  await host.getByText('Rounds and the bell').click();
  for (let rounds = 6; rounds > 3; rounds--) await button(host, 'Drop the last').click();
  await button(host, 'Use these rules').click();
  await control(host, 'Pace and sound');
  await host.getByLabel('wandered off').selectOption('Never');
  await host.getByLabel('Go on to the next round').selectOption('Never');
  await closeDialogs(host);
  await join(host, 'Ann');
  const rosa = await arrive(newDevice(), link, 'Rosa');
  await addGuests(link, ['Bea', 'Мария', 'Wilhelmina Featherstonehaugh-W']);
  await unfold(host, 'Tables');
  await unfold(host, 'Empty seats');
  const ghosts = host.getByText('rolls for a ghost');
  await expect(ghosts).toHaveCount(3);
  await host.getByRole('radio', { name: 'Small tables' }).check();
  await expect(host.getByText('No partners, playing to 11')).toHaveCount(2);
  await host.getByRole('radio', { name: 'Ghosts' }).check();
  await expect(ghosts).toHaveCount(3);
  await expectAccessible(host);

  await start(host);
  await Promise.all([switchOnAutoRoll(rosa), keepRolling(host)]);
  for (let round = 2; round <= 3; round++) {
    await expect(rosa.getByText(`Round ${round} of 3`)).toBeVisible(ROUND);
    await expect(rosa.getByText('Your partner is')).toBeVisible();
    await button(host, NEXT).click();
  }
  await expect(button(host, 'On to the prizes')).toBeVisible(ROUND);
  await expect(rosa.getByText('That was the last round!')).toBeVisible();
  await expectAccessible(host);
  await expect(button(rosa, 'Standings')).toBeHidden();
  await button(host, 'Standings').click();
  await expect(topDialog(host).getByRole('rowheader')).toHaveCount(5);
  await expectAccessible(host);
  await closeDialogs(host);
  await button(host, 'On to the prizes').click();
  await expect(rosa.getByText(/^You came/)).toBeVisible();
});

test('two friends see the stake, and make up a table with computers', async ({
  page: host,
  rosa,
}) => {
  await button(host, 'Change the rules').click();
  await host.getByLabel('Each person chips in').fill('$7.50');
  await button(host, 'Use these rules').click();
  await expect(rosa.getByText('Everyone chips in $7.50')).toBeVisible();

  await button(host, 'Add computers and play in teams').click();
  await expect(host.getByText('Empty seats: Computers')).toBeVisible();
  await start(host);
  await button(rosa, 'Standings').click();
  await expect(topDialog(rosa).getByRole('rowheader')).toHaveCount(4);
});

test('a co-host or the host’s link takes over from a dead phone', async ({
  page: host,
  link,
  rosa,
  newDevice,
}) => {
  await button(host, 'Edit Rosa').click();
  await host.getByRole('switch', { name: 'Co-host' }).check();
  await expectAccessible(host);
  await closeDialogs(host);
  const recovery = await hostsLink(host);
  await start(host);
  await putAway(host);
  await keepRolling(rosa);

  await button(rosa, NEXT).click();
  await expect(rosa.getByRole('heading', { name: 'Roll for 2s' })).toBeVisible();

  const borrowed = await newDevice();
  await borrowed.goto(recovery);
  await expect(borrowed).toHaveURL(link);
  await expect(borrowed.getByRole('heading', { name: 'Are you Ann?' })).toBeInViewport();
  await button(borrowed, 'Yes, play here').click();
  await expect(borrowed.getByLabel('Your name')).toBeHidden();
  await borrowed.reload();
  await button(borrowed, NEXT).click();
  await expect(rosa.getByRole('heading', { name: 'Roll for 3s' })).toBeVisible();
});

test('next month’s host gets the rules and the list, and ticks who came', async ({
  page: host,
  link,
  rosa,
  newDevice,
}) => {
  await addGuests(link, ['Bea', 'Cy']);
  await start(host);
  await Promise.all([switchOnAutoRoll(rosa), keepRolling(host)]);
  await expect(button(host, NEXT)).toBeVisible(ROUND);
  await control(host, 'End early', 'Yes, go to the prizes');
  await button(host, 'Hand over to the next host').click();
  const handed = await host.getByLabel('Link for the host').inputValue();
  await expectAccessible(host);

  const next = await newDevice();
  await next.goto(handed);
  await expect(button(next, 'Set up the next party')).toBeVisible();
  expect(next.url()).not.toContain('#');
  await expectAccessible(next);
  await button(next, 'Set up the next party').click();
  await expect(next.getByRole('checkbox', { checked: false })).toHaveCount(4);
  await next.goBack();
  await expect(next.getByRole('listitem')).toHaveText([/^Not started yet/]);
  await expect(button(next, 'Set up the next party')).toBeHidden();
  await next.getByRole('link', { name: 'Open the next party' }).click();
  await next.getByRole('checkbox', { name: 'Bea' }).check();
  await rosa.goto(next.url());
  await button(rosa, 'Rosa').click();
  await expect(next.getByRole('checkbox', { name: 'Rosa' })).toBeChecked();
  await join(next, 'Cy');

  // Ann has not come, and holds nothing up.
  await expect(button(next, 'Start')).toHaveAccessibleDescription('3 players');
  await button(next, 'Start').click();
  await expect(rosa.getByText(/^Round \d of 6/)).toBeVisible();
});

test.describe('with sets of one round', () => {
  test.use({ rules: { targets: [1], goal: 2 } });

  test('the host calls a break, adds a set, removes a guest and deletes the party', async ({
    page: host,
    link,
    rosa,
    newDevice,
  }) => {
    const bea = await arrive(newDevice(), link, 'Bea');
    await start(host);
    await Promise.all([switchOnAutoRoll(rosa), switchOnAutoRoll(bea), keepRolling(host)]);

    await button(host, 'Take a break').click();
    await expect(button(rosa, 'Paused')).toBeVisible();
    await control(host, 'Add a set', 'No, go back', 'Add a set', 'Yes, add a set');
    await expect(host.getByText('One more set!')).toBeVisible();
    await expect(rosa.getByText(/^Round 1 of 1, set\s\d\sof\s3$/)).toBeVisible();
    await expect(rosa.getByRole('columnheader', { name: /^Round/ })).toHaveCount(3);
    await control(host, 'Guests and seats', 'Edit Bea', 'Remove from the party');
    await expectAccessible(host);
    await button(host, 'Yes, remove').click();
    await expect(bea.getByRole('heading', { name: 'You have left this party' })).toBeVisible();
    await button(host, 'Let back in: Bea').click();
    await expect(host.getByRole('checkbox', { name: 'Bea' })).toBeChecked();
    await button(bea, 'Try again').click();
    await expect(button(bea, 'Paused')).toBeVisible();
    await closeDialogs(host);
    await button(host, 'Keep playing').click();
    await expect(button(rosa, 'Paused')).toBeHidden();

    await control(host, 'Delete this party', 'Yes, delete it');
    await expect(rosa.getByRole('heading', { name: 'This party is over' })).toBeVisible();
    await rosa.reload();
    await expect(rosa.getByText('It has been deleted')).toBeVisible();
    await expect(button(host, 'Play on phones')).toBeEnabled();
    await expect(host.getByText('Your parties')).toBeHidden();
  });
});

test.describe('in real time', () => {
  test.use({ timeScale: 1, rules: { round_ends: 'timer', round_seconds: 3600 } });

  test('a guest who wanders off is rolled for, until she taps', async ({ page: host, rosa }) => {
    await control(host, 'Pace and sound');
    await host.getByLabel('wandered off').selectOption('After 5 seconds');
    await expectAccessible(host);
    await closeDialogs(host);
    await start(host);

    await expect(button(host, /^Roll$|’s turn$/)).toBeVisible();
    const wanderer = (await button(host, 'Roll').isVisible()) ? host : rosa;
    await expect(wanderer.getByText('We are rolling for you.')).toBeVisible({ timeout: 12_000 });
    await button(wanderer, 'I’m back').click();
    await expect(wanderer.getByText('We are rolling for you.')).toBeHidden();
  });

  test('a long wait shows its clock, and a pause keeps the round’s in view', async ({
    page: host,
    link,
  }) => {
    await host.clock.install();
    await addGuests(link, ['Rosa']);
    await control(host, 'Pace and sound');
    await host.getByLabel('wandered off').selectOption('After 10 minutes');
    await closeDialogs(host);
    await start(host);

    // Rosa's dice roll by themselves, so the table soon waits on the host.
    const roll = button(host, 'Roll');
    await expect(roll).toBeEnabled(ROUND);
    await expect(roll).toHaveAccessibleDescription('');
    await host.clock.fastForward('05:00');
    await expect(roll).toHaveAccessibleDescription(/^The dice roll themselves in \d+:\d\d$/);

    await control(host, 'Pause');
    await expect(host.getByText(/^The game is paused, with \d+:\d\d left/)).toBeVisible();
    await button(host, 'Keep playing').click();
    await expect(host.getByText('The bell rings in')).toBeVisible();
  });

  test('the host moves a guest, and rings the bell on a chatty head table', async ({
    page: host,
    newDevice,
  }) => {
    const link = await hostParty(host);
    const rosa = await arrive(newDevice(), link, 'Rosa');
    await arrive(newDevice(), link, 'Bea');
    await unfold(host, 'Tables');
    const seats = host.getByRole('listitem').filter({ hasText: 'No partners' }).locator('bdi');
    await expect(seats).toHaveCount(2);
    const before = await seats.allInnerTexts();
    await button(host, 'Edit Rosa').click();
    await button(host, 'Move to another seat').click();
    await button(host, /^Bea/).click();
    await expect(seats).toHaveText(before.reverse());

    await start(host);
    await control(host);
    await expectAccessible(host);
    await button(host, 'Ring the bell').click();
    await expect(rosa.getByText('A tie at the bell!').first()).toBeVisible();
  });
});

test('a big room fits a small dark screen with large text', async ({ server, newDevice }) => {
  const small = { viewport: { width: 320, height: 640 }, colorScheme: 'dark' } as const;
  const party = await ScriptedParty.create(server.url, { sets: 1 });
  const link = `${server.url}/${party.code}`;
  // Before the host looks, since her page plans the night again for each new head count.
  await addGuests(link, guestNames(60));
  const host = await newDevice(small);
  await host.goto(`/party/${party.id}#${party.hostToken}`);
  await host.evaluate(() => (document.documentElement.style.fontSize = '225%'));
  await expect(host.getByRole('heading', { name: 'Who is here: 60' })).toBeVisible();
  await expectAccessible(host);
  await button(host, 'See all 60 guests').click();
  await expect(host.getByRole('checkbox')).toHaveCount(24);
  await host.getByLabel('Find a name').fill('wilhelmina');
  await expect(host.getByRole('checkbox')).toHaveCount(1);
  await expectAccessible(host);
  await closeDialogs(host);
  await button(host, 'Change the rules').click();
  await host.getByText('Prizes and winning').click();
  await expectAccessible(host);

  await host.close();

  const guest = await newDevice(small);
  const line = await Line.tap(guest);
  await guest.goto(link);
  await join(guest, 'Lou');
  await expect(guest.getByRole('heading', { name: '61 people are here' })).toBeVisible();
  expect(line.view.people).toBeUndefined();
});
