// A browser that used release 0.1.0 comes back. The fixtures' README says what it had done.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { SheetView } from '../src/lib/protocol';
import { ScriptedParty } from './support/guests';
import { TablePhone } from './support/keeper';
import { button, finishGame, INSTANT } from './support/solo';
import { expect, test } from './support/test';

interface Released {
  storage: Record<string, string>;
  /** As the home page gave it. */
  record: string;
  guestCode: string;
  hostedCode: string;
  paidParty: string;
  /** Addresses. */
  game: string;
  table: string;
  tableParty: string;
  tableHost: string;
}

function fixture(name: string): Buffer {
  const folder = resolve(import.meta.dirname, '../../tests/fixtures/release-0.1.0');
  return gunzipSync(readFileSync(resolve(folder, `${name}.gz`)));
}

const released = JSON.parse(fixture('browser.json').toString()) as Released;

test.use({ timeScale: INSTANT });

test.beforeEach(async ({ page, server }) => {
  await server.kill();
  for (const end of ['-wal', '-shm']) rmSync(server.database + end, { force: true });
  writeFileSync(server.database, fixture('browser.db'));
  await server.start();
  await page.goto('/healthz');
  await page.evaluate((storage) => void Object.assign(localStorage, storage), released.storage);
});

test('her record, her choices and her game against the computer are kept', async ({ page }) => {
  await page.goto('/record');
  await expect(page.getByText(/\d+ wins?, \d+ loss/)).toContainText(
    released.record.replace(' Reset', ''),
  );
  await page.goto('/');
  await page.getByRole('link', { name: 'Go back to your game' }).click();
  await expect(page).toHaveURL(released.game);
  await button(page, 'Menu').click();
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
  await expect(page.getByRole('switch', { name: 'Chance of winning' })).toBeChecked();
  await page.keyboard.press('Escape');

  await finishGame(page);
  await button(page, 'Statistics').click();
  await button(page, 'Check the dice').click();
  const findings = page.getByRole('list', { name: 'What the check found' }).getByRole('listitem');
  await expect(findings).toHaveText([
    /the seal this browser saw before play/,
    /own randomness went in, and nobody else’s did/,
    /Every roll in the record/,
    /rolls sent to this screen/,
  ]);

  await page.goto('/');
  await button(page, 'More ways to play').click();
  await expect(page.getByRole('radio', { name: 'With a partner' })).toBeChecked();
  await expect(page.getByRole('combobox', { name: 'Rules' })).toHaveValue('quick');
  await button(page, 'Start the game').click();
  await button(page, 'Menu').click();
  await expect(page.getByRole('radio', { name: 'Fast' })).toBeChecked();
});

test('she is still a host and a guest, with her house rules and name', async ({ page, server }) => {
  await page.goto('/host');
  await page.getByRole('link', { name: released.hostedCode }).click();
  await expect(button(page, 'Host controls')).toBeVisible();

  await page.goto('/host');
  await button(page, 'Play on phones').click();
  await button(page, 'Change the rules').click();
  await expect(page.getByLabel('Points to win a round')).toHaveValue('17');

  await page.goto(`/party/${released.paidParty}`);
  await expect(page.getByRole('switch', { name: 'No small change' })).toBeChecked();

  const another = await ScriptedParty.create(server.url, {});
  await page.goto(`/${another.code}`);
  await expect(page.getByLabel('Your name')).toHaveValue('Zoë');

  // As when the code has expired.
  const json = { code: 'not_found', message: 'No party has that code.' };
  await page.route('**/api/v1/codes/*', (route) => route.fulfill({ status: 404, json }));
  await page.goto(`/${released.guestCode}`);
  await expect(page.getByText('Zoë').first()).toBeVisible();
  await expect(page.getByLabel('Your name')).toBeHidden();
});

test('taps that waited on a table’s phone count once, and the quick scorer goes on', async ({
  page,
  request,
}) => {
  const phone = await TablePhone.open(page, released.table);
  await expect(phone.button('Change the result')).toBeVisible();
  const sheet = async (): Promise<SheetView | undefined> => {
    const headers = { Authorization: `Bearer ${released.tableHost}` };
    const answer = await request.get(`/api/v1/parties/${released.tableParty}/rounds/0`, {
      headers,
    });
    return ((await answer.json()) as SheetView[])[1];
  };
  await expect.poll(sheet).toMatchObject({
    sides: [{ score: 7 }, { score: 21 }],
    tallies: [{ seat: 1, button: 'bunco' }],
    winner: 1,
    held: 0,
  });

  await page.goto('/');
  await page.getByRole('link', { name: 'Keep score' }).click();
  await expect(phone.score('Team 1')).toHaveText('4');
});
