import type { Page } from '@playwright/test';
import { DESKTOP, DOUBLED_TEXT, showOn, SMALL_PHONE, type Display } from './support/access';
import { button, finishGame, INSTANT, rollOnce, startGame } from './support/solo';
import { expect, expectAccessible, test } from './support/test';
import { FIRST_VISIT_BYTES, weigh } from './support/weight';

test.use({ timeScale: INSTANT });

const DISPLAYS: Display[] = [{ ...DESKTOP, colorScheme: 'dark' }, SMALL_PHONE, DOUBLED_TEXT];

async function checkEverywhere(page: Page, also?: () => Promise<void>): Promise<void> {
  for (const display of DISPLAYS) {
    await test.step(JSON.stringify(display), async () => {
      await showOn(page, display);
      await also?.();
      await expectAccessible(page);
    });
  }
}

async function checkSheet(page: Page, name: string, content: string): Promise<void> {
  await button(page, name).click();
  await expect(page.getByRole('dialog').getByText(content).first()).toBeVisible();
  await checkEverywhere(page);
  await page.keyboard.press('Escape');
}

test('every screen of a game is accessible, small or large, light or dark', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, 'Play the computer')).toBeVisible();
  await checkEverywhere(page);
  await checkSheet(page, 'More ways to play', 'Start the game');

  await button(page, 'Play the computer').click();
  await rollOnce(page);
  await checkEverywhere(page, () => expect(button(page, 'Roll')).toBeInViewport({ ratio: 1 }));
  await checkSheet(page, 'Menu', 'Speed');

  await finishGame(page);
  await checkEverywhere(page);
  await checkSheet(page, 'Statistics', 'Round 1');
  await button(page, 'Statistics').click();
  await checkSheet(page, 'Check the dice', 'The dice check out');
  await page.goto('/record');
  await expect(page.getByRole('radio', { name: 'Rose dice' })).toBeVisible();
  await checkEverywhere(page);
});

test('the check itself finds faint text, a nameless button and a wide page', async ({ page }) => {
  await page.goto('/');
  await page.evaluate(() => {
    const faint = Object.assign(document.createElement('p'), { textContent: 'Faint words' });
    Object.assign(faint.style, { color: '#ddd', background: '#fff', width: '900px' });
    document.body.prepend(faint, document.createElement('button'));
  });
  await expect(expectAccessible(page)).rejects.toThrow(/button-name.*color-contrast.*sideways/s);
});

test.describe('with speakers', () => {
  test.use({ sound: true });

  test('all that a first game loads fits the budget', async ({ page }) => {
    const bytes = await weigh(page, async () => {
      await startGame(page);
      await finishGame(page);
    });
    expect(bytes).toBeLessThanOrEqual(FIRST_VISIT_BYTES);
  });
});
