import { Key } from 'selenium-webdriver';
import { INSTANT } from './support/solo';
import { BOTH_HOMES, expect } from './support/test';
import { test } from './support/webkit';

const IN_WEBKIT = { tag: [BOTH_HOMES.tag, '@webkit'] };
const GUESTS = 'Ann Bea Cy Dee Eve Fay Gia Hal'.split(' ');

test.use({ timeScale: INSTANT });

test('WebKit plays a solo game to its end, through a reload', IN_WEBKIT, async ({ webkit }) => {
  test.slow();
  await webkit.openHome();
  await webkit.press('Play the computer', 'Roll');
  await webkit.click('//summary');
  // An opening Bunco ends the round, and takes its log along.
  const HAS_ROLLED = /You\s+rolled|Round 2 of/;
  await webkit.expectText(HAS_ROLLED);
  await webkit.reload();
  await webkit.expectText(HAS_ROLLED);
  await webkit.press('Menu', 'Auto-roll', 'Close');
  // On the site, a busy machine can take over a minute for a whole game.
  await expect.poll(() => webkit.text(), { timeout: 240_000 }).toContain('Play again');
  expect(await webkit.text('h1')).toMatch(/You win!|Dotty wins|It’s a tie/);
});

test('WebKit runs a night with real dice, through a reload', IN_WEBKIT, async ({ webkit }) => {
  await webkit.openHome();
  await webkit.press('Host a game night', 'Use real dice');
  for (const name of GUESTS) {
    await webkit.use('//input[@id=//label[.="Add a name"]/@for]', (box) =>
      box.sendKeys(name, Key.ENTER),
    );
    await webkit.expectText(new RegExp(`\\b${name}\\b`));
  }
  await webkit.press('Start');
  for (const round of [1, 2]) {
    await webkit.press(`Start round ${round}`);
    await webkit.expectText(`Roll for ${round}s`);
    for (const table of ['Head table', 'Table 2']) {
      const names = `(//section[@aria-label="${table}"]//fieldset//button)`;
      await webkit.click(`${names}[1]`);
      await webkit.click(`${names}[3]`);
    }
    await webkit.expectText(`Start round ${round + 1}`);
    await webkit.reload();
  }
  await webkit.press('Host controls', 'End early');
  await webkit.expectText('The prizes will be for the 2 finished rounds');
  await webkit.press('Yes, end the night', 'On to the prizes', 'Start the prizes');
  await webkit.expectText('Prize 1 of');
});
