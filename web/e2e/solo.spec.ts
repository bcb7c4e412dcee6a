import type { Page } from '@playwright/test';
import {
  button,
  expectResult,
  finishGame,
  INSTANT,
  Line,
  logRows,
  playRound,
  rollOnce,
  showRolls,
  startGame,
  startOther,
} from './support/solo';
import { BOTH_HOMES, expect, expectAccessible, test } from './support/test';

test.use({ timeScale: INSTANT });

/** A row of the score sheet: the points and wins of each round. */
async function sheetRow(page: Page, name: string): Promise<{ points: number[]; wins: number }> {
  const row = page.getByRole('group', { name: 'Score card' }).getByRole('row', { name });
  const rounds = (await row.getByRole('cell').allTextContents()).slice(0, -1);
  return {
    points: rounds.map((text) => parseInt(text)),
    wins: rounds.filter((text) => text.includes('won')).length,
  };
}

/** Waits until she may roll, or with false until the game is over. */
function herTurn(page: Page): Promise<boolean> {
  return page.evaluate(async () => {
    while (!document.body.textContent.includes('Play again')) {
      if (document.querySelector('[aria-label="Roll"][aria-disabled="false"]')) return true;
      await new Promise((later) => setTimeout(later, 20));
    }
    return false;
  });
}

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

test(
  'a whole game by keyboard alone plays all six rounds, and the log accounts for each point',
  BOTH_HOMES,
  async ({ page }) => {
    await page.goto('/');
    await expect(button(page, 'Play the computer')).toBeVisible();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(button(page, 'Roll')).toBeFocused();

    const again = button(page, 'Play again');
    for (let presses = 0; await herTurn(page); presses++) {
      await page.keyboard.press(presses % 2 ? 'Space' : 'Enter');
    }

    const you = await sheetRow(page, 'You');
    const computer = await sheetRow(page, 'Dotty');
    expect(you.wins + computer.wins).toBe(6);
    you.points.forEach((points, round) => {
      const winners = [points, computer.points[round] ?? 0].filter((score) => score >= 21);
      expect(winners).toHaveLength(1);
    });
    const lead = you.wins - computer.wins || sum(you.points) - sum(computer.points);
    const verdict = lead > 0 ? 'You win!' : lead < 0 ? 'Dotty wins' : 'It’s a tie!';
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(verdict);

    await button(page, 'Statistics').press('Enter');
    const rounds = page.getByRole('dialog').locator('details');
    await expect(rounds).toHaveCount(6);
    const mine = { rolls: 0, points: sum(you.points) };
    for (const [round, details] of (await rounds.all()).entries()) {
      const rows = await details.locator('li').allTextContents();
      expect(rows[0]).toMatch(round % 2 ? /^Dotty/ : /^You/);
      const own = rows.filter((row) => row.startsWith('You'));
      expect(sum(own.map((row) => Number(/\+(\d+)/.exec(row)?.[1] ?? 0)))).toBe(you.points[round]);
      mine.rolls += own.length;
    }

    await expect(page.getByRole('region', { name: 'Luck of the dice' })).toContainText(
      `Your ${mine.rolls} rolls scored ${mine.points} points. Average dice would score ${Math.round((mine.rolls * 151) / 216)},`,
    );
    await page.keyboard.press('Escape');
    await expect(button(page, 'Statistics')).toBeFocused();
    await again.press('Enter');
    await expect(page.getByText('Round 1 of 6', { exact: true })).toBeVisible();
    await showRolls(page);
    await expect(logRows(page)).toHaveCount(0);
  },
);

test('the person stays first in the race when the computer opens', async ({ page }) => {
  await startOther(page, 'One opponent', 'quick');
  const evenRound = page.getByText(/Round [246] of 6/);
  while ((await herTurn(page)) && !(await evenRound.isVisible()))
    await page.keyboard.press('Space');
  const race = page.getByRole('list', { name: 'Race to 11' }).getByRole('listitem');
  await expect(race).toContainText(['You', 'Dotty']);
});

test('nobody else can open a game', async ({ page, newDevice }) => {
  await startGame(page);
  await rollOnce(page);
  const stranger = await newDevice();
  await stranger.goto(page.url());
  await expect(stranger.getByRole('heading')).toHaveText('This game does not open here');
  await rollOnce(page);
});

test('the menu holds the focus, and its choices last', async ({ page }) => {
  const line = await Line.tap(page);
  await startGame(page);
  await button(page, 'Roll').focus();
  await button(page, 'Mute').click();
  await expect(button(page, 'Roll')).toBeFocused();
  await button(page, 'Menu').press('Enter');
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
  await page.keyboard.press('Shift+Tab');
  await expect(page.getByRole('link', { name: 'Home page' })).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Close')).toBeFocused();
  await page.getByRole('switch', { name: 'Table talk' }).uncheck();
  await page.getByRole('radio', { name: 'Fast' }).check();
  await expect.poll(() => line.view.party?.settings.speed).toBe('fast');

  await startGame(page);
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  expect(line.view.party?.settings.speed).toBe('fast');
  await expect(page.getByText('Pull up a chair')).toHaveCount(0);
});

