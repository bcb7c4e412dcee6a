import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { guestNames } from './support/guests';
import { RealNight } from './support/real-night';
import { button, finishGame, INSTANT, startGame } from './support/solo';
import { BOTH_HOMES, expect, expectAccessible, test } from './support/test';

test.use({ timeScale: INSTANT });

/** Gives the browser a share sheet, and lists what is sent through it. */
async function fitShareSheet(page: Page): Promise<string[]> {
  const sent: string[] = [];
  await page.exposeFunction('noteSent', (what: string) => sent.push(what));
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files, text, url } = {}) => {
      const file = files?.[0];
      const picture = file && `${file.name} ${(await createImageBitmap(file)).width}`;
      await (Reflect.get(window, 'noteSent') as (what: unknown) => unknown)(picture ?? text ?? url);
    };
  });
  return sent;
}

test('a game goes to the share sheet as a picture and as text', BOTH_HOMES, async ({ page }) => {
  const sent = await fitShareSheet(page);
  await startGame(page);
  await finishGame(page);
  await button(page, 'Share the results').click();
  await button(page, 'Send the picture').click();
  await expect.poll(() => sent).toEqual([expect.stringMatching(/^bunco-results-.*\.png 1080$/)]);
  await button(page, 'Send the text').click();
  await expect.poll(() => sent[1]).toMatch(/^My Bunco game\n.*2 players, 6 rounds\n/);
  expect(sent[1]).toMatch(/^[12]\. Me: \w+ \d/m);
  await expect(page.getByRole('dialog').getByRole('button', { name: 'link' })).toBeHidden();
  await expectAccessible(page);
});

test('with no share sheet, a hall’s results are saved and copied', async ({ page, server }) => {
  const names = [...guestNames(121), 'W'.repeat(30), 'Mary-Margaret O’Shaughnessy Jr', 'שרה לוי'];
  const night = await RealNight.start(server.url, names, { targets: [1], sets: 1, stake: 5 });
  await night.report(...Array(31).keys());
  await night.next();
  await night.givePrizes();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`/results/${night.host.view.results?.key}`);
  await button(page, 'Share the results').click();

  const started = page.waitForEvent('download');
  await button(page, 'Save the picture').click();
  const png = readFileSync(await (await started).path());
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  expect(height).toBeGreaterThan(60 * 58);
  // The most that an iPhone will draw.
  expect(width * height).toBeLessThan(4096 ** 2);

  await button(page, 'Copy the text').click();
  await expect(page.getByText('Results copied.')).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text.match(/^\d+\. /gm)).toHaveLength(120);
  expect(text).toMatch(/\$\d[^]*And 4 more\.$/);

  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(page, 'Copy the text').click();
  await expect(page.getByLabel('Copy this text')).toHaveValue(text);
});
