import type { Page } from '@playwright/test';
import { hostWithDice, region } from './support/console';
import { control } from './support/party';
import { addPlayer, button, INSTANT } from './support/solo';
import { expect, test } from './support/test';

const SURNAME = 'Featherstonehaugh';

test.use({ timeScale: INSTANT, viewport: { width: 320, height: 568 } });

/** Waits until the surname shows, and nowhere runs over two lines. */
async function expectWhole(page: Page): Promise<void> {
  const lines = () =>
    page.evaluate((word) => {
      const counts = [];
      const walk = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      while (walk.nextNode()) {
        const text = walk.currentNode;
        const at = text.textContent?.indexOf(word) ?? -1;
        if (at < 0 || text.parentElement?.closest('.unseen')) continue;
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + word.length);
        counts.push(new Set([...range.getClientRects()].map(({ top }) => top)).size);
      }
      return Math.max(0, ...counts);
    }, SURNAME);
  await expect.poll(lines).toBe(1);
}

test('a long surname stays whole on the smallest phone, all night', async ({ page }) => {
  const names = ['Margaret', 'Ann', 'Bea', 'Cy'].map((first) => `${first} ${SURNAME}`);
  await hostWithDice(page, { stake: 5, teams: 'always' }, names);
  await expectWhole(page);
  await button(page, 'Start').click();
  await page.getByRole('radio', { name: 'By name' }).check();
  await expectWhole(page);
  await button(page, 'Start round 1').click();
  const seats = region(page, 'Head table')
    .getByRole('button')
    .filter({ hasText: /\w F\./ });
  // These two are opponents, so a question names them.
  for (const seat of [0, 1]) await seats.nth(seat).click();
  await page.getByRole('dialog').waitFor();
  await expectWhole(page);
  await button(page, 'Yes, they were partners').click();
  await button(page, 'Start round 2').waitFor();
  await button(page, 'Standings').click();
  await expect(page.getByRole('rowheader')).toHaveCount(4);
  await expectWhole(page);
  await page.keyboard.press('Escape');

  await control(page, 'End early', 'Yes, end the night');
  await button(page, 'On to the prizes').click();
  await button(page, 'Start the prizes').click();
  await page.getByRole('heading', { name: 'Prize 1 of' }).waitFor();
  while (await button(page, 'Show the standings').isHidden()) {
    const heading = page.getByRole('heading', { level: 1 });
    const step = await heading.innerText();
    await button(page, 'Next prize').click();
    await expect(heading).not.toHaveText(step);
  }
  await expectWhole(page);
  await button(page, 'Show the standings').click();
  await expect(page.getByRole('heading', { name: 'What a night!' })).toBeVisible();
  await expectWhole(page);
});

test('a long first name is not cut short when three play together', async ({ page }) => {
  await page.goto('/together');
  for (const name of ['Jacqueline', 'Mia', 'Theo']) await addPlayer(page, name);
  await button(page, 'Start the game').click();
  const name = page.getByRole('list', { name: /^Race to/ }).getByText('Jacqueline');
  await expect.poll(() => name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});
