// The static site on a slow phone. These print their figures, and need a quiet machine.
import type { Page } from '@playwright/test';
import { button, expectResult, switchOnAutoRoll } from '../e2e/support/solo';
import { expect, test } from '../e2e/support/test';

const RUNS = 5;
const SLOWED = 4;

const median = (all: number[]) => Math.round([...all].sort((a, b) => a - b)[all.length >> 1] ?? 0);

async function slowDown(page: Page, rate: number) {
  const chromium = await page.context().newCDPSession(page);
  await chromium.send('Emulation.setCPUThrottlingRate', { rate });
}

/** Chromium slows the page but not its workers, so a slow phone would take somewhat longer. */
async function report(page: Page, what: string, measure: () => Promise<number[]>) {
  const full = median(await measure());
  await slowDown(page, SLOWED);
  const slowed = median(await measure());
  console.log(`${what}: ${full} ms at full speed, ${slowed} ms with the page slowed`);
}

test('from the link to the first roll, at 1.6 Mbit/s and 150 ms', async ({ site, newDevice }) => {
  site.network = { bitsPerSecond: 1_600_000, latencyMs: 150 };
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await newDevice();
    const began = performance.now();
    await page.goto('/');
    await button(page, 'Play the computer').click();
    await button(page, 'Roll').click();
    await page
      .getByRole('status')
      .getByText(/point|no 1s/i)
      .waitFor();
    times.push(performance.now() - began);
    await page.close();
  }
  site.network = undefined;
  console.log(`Link to first roll: ${median(times)} ms`);
});

test('a tap is saved and answered', async ({ page }) => {
  await page.addInitScript(() => {
    // The answer comes to the page through a port that it has handed to the worker.
    const Channel = MessageChannel;
    window.MessageChannel = class extends Channel {
      constructor() {
        super();
        this.port1.addEventListener('message', ({ data }) => {
          if (data.argumentList?.[0]?.value?.type === 'done') dispatchEvent(new Event('answered'));
        });
      }
    };
  });
  await page.goto('/scorer');
  const one = page.getByRole('button', { name: '+1' }).first();
  await report(page, 'A tap', async () => {
    const times = [];
    for (let tap = 0; tap < 9; tap++) {
      const timed = one.evaluate(async (key: HTMLElement) => {
        const began = performance.now();
        key.click();
        await new Promise((answered) => addEventListener('answered', answered, { once: true }));
        return performance.now() - began;
      });
      times.push(await timed);
    }
    return times;
  });
});

test.describe(() => {
  test.use({ timeScale: 0 });

  test('a night of 24 rounds for twelve reopens', async ({ page }) => {
    await page.goto('/');
    await button(page, 'More ways to play').click();
    await page.getByRole('radio', { name: /twelve/ }).check();
    await page.getByRole('combobox', { name: 'Rules' }).selectOption('association');
    await button(page, 'Start the game').click();
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await switchOnAutoRoll(page);
    await expectResult(page);
    await page.addInitScript(() => {
      new MutationObserver(() => {
        const buttons = [...document.querySelectorAll('button')];
        if (buttons.some((it) => it.textContent.includes('Play again'))) performance.mark('shown');
      }).observe(document, { childList: true, subtree: true });
    });
    await report(page, 'Reopening', async () => {
      const times = [];
      for (let run = 0; run < RUNS; run++) {
        await page.reload();
        await expectResult(page);
        times.push(
          await page.evaluate(() => performance.getEntriesByName('shown')[0]?.startTime ?? NaN),
        );
      }
      return times;
    });
  });
});

test.describe(() => {
  test.use({ timeScale: 1, reducedMotion: 'no-preference' });

  test('the dice tumble smoothly', async ({ page }) => {
    await page.goto('/');
    await button(page, 'Play the computer').click();
    await page.evaluate(() => document.documentElement.toggleAttribute('data-drawn', true));
    await switchOnAutoRoll(page);
    await slowDown(page, SLOWED);
    const gaps = await page.evaluate(async () => {
      const gaps = [];
      const frame = () => new Promise<number>(requestAnimationFrame);
      const began = await frame();
      for (let last = began; last < began + 45_000;) gaps.push(-last + (last = await frame()));
      return gaps;
    });
    const late = gaps.filter((gap) => gap > 25).length;
    console.log(`${(gaps.length / 45).toFixed(1)} frames a second, and ${late} frames came late`);
  });
});
