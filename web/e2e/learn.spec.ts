import type { Locator, Page } from '@playwright/test';
import { CONTENTS, SECTIONS } from '../src/screens/learn/topics';
import { DESKTOP, DOUBLED_TEXT, showOn } from './support/access';
import { button, startGame } from './support/solo';
import { BOTH_HOMES, expect, expectAccessible, test } from './support/test';

const link = (page: Page, name: string): Locator => page.getByRole('link', { name });
const row = (page: Page, name: string): Locator => page.getByRole('row', { name });

async function expectPage(page: Page, title: string): Promise<void> {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
}

/** Makes the practice dice fall this way next. */
async function loadDice(page: Page, faces: number[]): Promise<void> {
  await page.evaluate((faces) => {
    Math.random = (): number => ((faces.shift() ?? 1) - 0.5) / 6;
  }, faces);
}

for (const [name, display] of [
  ['a small phone with doubled text', DOUBLED_TEXT],
  ['a desktop', DESKTOP],
] as const) {
  test(`every learning page leads to the next, and is accessible on ${name}`, async ({ page }) => {
    await page.goto(CONTENTS);
    await showOn(page, display);
    await expectPage(page, 'All about Bunco');
    await expectAccessible(page);
    for (const [i, { title }] of SECTIONS.flatMap(({ topics }) => topics).entries()) {
      await link(page, i === 0 ? title : `Next: ${title}`).click();
      await expectPage(page, title);
      for (const fold of (await page.locator('summary').all()).slice(0, 1)) {
        await fold.click();
        await expectPage(page, title);
      }
      await expectAccessible(page);
    }
  });
}

test('a practice roll is explained, and a turn adds up', BOTH_HOMES, async ({ page }) => {
  await page.goto('/');
  await link(page, 'How to play').click();
  const said = page.getByRole('main').getByRole('status');
  await expect(said).toContainText('Roll for 3s');
  await loadDice(page, [3, 3, 5, 6, 6, 6, 2, 2, 4, 1, 3, 4]);
  await button(page, 'Roll').click();
  await expect(said).toContainText('Two 3s: 2 points');
  await button(page, 'Roll again').click();
  await expect(said).toContainText(/Baby Bunco: 5 points.*Roll again! That makes 7 points/);
  await button(page, 'Roll again').click();
  await expect(said).toContainText('A pair of 2s does not count. Pass the dice.');
  await button(page, 'Take another turn').click();
  await expect(said).toHaveText('One 3: 1 point One die shows the target. Roll again!');

  await page.getByRole('radio', { name: '6' }).check();
  await expect(said).toContainText('Roll for 6s');
  await loadDice(page, [6, 6, 6]);
  await button(page, 'Roll').click();
  await expect(said).toContainText('Bunco: 21 points');
});

test(
  'the short rules in a game lead to the learning pages',
  BOTH_HOMES,
  async ({ page, context }) => {
    await startGame(page);
    await button(page, 'Menu').click();
    await button(page, 'How to play').click();
    await expect(page.getByRole('dialog').getByText('six rounds')).toBeVisible();
    await expectAccessible(page);
    const opened = context.waitForEvent('page');
    await link(page, 'More about Bunco').click();
    await expectPage(await opened, 'All about Bunco');
  },
);

test('the diagram follows the rules and the head count', BOTH_HOMES, async ({ page }) => {
  await page.goto('/learn/party');
  const tables = page.getByRole('list', { name: 'Who moves where' }).getByRole('listitem');
  await expect(tables).toHaveText([
    'Head table Winners stay Losers go to Table 3',
    'Table 2 Winners go to the head table Losers stay',
    'Table 3 Winners go to Table 2 Losers stay',
  ]);
  await expect(page.getByText('Take a new partner every round.')).toBeVisible();
  await page.getByLabel('Rules').selectOption('Association');
  await page.getByLabel('How many').selectOption('16 players');
  await expect(tables).toHaveCount(4);
  await expect(tables.nth(2)).toHaveText('Table 3 Winners go to Table 2 Losers go to Table 4');
});

