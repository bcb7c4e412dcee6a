import type { RulesDraft } from '../src/lib/protocol';
import { Backstage, press } from './support/console';
import { tableLinks, TablePhone } from './support/keeper';
import { choose, expectLeaves, leaves } from './support/paper';
import { closeDialogs, topDialog, unfold } from './support/party';
import { button } from './support/solo';
import { expect, expectAccessible, test } from './support/test';

const FOUR = ['Ann', 'Bea', 'Cy', 'Dee'];
const RULES: RulesDraft = {
  sets: 1,
  targets: [2, 3],
  teams: 'always',
  wipeout: 'zero',
  snatch: 5,
  words: { triple: 'Funco', traveler: 'bear', wipeout: 'oopsie' },
  prizes: [
    { for: 'most_runs', name: 'Easy as pie' },
    { for: 'most_triples' },
    { for: 'last_wipeout' },
  ],
};

test('what the prizes need is tallied on paper, at the table and by the host', async ({
  page: host,
  newDevice,
  server,
}) => {
  const night = await Backstage.open(host, RULES, FOUR);
  await unfold(host, 'Scoring');
  await expect(host.getByText('keep track of “Last oopsie” yourself')).toBeVisible();

  await button(host, 'Print cards and table signs').click();
  await expectLeaves(host, 'cards', 2);
  await expect(leaves(host).first()).toContainText(/1-2-3s.*Funcos.*Prizes: Easy as pie/s);
  await choose(host, 'Score sheets for the tables');
  await expectLeaves(host, 'sheets', 1);
  await expect(leaves(host)).toContainText(/Funcos by\s*Oopsies by\s*1-2-3s by.*grabs/s);
  await closeDialogs(host);

  await button(host, 'Start').click();
  await night.seat(FOUR);
  await button(host, 'Start round 1').click();
  const [link = ''] = await tableLinks(server.url, night.party, night.token);
  const phone = await TablePhone.open(await newDevice(), link);
  await phone.tally('Bea', '1-2-3');
  await phone.tally('Ann', 'Bunco');
  await press(topDialog(phone.page), /^Bea/, /^Ann/, /^Ann/);
  await expect(phone.button(/^Bea and Dee 1 die/)).toBeDisabled();
  await expectAccessible(phone.page);
  await press(topDialog(phone.page), 'Undo a die', 'Done');
  await phone.button('Who grabbed the dice?').click();
  await press(topDialog(phone.page), /^Bea/, 'Done');
  await phone.finish();
  await expect(phone.page.getByText('26 to 11')).toBeVisible();

  await button(host, 'Add an oopsie').click();
  await press(topDialog(host), 'Dee');
  await expect(button(host, 'Undo one oopsie for Dee')).toBeVisible();
  await button(host, 'Add a 1-2-3').click();
  await expect(topDialog(host).getByRole('list', { name: '1-2-3s counted' })).toContainText('Bea');
});
