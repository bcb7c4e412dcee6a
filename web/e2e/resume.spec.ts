import {
  button,
  finishGame,
  INSTANT,
  Line,
  logRows,
  playRound,
  rollOnce,
  snapshot,
  startGame,
  startOther,
} from './support/solo';
import { expect, test } from './support/test';

test.use({ timeScale: INSTANT });

test('a reload or a killed server resumes at the same roll, and a press made meanwhile counts', async ({
  page,
  server,
}) => {
  await startGame(page);
  // More rolls than a view carries.
  while ((await logRows(page).count()) < 6) await rollOnce(page);
  let before = await snapshot(page, 99);
  await page.reload();
  await expect.poll(() => snapshot(page, 99)).toEqual(before);

  await rollOnce(page);
  before = await snapshot(page);
  await server.kill();
  await expect(page.getByRole('alert')).toContainText('Reconnecting');
  await server.start();
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await expect.poll(() => snapshot(page)).toEqual(before);

  await server.kill();
  await button(page, 'Roll').click();
  await server.start();
  await expect.poll(() => snapshot(page)).not.toEqual(before);
});

test('a roll whose answer was lost is sent again, and counts once', async ({ page }) => {
  const line = await Line.tap(page);
  await startGame(page);
  line.silence({ up: true });
  await button(page, 'Roll').click();
  await expect.poll(() => line.view.table?.turn).toBeGreaterThan(0);
  await line.cut();
  await expect.poll(() => line.sockets).toBeGreaterThan(1);
  await expect(button(page, 'Roll')).toBeEnabled();

  await button(page, 'Menu').click();
  await button(page, 'Statistics').click();
  await expect(page.getByRole('dialog').locator('details li', { hasText: 'You' })).toHaveCount(1);
});

test.describe('a socket that looks open but is dead', () => {
  test('is noticed by the heartbeat', async ({ page }) => {
    await page.clock.install();
    const line = await Line.tap(page);
    await startGame(page);
    line.silence();
    await page.clock.runFor(20_000);
    await expect.poll(() => line.sockets).toBeGreaterThan(1);
    await rollOnce(page);
  });

  test('is tried as soon as the page is visible again', async ({ page }) => {
    await page.clock.install();
    const line = await Line.tap(page);
    await startGame(page);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    line.silence();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    // Far less than the heartbeat would need.
    await page.clock.runFor(5000);
    await expect.poll(() => line.sockets).toBeGreaterThan(1);
  });
});

test('a reload between rounds counts the round once', async ({ page }) => {
  // With several tables the game waits between rounds for as long as it takes.
  await startOther(page, 'A party of twelve', 'quick');
  await playRound(page);
  const before = await snapshot(page);
  await page.reload();
  await expect.poll(() => snapshot(page)).toEqual(before);
  await button(page, 'Menu').click();
  await button(page, 'Statistics').click();
  const wins = page.getByRole('group', { name: 'Standings' }).locator('td:nth-of-type(1)');
  await expect(wins).toHaveText([...'111111000000']);
});

test('a page left open across an upgrade reloads itself, once', async ({ page }) => {
  const line = await Line.tap(page);
  await startGame(page);
  let loads = 0;
  page.on('load', () => (loads += 1));
  line.alter = (message) => (message.type === 'welcome' ? { ...message, build: 'newer' } : message);
  await line.cut();
  await expect.poll(() => line.sockets).toBe(3);
  await rollOnce(page);
  expect(loads).toBe(1);
});

test('blocked storage stops neither play nor a reload', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await startGame(page);
  await rollOnce(page);
  const before = await snapshot(page);
  await page.reload();
  await expect.poll(() => snapshot(page)).toEqual(before);
  await finishGame(page);
  await expect(page.getByText(/You\s[01], Dotty\s[01]/)).toBeVisible();
});

test('damaged storage does not stop play', async ({ page }) => {
  await startGame(page);
  const wrongShape = { won: -3, lost: 'x', best: 1.5, counted: 7, party: {}, token: 5 };
  for (const damage of ['{"vers', 'null', JSON.stringify({ version: 1, value: wrongShape })]) {
    await page.evaluate((damage) => {
      const others = ['record', 'muted', 'speed', 'people', 'looks', 'rival'].map(
        (name) => `bunco.${name}`,
      );
      for (const key of [...Object.keys(localStorage), ...others]) localStorage[key] = damage;
    }, damage);
    await page.reload();
    await rollOnce(page);
    await startGame(page);
    await expect(logRows(page)).toHaveCount(0);
  }
});
