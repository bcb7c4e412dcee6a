// Leaving a game or a party, and finding it again.
import type { Page } from '@playwright/test';
import { addGuests, ScriptedParty } from './support/guests';
import { hostParty, join, start } from './support/party';
import {
  button,
  expectResult,
  finishGame,
  INSTANT,
  rollOnce,
  snapshot,
  startGame,
  startOther,
  switchOnAutoRoll,
} from './support/solo';
import { BOTH_HOMES, expect, expectAccessible, test } from './support/test';

test.use({ timeScale: INSTANT });

async function openListed(page: Page, list: string, row: number): Promise<void> {
  await page.goto('/');
  await button(page, 'All your games').click();
  await page.getByRole('list', { name: list, exact: true }).getByRole('link').nth(row).click();
}

test(
  'a new game discards no other, and a finished one opens again',
  BOTH_HOMES,
  async ({ page }) => {
    await startGame(page);
    await rollOnce(page);
    const [address, before] = [page.url(), await snapshot(page)];
    await startGame(page);
    await finishGame(page);
    const result = await page.getByRole('heading', { level: 1 }).innerText();
    await button(page, 'Play again').click();
    await expect(button(page, 'Roll')).toBeEnabled();

    await openListed(page, 'Not finished', 1);
    await expect(page).toHaveURL(address);
    await expect.poll(() => snapshot(page)).toEqual(before);
    await openListed(page, 'Finished', 0);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(result);
    await page.goto('/');
    await button(page, 'All your games').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
  },
);

test('her own pause lasts until she goes on', BOTH_HOMES, async ({ page }) => {
  await startGame(page);
  await button(page, 'Menu').click();
  await button(page, 'Pause').click();
  await expect(page.getByText('The game is paused')).toBeVisible();
  await page.reload();
  await button(page, 'Keep playing').click();
  await rollOnce(page);
});

test('a guest finds her party from the home page, until it is gone', async ({ page, server }) => {
  const party = await ScriptedParty.create(server.url, {});
  const back = page.getByRole('link', { name: 'Go back to your party' });
  await page.goto(`/${party.code}`);
  await join(page, 'Rosa');
  await page.goto('/');
  await back.click();
  await expect(page.getByText('Rosa').first()).toBeVisible();

  await party.host.act({ type: 'remove', guest: 0 });
  await expect(page.getByText('Rosa')).toHaveCount(0);
  await page.goto('/');
  await expect(button(page, 'Play the computer')).toBeVisible();
  await expect(back).toBeHidden();
});

test.describe('with a big screen in the host’s own browser', () => {
  test.use({ timeScale: 0.05 });

  test('the party waits while only the screen is open', async ({ page }) => {
    const link = await hostParty(page);
    await addGuests(link, ['Ann', 'Bea', 'Cy', 'Dot']);
    await start(page);
    await page.goto(`${link}/screen`);
    await expect(page.getByText('Waiting for the players')).toBeVisible();

    const tab = await page.context().newPage();
    await tab.goto('/');
    await tab.getByRole('link', { name: 'Go back to your party' }).click();
    await expect(page.getByText('Waiting for the players')).toBeHidden();
  });
});

test.describe('the result', () => {
  test('gives the score, and no prize that only she could win', async ({ page }) => {
    await startOther(page, 'One opponent', 'quick');
    await finishGame(page);
    await expect(page.getByRole('status')).toContainText(
      /\d rounds (to \d|each, and \d+ Buncos? (to \d+|each))\./,
    );
    await expect(page.getByText(/Most wins|You came/)).toHaveCount(0);
  });

  test('shows the roll-off that decides it, once by itself and again if asked', async ({
    page,
  }) => {
    const rules = { targets: [1], sets: 1, goal: 1, ranking: ['buncos', 'roll_off'] };
    await page.route('**/parties', (route) =>
      route.continue({ postData: { ...(route.request().postDataJSON() as object), rules } }),
    );
    const rollOff = page.getByRole('list', { name: 'Roll-off' });
    // About one game in a hundred has a Bunco, and needs none.
    do {
      await startGame(page);
      await switchOnAutoRoll(page);
      await expect(rollOff.or(button(page, 'Play again'))).toBeVisible();
    } while (await page.getByText('1 Bunco to 0').isVisible());
    await expect(rollOff).toBeVisible();
    await button(page, 'See the result').click();
    await expect(page.getByRole('status')).toContainText(
      '0 Buncos each. A roll-off settled first place.',
    );
    await page.reload();
    await expectResult(page);
    await button(page, 'Watch the roll-off').click();
    await expect(rollOff).toBeVisible();
  });
});
