import type { Page } from '@playwright/test';
import { openBackup, saveBackup } from './support/backup';
import { addPlayer, button, INSTANT, switchOnAutoRoll } from './support/solo';
import { BOTH_HOMES, expect, expectAccessible, test } from './support/test';

test.use({ timeScale: INSTANT });

/** Each player's games won, as the screen gives them. */
async function tally(page: Page): Promise<Record<string, number>> {
  const text = await page.locator('p', { hasText: 'Games won' }).innerText();
  return Object.fromEntries(
    [...text.matchAll(/(\w+)\s(\d+)/g)].map(([, who, n]) => [who, Number(n)]),
  );
}

test(
  'a family passes one phone around, and its tally lasts',
  BOTH_HOMES,
  async ({ page, newDevice }) => {
    await page.goto('/');
    await page.getByRole('link', { name: 'Play together' }).click();
    await button(page, 'Add a player').waitFor();
    // Someone added in another tab is not lost.
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await addPlayer(tab, 'Mia');
    await tab.close();
    await expect(page.getByRole('checkbox', { name: 'Mia' })).toBeChecked();
    await expect(button(page, 'Start the game')).toBeDisabled();
    await addPlayer(page, 'mia');
    await expect(page.getByRole('alert')).toContainText('is here already');
    await page.getByLabel('Name', { exact: true }).fill('Teo');
    await button(page, 'Add').click();
    await expectAccessible(page);
    await button(page, 'Start the game').click();

    await expect(page.getByRole('status')).toContainText('Mia’s turn!');
    await expect(page.getByText('Round 1 of 3', { exact: true })).toBeVisible();
    await expectAccessible(page);
    await page.reload();
    await page.evaluate(() => {
      setInterval(() => document.querySelector<HTMLElement>('[aria-label^="Roll,"]')?.click(), 30);
    });
    await expect(button(page, 'Rematch')).toBeVisible({ timeout: 90_000 });
    const headline = await page.getByRole('heading', { level: 1 }).innerText();
    const first = await tally(page);
    expect(first).toEqual({ Mia: Number(/Mia/.test(headline)), Teo: Number(/Teo/.test(headline)) });
    await page.reload();
    await expectAccessible(page);

    await button(page, 'Rematch').click();
    await expect(button(page, 'Roll, Teo!')).toBeEnabled();
    // His name is corrected while the rematch is unfinished.
    const rematch = page.url();
    await page.goto('/together');
    await button(page, 'Change Teo').click();
    await page.getByLabel('Name', { exact: true }).fill('Ted');
    await button(page, 'Save').click();
    await page.goto(rematch);
    await switchOnAutoRoll(page);
    await expect(button(page, 'Rematch')).toBeVisible({ timeout: 90_000 });
    const { Mia = 0, Ted = 0 } = await tally(page);
    expect(Mia + Ted).toBeGreaterThanOrEqual(2);

    await page.getByRole('link', { name: 'Change players' }).click();
    await button(page, 'Change Ted').click();
    await page.getByLabel('Name', { exact: true }).fill('Theo');
    await button(page, 'Save').click();
    await expect.poll(() => tally(page)).toEqual({ Mia, Theo: Ted });

    const [backup, other] = [await saveBackup(page), await newDevice()];
    await other.goto('/backup');
    await expect(await openBackup(other, backup)).toContainText('2 players added');
    await other.goto('/together');
    expect(await tally(other)).toEqual({ Mia, Theo: Ted });
  },
);
