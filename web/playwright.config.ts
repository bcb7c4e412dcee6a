import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const folders = (process.env.PATH ?? '').split(delimiter);

/** The chosen browser, or a Chromium on the PATH. With neither, Playwright uses its own. */
const executablePath =
  process.env.BUNCO_TEST_BROWSER ||
  // The headless shell draws no window around each page, which makes it much the lighter.
  ['chromium-headless-shell', 'chromium']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((file) => existsSync(file));

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: '100%',
  // The dice are never fixed and the machine may be busy. A test that needs this is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 844 },
    launchOptions: { executablePath },
    screenshot: 'only-on-failure',
  },
});