test('the planner needs no party, and hands its numbers on', BOTH_HOMES, async ({ page }) => {
  await page.goto('/learn/planner');
  const answer = page.getByRole('main').getByRole('status');
  await expect(answer).toHaveText('12 guests means 3 tables and no ghosts.');
  await page.getByLabel('How many guests?').fill('-3');
  await expect(page.getByText('Type a whole number from 2 to 1,000.')).toBeVisible();
  await expect(answer).toBeHidden();
  await page.getByLabel('How many guests?').fill('13');
  await button(page, 'One more').click();
  await expect(answer).toHaveText('14 guests means 4 tables and 2 ghosts.');
  await expect(page.getByText('12 dice, 3 for each table')).toBeVisible();
  await expect(page.getByText(/^About 1\shr\s\d+\smin$/)).toBeVisible();

  await page.getByLabel('Rules').selectOption('Winning Moves');
  await page.reload();
  await expect(page.getByText('That’s 3 tables of 4 and 1 table of 2.')).toBeVisible();
  await link(page, 'Print cards and signs').click();
  await expect(page.getByLabel('How many players')).toHaveValue('14');
  await expect(page.getByLabel('Rules')).toHaveValue('winning-moves');

  await page.goBack();
  await link(page, 'Host a game night').click();
  await expect(page.getByRole('heading', { name: 'Host a game night' })).toBeVisible();
  await page.reload();
  await page.getByLabel('Rules').waitFor();
  await button(page, 'Use real dice').click();
  await button(page, 'Change the rules').click();
  await expect(page.getByLabel('Begin with')).toHaveValue('winning-moves');
});

test('the odds are those of a preset, and a reload keeps it', BOTH_HOMES, async ({ page }) => {
  await page.goto('/learn/variants');
  await page.getByText('Head to head').click();
  await link(page, 'See the odds for Head to head').click();
  await expect(page.getByText('at least one Bunco is 52%')).toBeVisible();
  await expect(page.getByText('1.26 points a turn')).toBeVisible();
  await expect(page.getByText('how 1.7% of turns begin')).toContainText('17 turns to reach 21');
  await expect(row(page, 'One 1 (75 ways)')).toContainText('35%');

  await page.getByLabel('Rules').selectOption('Quick');
  await page.reload();
  await expect(page.getByText('racing to 11')).toBeVisible();
  await expect(page.getByText(/^\s*First place goes to/)).toHaveText(
    'First place goes to the most rounds won. A tie is settled by the most Buncos.',
  );
});

test('the odds start from the house rules saved here', async ({ page }) => {
  await page.goto('/');
  await page.evaluate(() => {
    const value = { goal: 30, wipeout: 'zero' };
    localStorage.setItem('bunco.house-rules', JSON.stringify({ version: 1, value }));
  });
  await link(page, 'The odds').click();
  await expect(page.getByLabel('Rules')).toHaveValue('ours');
  await expect(page.getByText('racing to 30')).toBeVisible();
  await expect(row(page, 'Wipeout')).toHaveCount(0);
  await page.getByRole('radio', { name: '2' }).check();
  await expect(row(page, 'Wipeout (1 way)')).toBeVisible();
});

test('a page says when the server is gone, and recovers', async ({ page, server }) => {
  await page.clock.install();
  await page.goto('/learn/strategy');
  await expect(page.getByText('Rolling first.')).toBeVisible();
  await server.kill();
  await link(page, 'Next: The odds').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('cannot be reached');
  // The page also tries by itself, so its clock is stopped to leave the work to the button.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await server.start();
  await button(page, 'Try again').click();
  await expect(page.getByText('1 in 216')).toBeVisible();
});

test(
  'the casino pays by the matches, and never takes more chips than you have',
  BOTH_HOMES,
  async ({ page }) => {
    await page.goto('/learn/casino');
    await expect(page.getByText('17/216')).toBeVisible();
    await expect(page.getByText('ours are a reconstruction')).toBeVisible();
    const said = page.getByRole('main').getByRole('status');
    async function play(faces: number[], stake: number, result: string): Promise<void> {
      await loadDice(page, faces);
      await button(page, `Bet ${stake} and roll`).click();
      await expect(said).toContainText(result);
    }

    await play([6, 1, 2], 1, 'One 6: you win 1 You have 21');
    await play([6, 1, 6], 1, 'Two 6s: you win 2 You have 23');
    await play([6, 6, 6], 1, 'Three 6s: you win 3 You have 26');
    await page.getByRole('group', { name: 'Chips to bet' }).getByLabel('5').check();
    for (const left of [21, 16, 11, 6, 1]) await play([1, 1, 1], 5, `lose 5 You have ${left} play`);
    await play([1, 2, 3], 1, 'The house has all your chips');
    await button(page, 'Start over').click();
    await expect(said).toContainText('You have 20 play chips');
  },
);

test('an unknown preset in the address gives way to the usual rules', async ({ page }) => {
  for (const path of ['/learn/planner', '/print', '/host']) {
    await page.goto(`${path}?rules=nonsense`);
    await expect(page.getByLabel('Rules')).toHaveValue('classic');
  }
  await button(page, 'Play on phones').click();
  await expect(button(page, 'Start')).toBeVisible();
});
