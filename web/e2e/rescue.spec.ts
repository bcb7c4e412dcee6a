import { ScriptedParty } from './support/guests';
import { arrive, closeDialogs, control, hostParty, join, start, topDialog } from './support/party';
import { button } from './support/solo';
import { expect, expectAccessible, test } from './support/test';

// The host's minute to answer takes three seconds.
test.use({ timeScale: 0.05 });

test('a guest takes back a wrong name, and a request for the wrong seat', async ({
  page: marie,
  server,
}) => {
  const party = await ScriptedParty.create(server.url, {});
  await party.seat(['Ann', 'Rosa']);
  await party.host.act({ type: 'add_guests', names: ['Mary', 'Marie'], here: false });
  await marie.goto(`/${party.code}`);
  await button(marie, 'I was already playing').click();
  await button(marie, 'Rosa').click();
  await party.host.until(({ me }) => me.claims.length === 1);
  await button(marie, 'Go back').click();
  await party.host.until(({ me }) => me.claims.length === 0);

  await button(marie, 'Mary').click();
  await button(marie, 'That’s not me').click();
  await expectAccessible(marie);
  await button(marie, 'Pick my own name').click();
  await button(marie, 'Marie').click();
  await expect(marie.getByRole('heading', { name: 'You’re in, Marie!' })).toBeVisible();
  await expect(marie.getByRole('listitem')).toHaveText(['Ann', 'Rosa', 'Marie']);
});

test('the room goes on when the host’s phone dies during a break', async ({
  page: host,
  newDevice,
}) => {
  const link = await hostParty(host);
  await button(host, 'Save my link').click();
  await topDialog(host).getByRole('button', { name: 'Copy link' }).click();
  await expect(host.getByText(/^Copied|^The link is selected/)).toBeVisible();
  await closeDialogs(host);
  await expect(button(host, 'Save my link')).toBeHidden();
  await join(host, 'Ann');
  const rosa = await arrive(newDevice(), link, 'Rosa');
  const bea = await arrive(newDevice(), link, 'Bea');
  await start(host);
  await control(host, 'Pause');
  await expect(button(rosa, 'Paused')).toBeVisible();
  await host.close();

  const borrowed = await newDevice();
  await borrowed.goto(link);
  await button(borrowed, 'I was already playing').click();
  await button(borrowed, 'Ann').click();
  await expect(borrowed.getByText('Ask two of them to tap Yes')).toBeVisible();
  await expectAccessible(rosa);
  await button(rosa, 'Yes, that’s her').click();
  await button(bea, 'Yes, that’s her').click();
  await expect(button(borrowed, 'Keep playing')).toBeVisible();
  await expect(borrowed.getByLabel('Your name')).toBeHidden();
  await borrowed.close();

  await button(rosa, 'Host’s phone died?').click();
  await button(rosa, 'Ask to run the party').click();
  await expectAccessible(rosa);
  await button(bea, 'Yes, let her').click();
  await button(rosa, 'Keep playing').click();
  await expect(button(bea, 'Paused')).toBeHidden();
});
