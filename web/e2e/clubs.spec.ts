import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { openBackup, saveBackup } from './support/backup';
import {
  answerFor,
  copyMessage,
  daysOn,
  group,
  linkIn,
  NOON,
  startClub,
  tab,
} from './support/club';
import { giveEveryPrize, press, region } from './support/console';
import { closeDialogs, topDialog } from './support/party';
import { button } from './support/solo';
import { BOTH_HOMES, expect, expectAccessible, test } from './support/test';

test.use({ timezoneId: NOON });

async function downloaded(page: Page, name: string): Promise<Buffer> {
  const started = page.waitForEvent('download');
  await button(page, name).click();
  return readFileSync(await (await started).path());
}

test('an organizer runs a month by herself', BOTH_HOMES, async ({ page, newDevice }) => {
  const prizes = [{ for: 'most_wins', share: 1 }];
  const value = { sets: 1, targets: [2], stake: 5, keep_each: 1, teams: 'always', prizes };
  await page.addInitScript(
    (rules) => origin === 'null' || localStorage.setItem('bunco.house-rules', rules),
    JSON.stringify({ version: 1, value }),
  );
  await startClub(page);
  await button(page, 'Send the invitation').click();
  await expect(page.getByRole('link', { name: 'Text' })).toHaveAttribute(
    'href',
    /^sms:5552010101,5552010102\?body=Bunco%20is/,
  );
  await expect(topDialog(page)).toContainText('A text will not reach Cy and Dee.');
  expect(await copyMessage(page)).not.toContain('http');
  for (const name of ['Ann', 'Bea', 'Cy']) await answerFor(page, name, 'Yes');
  await answerFor(page, 'Dee', 'No');
  await expect(page.getByText('3 coming. One more makes one table.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Ask Pat to sub').click();
  expect(await copyMessage(page)).toContain('Hi Pat! Can you sub for us?');
  await answerFor(page, 'Pat', 'Yes');

  await press(page.locator('body'), 'Play with real dice', 'Everyone is here');
  await expect(page.getByRole('heading', { name: 'Who is here: 4' })).toBeVisible();
  await press(page.locator('body'), 'Start', 'Start round 1');
  const seats = region(page, 'Head table').getByRole('group').getByRole('button');
  await seats.nth(0).click();
  await seats.nth(2).click();
  await button(page, 'On to the prizes').click();
  await giveEveryPrize(page);
  await page.getByRole('link', { name: 'Back to your club' }).click();
  await button(page, 'Send the results').click();
  expect(await copyMessage(page)).toMatch(/Prizes: \w+ \$8 and \w+ \$8/);

  await tab(page, 'Money');
  await expect(region(page, 'The fund')).toContainText('$4');
  await button(page, 'Add an entry').click();
  await page.getByLabel('Amount').fill('$1.25');
  await press(topDialog(page), 'Save');
  await expect(region(page, 'The fund')).toContainText('$2.75');
  await page.reload();
  expect(String(await downloaded(page, 'Download as CSV'))).toContain('Balance,,,2.75,0.00,2.75');

  await tab(page, 'Dates');
  await button(page, 'Add a night').click();
  await page.getByLabel('Date', { exact: true }).fill(daysOn(-30));
  await press(topDialog(page), 'Save', 'Add the results', 'Type them in from paper');
  await group(page, 'Dee').getByLabel('Wins').fill('9');
  await press(topDialog(page), 'Save');
  await expect(page.getByRole('list', { name: 'Results' })).toContainText('1. Dee');
  await closeDialogs(page);
  await tab(page, 'Season');
  await button(page, 'Crown the champion').click();
  await press(topDialog(page), 'Yes, crown the champion');
  await press(topDialog(page), '2nd place', 'And the champion is…');
  await expect(topDialog(page)).toContainText(/Our champion\s*Dee\s*9 wins/);
  await press(topDialog(page), 'Done');

  await press(page.locator('body'), 'Club settings', 'Save the club’s file');
  const buffer = await downloaded(page, 'Download it');
  const other = await newDevice();
  await other.goto('/clubs');
  const file = { name: 'club.txt', mimeType: 'text/plain', buffer };
  await other.locator('[type=file]').setInputFiles({ ...file, buffer: buffer.subarray(0, 999) });
  await expect(other.getByRole('alert')).toContainText('damaged');
  await other.locator('[type=file]').setInputFiles(file);
  await tab(other, 'Money');
  await expect(region(other, 'The fund')).toContainText('$22.75');

  const backup = await saveBackup(page);
  await other.goto('/backup');
  await expect(await openBackup(other, backup)).toContainText('Dice <Divas> added.');
  await expect(await openBackup(other, backup)).not.toContainText('added');
  await other.goto('/');
  await other.getByRole('link', { name: 'Dice <Divas>' }).last().click();
  await tab(other, 'People');
  await expect(other.getByText('555-201-0101')).toBeVisible();
});

test('members and subs answer by their own links', async ({ page, newDevice }) => {
  await startClub(page);
  await page.getByRole('switch', { name: 'Put links in messages' }).check();
  await button(page, 'Send the invitation').click();
  const links: string[] = [];
  for (const name of ['Ann', 'Bea', 'Cy', 'Dee']) {
    await expect(page.getByLabel('The message')).toHaveValue(new RegExp(`^Hi ${name}`));
    links.push(linkIn(await copyMessage(page)));
  }
  const [anns = '', beas = ''] = links;

  const bea = await newDevice({ timezoneId: 'Asia/Kolkata' });
  await bea.goto(beas);
  await expect(bea.getByText('Where you are:')).toBeVisible();
  await bea.context().setOffline(true);
  await button(bea, 'Yes').click();
  await expect(bea.getByText('That may not have been saved.')).toBeVisible();
  await expect(button(bea, 'Yes')).toHaveAttribute('aria-pressed', 'false');
  await bea.context().setOffline(false);
  await button(bea, 'Yes').click();
  await expect(bea.getByText('You’re coming!')).toBeVisible();
  await expectAccessible(bea);

  // The link in a group message has no secret, and her browser has erased its storage.
  await bea.evaluate(() => localStorage.clear());
  await bea.goto('about:blank');
  await bea.goto(beas.split('#')[0] ?? '');
  await press(bea.locator('body'), 'No', 'I have my own sub', 'Roz', 'She is coming instead');
  await expect(bea.getByText('Roz has your seat.')).toBeVisible();
  await tab(bea, 'People');
  await expect(bea.locator('main')).not.toContainText('555');
  await bea.goBack();
  await expect(button(bea, 'Maybe')).toBeVisible();

  // Trying a member's link must not cost the organizer her own.
  await page.goto('about:blank');
  await page.goto(anns);
  await press(page.locator('body'), 'Yes', 'Play on phones');
  await expect(page.getByRole('heading', { name: 'Your party' })).toBeVisible();
  await bea.reload();
  await bea.getByRole('link', { name: 'Join the game' }).click();
  await expect(button(bea, 'Roz')).toBeVisible();
  await page.goto('/');
  await page.getByRole('link', { name: 'Dice <Divas>' }).click();
  await expect(group(page, 'Coming')).toContainText('Roz (for Bea)');

  await tab(page, 'People');
  await page.getByRole('button', { name: 'Bea' }).click();
  await press(topDialog(page), 'Replace her link', 'Yes');
  const replaced = linkIn(await copyMessage(page));
  await bea.goto(beas);
  await expect(bea.getByText('Ask your organizer for a new one.')).toBeVisible();
  await bea.goto(replaced);
  await expect(bea.getByText('Hi, Bea!')).toBeVisible();
});
