import type { Locator, Page } from '@playwright/test';
import type { PresetView } from '../src/lib/protocol';
import { hostWithDice } from './support/console';
import { control, hostParty, unfold } from './support/party';
import { button, finishGame, INSTANT, startGame } from './support/solo';
import { BOTH_HOMES, expect, test } from './support/test';

const SCOLDING = 'That was quick!';

/** Longer than the page takes for a double tap. The passing of time is what is being tested. */
const look = (page: Page, ms = 750): Promise<void> => page.waitForTimeout(ms);

/** Taps one spot, whatever comes to be there. */
async function thumbOn(control: Locator): Promise<() => Promise<void>> {
  await control.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  return () => control.page().touchscreen.tap(x + width / 2, y + height / 2);
}

test.describe('a thumb', () => {
  test.use({ thumbs: true, hasTouch: true, timeScale: INSTANT });

  test('that keeps tapping Roll stops at the result', async ({ page }) => {
    await page.goto('/');
    await button(page, 'Play the computer').press('Enter');
    const tap = await thumbOn(button(page, 'Roll'));
    const game = page.url();
    await button(page, 'Menu').press('Enter');
    await page.getByRole('switch', { name: 'Auto-roll' }).press('Space');
    await page.keyboard.press('Escape');
    const result = button(page, 'Play again').and(page.locator(':visible'));
    await expect
      .poll(() => tap().then(() => result.count()), { intervals: [150], timeout: 90_000 })
      .toBe(1);
    for (let i = 0; i < 4; i++) await tap().then(() => look(page, 400));
    await expect(page.getByText(SCOLDING)).toBeVisible();
    // It is clear of the target and the menu, and of the button.
    const { y = 0, height = 0 } = (await page.getByText(SCOLDING).boundingBox()) ?? {};
    expect([y > 100, y + height < ((await result.boundingBox())?.y ?? 0)]).toEqual([true, true]);
    expect(page.url()).toBe(game);

    await look(page, 3000);
    await tap();
    await expect(page).not.toHaveURL(game);
  });

  test('counts every quick +1, and a double tap on anything else once', async ({ page }) => {
    await page.goto('/scorer');
    const plusOne = await thumbOn(button(page, '+1 for Team 1'));
    await look(page);
    for (let i = 0; i < 5; i++) await plusOne();
    await expect(page.getByRole('group', { name: 'Team 1' })).toContainText('5');

    const menu = await thumbOn(button(page, 'Menu'));
    await Promise.all([menu(), menu()]);
    const sound = page.getByRole('switch', { name: 'Sound' });
    const before = await sound.isChecked();
    await look(page);
    await page.getByText('Sound', { exact: true }).dblclick();
    await expect(sound).toBeChecked({ checked: !before });
  });

  test('deletes a party once', async ({ page }) => {
    await page.goto('/host');
    for (const name of ['Play on phones', 'Host controls', 'Delete this party'])
      await button(page, name).press('Enter');
    let deletions = 0;
    page.on('request', (request) => (deletions += Number(request.method() === 'DELETE')));
    await look(page);
    await button(page, 'Yes, delete it').dblclick();
    await expect(page.getByText('The party has been deleted.')).toBeVisible();
    expect(deletions).toBe(1);
  });
});

test.describe('a failed download', () => {
  test.use({ timeScale: INSTANT });

  test('is tried again by itself, with no reload', async ({ page }) => {
    await page.route('**/assets/OwnGame-*', (route) => route.abort());
    await page.goto('/');
    await button(page, 'Play the computer').click();
    await expect(page.getByRole('alert')).toContainText('did not load');
    let loads = 0;
    page.on('load', () => (loads += 1));
    await page.unrouteAll();
    await finishGame(page);
    await expect(button(page, 'Try now')).toBeHidden();
    expect(loads).toBe(0);
  });

  test('is tried again at a button, for a screen and for its data', async ({ page }) => {
    await page.clock.install();
    await page.goto('/');
    await button(page, 'More ways to play').waitFor();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.route(/MoreWays|presets/, (route) => route.abort());
    await button(page, 'More ways to play').click();
    await button(page, 'Try now').waitFor();
    await page.route(/MoreWays/, (route) => route.continue());
    const refused = page.waitForEvent('requestfailed', (it) => it.url().endsWith('presets'));
    await button(page, 'Try now').click();
    await refused;
    await page.unrouteAll();
    await button(page, 'Try now').click();
    await expect(button(page, 'Start the game')).toBeVisible();
  });
});