test(
  'a game against three opponents is in the record, and can be played again',
  BOTH_HOMES,
  async ({ page }) => {
    await startOther(page, 'Three opponents', 'quick');
    const race = page.getByRole('list', { name: 'Race to 11' }).getByRole('listitem');
    await expect(race).toHaveCount(4);
    await finishGame(page);
    await expect(page.getByRole('status')).toContainText(/You came in \d\w\w of 4/);
    await button(page, 'Play again').click();
    await expect(race).toHaveCount(4);
    await page.goto('/record');
    await expect(page.getByText(/^\d wins?, \d loss(es)?(, 1 tie)?$/)).toBeVisible();
  },
);

test.describe('with other tables', () => {
  // Slow enough that the head table does not end a round before she has seen it.
  test.use({ timeScale: 0.15 });

  test(
    'in a party of twelve, each round ends with the bell and a new seat',
    BOTH_HOMES,
    async ({ page }) => {
      await startOther(page, 'A party of twelve', 'quick');
      await expect(page.getByText(/^You & /)).toBeVisible();
      await playRound(page);
      const status = page.getByRole('status');
      await expect(status).toContainText(/You (won|lost), \d+ to \d+/);
      await expect(status).toContainText(
        /(Move up to|Move down to|Stay at)( the Head table| Table \d)/,
      );
      await expect(status).toContainText('Your partner is');
      await expectAccessible(page);
      await button(page, 'Next round').click();
      await expect(page.getByText('Round 2 of 6', { exact: true })).toBeVisible();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Roll for 2s');
    },
  );
});

test.describe('in slow motion', () => {
  // However the dice fall, the game does not move on while the test looks.
  test.use({ timeScale: 20, reducedMotion: 'no-preference', sound: true });

  test('the dice move on the press, and nothing is scored until they land', async ({ page }) => {
    const line = await Line.tap(page);
    await page.goto('/');
    await button(page, 'Play the computer').click();
    await expect(page.getByText('Dotty: “Pull up a chair, dear.”')).toBeVisible();
    await showRolls(page);
    line.silence();
    await button(page, 'Roll').click();
    await expect(page.getByRole('img', { name: 'Dice rolling' })).toBeVisible();
    await expect(button(page, 'Roll')).toBeDisabled();
    await expect(logRows(page)).toHaveCount(0);

    await line.cut();
    await expect(page.getByRole('img', { name: /^Dice showing/ })).toBeVisible();
    await expect(logRows(page).last()).toContainText('You');
    await expect(page.getByRole('status')).toContainText(/point|no 1s/i);
  });

  test('in a wild round the person picks the number', BOTH_HOMES, async ({ page }) => {
    await startOther(page, 'With a partner', 'wild');
    await button(page, 'Pick 5s').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Roll for 5s');
  });
});

test('home leads back to a game until it ends, and then it is counted once, privately, until reset', async ({
  page,
}) => {
  await startGame(page);
  const address = page.url();
  const back = page.getByRole('link', { name: 'Go back to your game' });
  await page.goto('/');
  await back.click();
  await expect(page).toHaveURL(address);
  await finishGame(page);
  const total = sum((await sheetRow(page, 'You')).points);
  const tally = page.getByText(/You\s\d, Dotty\s\d/);
  await expect(tally).toHaveText(/You\s1, Dotty\s0|You\s0, Dotty\s[01]/);
  await button(page, /Use\s*: Rose dice/).click();
  await button(page, 'Add your name').click();
  await page.getByLabel('Name', { exact: true }).fill(' Mary  Jo ');
  await button(page, 'Save').click();

  await page.reload();
  await expect(page.getByText(/Mary Jo\s\d, Dotty\s\d/)).toBeVisible();
  expect(sum((await sheetRow(page, 'Mary Jo')).points)).toBe(total);
  await button(page, 'Statistics').click();
  const statistics = page.getByRole('dialog');
  await expect(statistics.getByRole('rowheader', { name: /Mary Jo/ })).toBeVisible();
  await statistics.getByText('Round 6 of 6').waitFor();
  await expect(statistics.getByText('You', { exact: true })).toHaveCount(0);
  await page.keyboard.press('Escape');
  const tab = await page.context().newPage();
  await tab.goto(address);
  await expectResult(tab);
  await tab.close();

  await page.getByRole('link', { name: 'Home' }).click();
  await expect(button(page, 'Play the computer')).toBeVisible();
  await expect(back).toBeHidden();
  const record = page.getByRole('link', { name: 'Your record' });
  await expect(record).toContainText('1 game');
  await expect(page.locator('.dice svg').first()).toHaveCSS('background-image', /255, 224, 236/);
  const request = page.waitForRequest('**/parties');
  await page.route('**/parties', (route) => route.abort());
  await button(page, 'Play the computer').click();
  const sent = Object.keys((await request).postDataJSON());
  expect(sent).toEqual(['kind', 'token', 'speed', 'players', 'computers']);
  expect(await page.context().cookies()).toEqual([]);
  await expect(page.getByText('The game cannot be reached')).toBeVisible();

  await record.click();
  await expect(page.getByText(`best total ${total}`)).toBeVisible();
  await button(page, 'Reset my record').click();
  await button(page, 'Yes, reset it').click();
  await expect(page.getByRole('radio', { name: 'Ivory dice' })).toBeChecked();
  await page.goto(address);
  await expectResult(page);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(button(page, 'Play the computer')).toBeVisible();
  await expect(record).toBeHidden();
});
