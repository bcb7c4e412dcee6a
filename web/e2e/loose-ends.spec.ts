import {
  Backstage,
  expectPayouts,
  giveEveryPrize,
  hostWithDice,
  press,
  region,
} from './support/console';
import { tableLinks, TablePhone } from './support/keeper';
import { closeDialogs, control, topDialog } from './support/party';
import { button } from './support/solo';
import { BOTH_HOMES, expect, expectAccessible, test } from './support/test';

const EIGHT = 'Ann Bea Cy Dee Eve Fay Gia Hal'.split(' ');

test('a silent table, a late Bunco and the pot are settled before the first prize', async ({
  page: host,
  newDevice,
  server,
}) => {
  await host.setViewportSize({ width: 360, height: 640 });
  const prizes = [{ for: 'traveler', share: 1 }] as const;
  const night = await Backstage.open(host, { sets: 1, stake: 5, prizes }, EIGHT);
  await button(host, 'Start').click();
  await expect(button(host, 'Start round 1')).toBeVisible();
  await night.seat(EIGHT);
  await button(host, 'Start round 1').click();

  const [, link = ''] = await tableLinks(server.url, night.party, night.token);
  const phone = await TablePhone.open(await newDevice(), link);
  await phone.page.context().setOffline(true);
  await phone.tally('Eve', 'Bunco');
  await night.score(0, 0, { type: 'tap', side: 0, button: 'bunco', roller: 0 });
  await phone.page.context().setOffline(false);
  await expect(region(host, 'Table 2')).toContainText('21 to 0');
  await night.score(0, 0, { type: 'report', winners: [0, 2] });
  await night.client.act({ type: 'close_round', round: 0 });

  await button(host, 'Start round 2').click();
  await night.client.until(({ room }) => room.phase === 'playing');
  await night.score(1, 0, { type: 'report', winners: [0, 2] });
  await control(host, 'End early');
  await expect(topDialog(host)).toContainText('Round 2 of 6 is not finished');
  await press(topDialog(host), 'Yes, end the night');
  await expect(region(host, 'The pot')).toContainText('The pot is $40, from 8 people.');
  await expect(button(host, 'Add a set')).toBeHidden();

  await button(host, 'On to the prizes').click();
  await expect(topDialog(host)).toContainText('Table 2 has no result for round 1');
  await press(topDialog(host), 'Fill it in');
  await press(topDialog(host), 'Eve', 'Gia', 'Save the result');
  await expect(topDialog(host)).toContainText('Who has the fuzzy die?');
  await expectAccessible(host);
  expect(night.client.view.results).toBeNull();
  await press(topDialog(host), 'Ann', 'Give the prizes');
  await giveEveryPrize(host);
  await expectPayouts(host, { Ann: '$40', 'In all': '$40' });

  await button(host, 'Change who chipped in').click();
  await topDialog(host).getByLabel('Hal').uncheck();
  await expect(topDialog(host)).toContainText('The pot is $35, from 7 people.');
  await expectAccessible(host);
  await closeDialogs(host);
  await expectPayouts(host, { Ann: '$35', 'In all': '$35' });
});

test('ending in the first round offers to cancel the night', BOTH_HOMES, async ({ page: host }) => {
  await hostWithDice(host, { sets: 1 }, EIGHT);
  await press(host.locator('body'), 'Start', 'Start round 1');
  await control(host, 'End early', 'Cancel the night', 'Yes, cancel the night');
  await expect(host.getByText('The party has been deleted.')).toBeVisible();
});

test('the host names winners before and after the prizes', BOTH_HOMES, async ({ page: host }) => {
  const prizes = [
    { for: 'hosts_choice', name: 'Best costume', amount: 10 },
    { for: 'most_buncos', share: 1 },
  ] as const;
  const rules = { sets: 1, targets: [2], stake: 5, teams: 'always', prizes } as const;
  await hostWithDice(host, rules, EIGHT.slice(0, 4));
  await press(host.locator('body'), 'Start', 'Start round 1');
  // The seats are drawn, and partners sit opposite.
  const seats = region(host, 'Head table').getByRole('group').getByRole('button');
  await seats.nth(0).click();
  await seats.nth(2).click();

  await button(host, 'On to the prizes').click();
  await press(topDialog(host), 'Name the winner');
  await topDialog(host).getByLabel('Bea').check();
  await topDialog(host).getByLabel('Cy').check();
  await expectAccessible(host);
  await press(topDialog(host), 'Save the winners');
  // Winners are listed in the order of their seats.
  await expect(topDialog(host)).toContainText(/(Bea and Cy|Cy and Bea), named by the host/);
  await press(topDialog(host), 'Give the prizes');
  await giveEveryPrize(host);
  await expectPayouts(host, { Bea: '$5', Cy: '$5', 'In all': '$10' });

  await button(host, 'Change who wins a prize').click();
  await press(region(host, 'Most Buncos'), 'Change');
  await topDialog(host).getByLabel('Dee').check();
  await press(topDialog(host), 'Save the winner');
  await closeDialogs(host);
  await host.reload();
  await expectPayouts(host, { Bea: '$5', Cy: '$5', Dee: '$10', 'In all': '$20' });

  await button(host, 'Change who wins a prize').click();
  await press(region(host, 'Most Buncos'), 'Change');
  await press(topDialog(host), 'Go by the rules again');
  await expect(region(host, 'Most Buncos')).toContainText('Nobody, by the rules');
});
