import { defineConfig } from '@playwright/test';
import type { Home } from '../e2e/support/test';
import tests from '../playwright.config';

export default defineConfig<object, Home>({
  outputDir: '../test-results',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: {
    ...tests.use,
    home: 'site',
    actionTimeout: 20_000,
    launchOptions: { ...tests.use?.launchOptions, args: ['--disable-gpu'] },
  },
});
