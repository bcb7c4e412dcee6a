import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Home } from './e2e/support/test';

const folders = (process.env.PATH ?? '').split(delimiter);

/** The chosen browser, or a Chromium on the PATH. With neither, Playwright uses its own. */
const executablePath =
  process.env.BUNCO_TEST_BROWSER ||
  // The headless shell draws no window around each page, which makes it much the lighter.
  ['chromium-headless-shell', 'chromium']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((file) => existsSync(file));

const args = [
  // A name that is not a secure context, as a laptop's address on a home network is not.
  '--host-resolver-rules=MAP bunco.test 127.0.0.1',
  // Without a graphics card, drawing directly is cheaper than imitating one.
  '--disable-gpu',
  // No page lives long enough to repay the optimizing compilers.
  '--js-flags=--no-maglev --no-opt',
];

export default defineConfig<object, Home>({
  testDir: 'e2e',
  fullyParallel: true,
  // More than one for each core, since tests also wait on the page's own pauses.
  workers: '150%',
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    { name: 'server', grepInvert: /@site-only/ },
    { name: 'site', grep: /@both-homes|@site-only/, use: { home: 'site' } },
  ],
  use: {
    viewport: { width: 390, height: 844 },
    reducedMotion: 'reduce',
    launchOptions: { executablePath, args },
  },
});