test('Back closes one sheet at a time, and then leaves', async ({ page }) => {
  await startGame(page);
  await button(page, 'Menu').click();
  await button(page, 'How to play').click();
  for (const open of [2, 1]) {
    await expect(page.getByRole('dialog')).toHaveCount(open);
    await page.goBack();
  }
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Menu').click();
  await button(page, 'Close').click();
  await page.goBack();
  await expect(button(page, 'More ways to play')).toBeVisible();

  await hostParty(page);
  await control(page, 'Delete this party', 'Yes, delete it');
  await expect(page).toHaveURL('/host');
  await page.goBack();
  await expect(button(page, 'Play on phones')).toBeVisible();
});

test('edited rules outlast Back and a reload, and a preset leaves them saved', async ({ page }) => {
  const goal = page.getByLabel('Points to win a round');
  const start = page.getByLabel('Begin with');
  await hostParty(page);
  await button(page, 'Change the rules').click();
  await goal.fill('17');
  await page.reload();
  await expect(goal).toHaveValue('17');
  await page.goBack();
  await button(page, 'Change the rules').click();
  await expect(goal).toHaveValue('17');
  await button(page, 'Use these rules').click();

  await button(page, 'Change the rules').click();
  await start.selectOption('Quick');
  await expect(page.getByRole('switch', { name: 'Save as our house rules' })).not.toBeChecked();
  await button(page, 'Use these rules').click();
  await button(page, 'Change the rules').click();
  await goal.fill('5');
  await button(page, 'Cancel').click();
  await button(page, 'Change the rules').click();
  await expect(goal).toHaveValue('11');

  await hostParty(page);
  await button(page, 'Change the rules').click();
  await expect(goal).toHaveValue('17');
  await expect(start.locator(':checked')).toHaveText('Our house rules');
});

test('saved rules that equal a preset go by its name, in any order', async ({ page, request }) => {
  const presets = (await (await request.get('/api/v1/presets')).json()) as PresetView[];
  const quick = presets.find(({ name }) => name === 'quick')?.rules ?? {};
  const value = Object.fromEntries(Object.entries(quick).reverse());
  await page.addInitScript(
    (text) => localStorage.setItem('bunco.house-rules', text),
    JSON.stringify({ version: 1, value }),
  );
  await hostParty(page);
  await button(page, 'Change the rules').click();
  await expect(page.getByLabel('Begin with').locator(':checked')).toHaveText('Quick');
  await expect(page.getByLabel('Begin with')).not.toContainText('Our house rules');
});

test('a guest list outlasts its dialog, and the stake its party', BOTH_HOMES, async ({ page }) => {
  await hostWithDice(page);
  await button(page, 'Paste or upload a list').click();
  await page.getByLabel('Guests’ names').fill('Ann\nBae');
  await button(page, 'Check the names').click();
  await page.getByLabel('Name 2').fill('Bea');
  await page.mouse.click(5, 5);
  await button(page, 'Finish adding your list').click();
  await expect(page.getByLabel('Name 2')).toHaveValue('Bea');
  await button(page, 'Add 2 guests').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Paste or upload a list').click();
  await expect(page.getByLabel('Guests’ names')).toBeEmpty();
  await page.goBack();

  await unfold(page, 'Prizes');
  await page.getByLabel('Each person chips in').fill('7');
  await expect(page.getByText('make a pot of $14')).toBeVisible();
  await hostWithDice(page);
  await expect(page.getByText('Prizes: $7 a person')).toBeVisible();
});

test('Back returns to her place, and each page has its own title', BOTH_HOMES, async ({ page }) => {
  await page.goto('/learn/how-to-play');
  const next = page.getByRole('navigation', { name: 'Read on' }).getByRole('link').last();
  await next.scrollIntoViewIfNeeded();
  const scrolled = () => page.evaluate(() => scrollY);
  const [title, top] = [await page.title(), await scrolled()];
  expect(top).toBeGreaterThan(300);
  await next.click();
  await expect(page).not.toHaveTitle(title);
  await page.getByRole('link', { name: 'Home', exact: true }).click();
  await expect(button(page, 'Play the computer')).toBeVisible();
  await expect(page).toHaveTitle('Bunco');
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveTitle(title);
  await expect.poll(scrolled).toBeGreaterThan(top - 100);
});
