import type { Page } from '@playwright/test';
import { openBackup, saveBackup, storedLogs } from './support/backup';
import { hostWithDice } from './support/console';
import { closeDialogs, control, hostParty, topDialog } from './support/party';
import { button, startGame } from './support/solo';
import { BOTH_HOMES, expect, expectAccessible, SITE_ONLY, test } from './support/test';

// Tall, since a row that is halfway under the Add button counts as too small to tap.
test.use({ viewport: { width: 360, height: 1800 } });

const openList = (page: Page): Promise<void> => button(page, 'Paste or upload a list').click();

async function reload(page: Page): Promise<void> {
  await page.reload();
  await button(page, 'Finish adding your list').click();
}

async function paste(page: Page, text: string): Promise<void> {
  await openList(page);
  await page.getByLabel('Guests’ names').fill(text);
  await button(page, 'Check the names').click();
}

async function upload(page: Page, name: string, ...rows: string[]): Promise<void> {
  await openList(page);
  const buffer = Buffer.from(rows.join('\r\n'));
  await topDialog(page).locator('[type=file]').setInputFiles({ name, mimeType: '', buffer });
}

async function add(page: Page, guests: string): Promise<void> {
  await button(page, `Add ${guests}`).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

const listed = (page: Page) => page.getByRole('button', { name: /^Edit / }).locator('bdi');

async function expectPhone(page: Page, name: string, link: string | null): Promise<void> {
  await button(page, `Edit ${name}`).click();
  if (link) await expect(page.getByRole('link', { name: /^Call/ })).toHaveAttribute('href', link);
  else await expect(button(page, 'Add a phone, email or note')).toBeVisible();
  await closeDialogs(page);
}

test('a list is mended, and a reload loses none of it', BOTH_HOMES, async ({ page }) => {
  await hostWithDice(page, undefined, ["Mary O'Neil", 'Zoe']);
  await paste(page, 'Mary O’Neil\nAnn\nBea Cleo\nDee\nDee\nEve\nMarie\nAnn\nGail +1');
  await expect(page.getByLabel('Left out 1')).toHaveAccessibleDescription(/Already on your list/);
  await button(page, 'More for Bea Cleo').click();
  await button(page, 'Split into two guests').click();
  await button(page, 'Bea and Cleo').click();
  await button(page, 'More for Eve').click();
  await button(page, 'Join with the next: Eve Marie').click();
  await button(page, 'Add her guest: Gail').click();
  await expect(topDialog(page).getByLabel('Name')).toBeFocused();
  await page.keyboard.type('Hope\n');
  await expect(button(page, 'Add her guest: Gail')).toBeHidden();
  await button(page, 'Add another name').click();
  await topDialog(page).getByLabel('Name').fill('Fay');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(1);

  await reload(page);
  await button(page, 'Add 10 guests').click();
  await expect(page.getByRole('alert')).toHaveText('First, 2 names need your answer.');
  await expectAccessible(page);
  await button(page, 'Same person').first().click();
  await button(page, 'Someone else').click();
  await expect(page.getByLabel('Name 2')).toHaveValue('Ann 2');
  await page.getByLabel('Name 2').fill('Ann B');
  await add(page, '9 guests');
  await expect(listed(page)).toHaveText(
    "Ann,Ann B,Bea,Cleo,Dee,Eve Marie,Fay,Gail,Hope,Mary O'Neil,Zoe".split(','),
  );
});

test('a sheet’s columns are chosen, kept for the host and erased', BOTH_HOMES, async ({ page }) => {
  await hostWithDice(page, { stake: 5 });
  await upload(
    page,
    'club.csv',
    'Name,Phone,Paid,Rides with',
    'Ann Lee,555-201-0100,yes,Cy Orr',
    'Bae Ng,555-201-0101,no,',
  );
  await expect(button(page, 'More for Bae Ng')).toBeVisible();
  await button(page, 'More for Bae Ng').click();
  await topDialog(page).getByLabel('Name').fill('Bea Ng');
  await reload(page);
  await page.getByText('What each column is').click();
  await page.getByLabel('Column 4').selectOption('Another guest');
  await expectAccessible(page);
  await add(page, '3 guests');
  await expect(listed(page)).toHaveText(['Ann Lee', 'Bea Ng', 'Cy Orr']);
  await expect(page.getByLabel('Paid: Ann Lee')).toBeChecked();
  await expectPhone(page, 'Ann Lee', 'tel:5552010100');

  await button(page, 'Edit Bea Ng').click();
  await button(page, 'Change her details').click();
  await page.getByLabel('Note').fill('x'.repeat(501));
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toHaveText('A note can have up to 500 characters.');
  await page.getByLabel('Note').fill('Bringing dip');
  await button(page, 'Save').click();
  await expect(topDialog(page).getByText('Bringing dip')).toBeVisible();
  await button(page, 'Remove from the party').click();
  await button(page, 'Yes, remove').click();
  await button(page, 'Let back in: Bea Ng').click();
  await expectPhone(page, 'Bea Ng', null);

  await control(page, 'Erase guests’ details', 'Yes, erase them');
  await expect(page.getByText('have been erased')).toBeVisible();
  await closeDialogs(page);
  await expectPhone(page, 'Ann Lee', null);
});

test(
  'details go into a backup, and on to her next party',
  SITE_ONLY,
  async ({ page, newDevice }) => {
    await hostWithDice(page, { sets: 1 });
    await upload(page, 'club.csv', 'Name,Phone', 'Ann,555-201-0100', 'Bea,555-201-0101', 'Cy,');
    await add(page, '3 guests');
    await button(page, 'Edit Ann').click();
    await button(page, 'Remove from the party').click();
    await button(page, 'Yes, remove').click();
    await button(page, 'Everyone is here').click();
    await expect(page.getByRole('heading', { name: 'Who is here: 2' })).toBeVisible();
    const party = new URL(page.url()).hash.slice(1);
    const backup = await saveBackup(page);
    expect(backup).not.toContain('0100"');
    expect(JSON.stringify(await storedLogs(page))).not.toContain('555-201');

    const phone = await newDevice();
    await phone.goto('/backup');
    await expect(await openBackup(phone, backup)).toContainText('Details for 1 guest added.');
    const { keys } = (
      JSON.parse(backup) as { contents: { parties: [{ keys: { token: string } }] } }
    ).contents.parties[0];
    await phone.goto(`/host#${party.split('/').pop()}.${keys.token}`);
    await button(phone, 'Set up the next party').click();
    await expectPhone(phone, 'Bea', 'tel:5552010101');
    await expectPhone(phone, 'Cy', null);
  },
);

test('a database of version 1 is upgraded with its games', SITE_ONLY, async ({ page }) => {
  await startGame(page);
  const logs = await storedLogs(page);
  // A page of the game would open the database again, at today's version.
  await page.goto('favicon.svg');
  await page.evaluate(async () => {
    const answer = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const now = await answer(indexedDB.open('bunco'));
    const store = (name: string) => now.transaction(name).objectStore(name);
    const parties: unknown[] = await answer(store('parties').getAll());
    const batches: unknown[] = await answer(store('batches').getAll());
    const keys = await answer(store('batches').getAllKeys());
    now.close();
    await answer(indexedDB.deleteDatabase('bunco'));
    const old = indexedDB.open('bunco', 1);
    old.onupgradeneeded = () => {
      const made = old.result.createObjectStore('parties', { keyPath: 'id' });
      parties.forEach((party) => made.add(party));
      const log = old.result.createObjectStore('batches');
      batches.forEach((batch, i) => log.add(batch, keys[i]));
    };
    (await answer(old)).close();
  });
  await hostWithDice(page);
  await upload(page, 'club.csv', 'Name,Phone', 'Ann,555-201-0100');
  await add(page, '1 guest');
  await expectPhone(page, 'Ann', 'tel:5552010100');
  const after = await storedLogs(page);
  expect(Object.keys(logs)).toHaveLength(1);
  for (const [id, log] of Object.entries(logs))
    expect(after[id]?.slice(0, log.length)).toEqual(log);
});

test('a party on phones takes 600 contacts, and draws only a few', async ({ page, newDevice }) => {
  const link = await hostParty(page);
  const letters = (n: number): string => String(n).replace(/\d/g, (it) => 'aeioulmnrs'.charAt(+it));
  const cards = Array.from(
    { length: 600 },
    (_, i) =>
      `BEGIN:VCARD\r\nVERSION:3.0\r\nFN:Ann B${letters(1000 + i)}\r\nTEL:555-201-${1000 + i}\r\nEND:VCARD`,
  );
  await upload(page, 'contacts.vcf', ...cards);
  await expect(button(page, 'Add 600 guests')).toBeVisible();
  expect(await topDialog(page).getByRole('checkbox').count()).toBeLessThan(100);
  await add(page, '600 guests');
  await button(page, /^(See all|Check guests in:) 600/).click();
  await page.getByLabel('Find a name').fill('Belss');
  await expectPhone(page, 'Ann Belss', 'tel:5552011599');

  const guest = await newDevice();
  await guest.goto(link);
  await button(guest, 'On the list? Find your name').click();
  await guest.getByLabel('Find a name').fill('Belss');
  await button(guest, 'Ann Belss').click();
  await expect(guest.getByRole('heading', { name: 'You’re in, Ann Belss!' })).toBeVisible();
});
