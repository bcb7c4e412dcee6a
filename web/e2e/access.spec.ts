import type { Page } from '@playwright/test';
import { button, finishGame, rollOnce, startGame } from './support/solo';
import { expect, expectAccessible, test } from './support/test';
import { FIRST_VISIT_BYTES, weigh } from './support/weight';

test.use({ reducedMotion: 'reduce' });

async function checkSheet(page: Page, name: string, content: string): Promise<void> {
  await button(page, name).click();
  await expect(page.getByRole('dialog').getByText(content).first()).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
}

const SCREENS = [
  { name: 'a small phone', width: 320, height: 568, colorScheme: 'light', text: 1 },
  {
    name: 'a small phone with doubled text',
    width: 320,
    height: 568,
    colorScheme: 'dark',
    text: 2,
  },
  { name: 'a desktop', width: 1280, height: 720, colorScheme: 'dark', text: 1 },
] as const;

for (const { name, width, height, colorScheme, text } of SCREENS) {
  test(`every screen of a game is accessible on ${name}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const browser = await page.context().newCDPSession(page);
    await browser.send('Page.setFontSizes', { fontSizes: { standard: 16 * text } });

    await page.goto('/');
    await expect(page.locator('html')).toHaveCSS('font-size', `${18 * text}px`);
    await expect(button(page, 'Play the computer')).toBeVisible();
    await expectAccessible(page);
    await checkSheet(page, 'More ways to play', 'Start the game');

    await startGame(page);
    await rollOnce(page);
    await expect(button(page, 'Roll')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await checkSheet(page, 'Menu', 'Speed');

    await finishGame(page);
    await expectAccessible(page);
    await checkSheet(page, 'Every throw', 'Round 1');
    await checkSheet(page, 'Check the dice', 'The dice check out');
  });
}

test('all that a first game loads fits the budget', async ({ page }) => {
  const bytes = await weigh(page, async () => {
    await startGame(page);
    await finishGame(page);
  });
  expect(bytes).toBeLessThanOrEqual(FIRST_VISIT_BYTES);
});
