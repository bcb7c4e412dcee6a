import { TablePhone } from './support/keeper';
import { BOTH_HOMES, expect, expectAccessible, test } from './support/test';

test(
  'the quick scorer is one tap away, survives a reload and names a winner',
  BOTH_HOMES,
  async ({ page }) => {
    const phone = new TablePhone(page);
    await page.goto('/');
    await page.getByRole('link', { name: 'Keep score' }).click();
    await phone.tap('Team 1', '+2', 2);
    await phone.button('Menu').click();
    await phone.choose('Rename Team 2');
    await page.getByLabel('New name').fill('Us');
    await phone.choose('Save');
    await expect(phone.button('Rename Us')).toBeVisible();

    await page.reload();
    await expect(phone.score('Team 1')).toHaveText('4');
    await expectAccessible(page);
    await page.goto('/');
    await page.getByRole('link', { name: 'Keep score' }).click();
    await expect(phone.score('Team 1')).toHaveText('4');

    for (let round = 1; round <= 6; round++) {
      await phone.expectRound(round);
      await expect(page.locator('.names')).toHaveText(['Team 1', 'Us']);
      await phone.tap(round === 2 ? 'Team 1' : 'Us', 'Bunco');
      await phone.finish();
      if (round < 6) await phone.button('Next round').click();
    }
    await expect(page.getByText('Us: 5 rounds, 105 points')).toBeVisible();
    await expect(phone.button('Play 6 more rounds')).toBeVisible();
    await phone.button('See who won').click();
    await expect(page.getByRole('heading', { name: 'Us won the game!' })).toBeVisible();
    await expectAccessible(page);

    await page.getByRole('link', { name: 'New game' }).click();
    await expect(phone.score('Team 2')).toHaveText('0');
  },
);
