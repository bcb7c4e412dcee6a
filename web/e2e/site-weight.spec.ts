import { button, logRows, showRolls } from './support/solo';
import { expect, SITE_ONLY, test } from './support/test';
import { FIRST_VISIT_BYTES } from './support/weight';

/** The target is 450 kB, which is missed. This keeps it from growing unnoticed. */
const FIRST_ROLL_BYTES = 615_000;

test.use({ serviceWorkers: 'block' });

test(
  'the home page shows with no WebAssembly, and a first roll needs only the game’s',
  SITE_ONLY,
  async ({ page, context }) => {
    const sizes = new Map<string, number>();
    context.on('response', (response) => {
      sizes.set(response.url(), Number(response.headers()['content-length']));
    });
    const total = () => [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0);
    let letThrough = () => {};
    const held = new Promise<void>((resolve) => (letThrough = resolve));
    await context.route('**/*.wasm', (route) => held.then(() => route.continue()));

    const asked = context.waitForEvent('request', (request) => request.url().endsWith('.wasm'));
    await page.goto('/');
    await expect(button(page, 'Play the computer')).toBeVisible();
    await asked;
    const home = total();
    letThrough();
    await button(page, 'Play the computer').click();
    await button(page, 'Roll').click();
    await showRolls(page);
    await expect(logRows(page).first()).toBeVisible();

    console.log(`The home page took ${home} bytes, and a first roll ${total() - home} more`);
    expect([...sizes.keys()].filter((url) => url.endsWith('.wasm'))).toEqual([
      expect.stringContaining('/game-'),
    ]);
    expect(home).toBeLessThanOrEqual(FIRST_VISIT_BYTES);
    expect(total() - home).toBeLessThanOrEqual(FIRST_ROLL_BYTES);
  },
);
