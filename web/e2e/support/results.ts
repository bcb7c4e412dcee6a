import type { Page } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { BINARY } from './server';
import { expect } from './test';

/** Follows a download link, and gives the saved file's path. */
export async function download(page: Page, name: string): Promise<string> {
  const started = page.waitForEvent('download');
  await page.getByRole('link', { name }).click();
  return (await started).path();
}

export function verify(record: string): void {
  const { status, stdout, stderr } = spawnSync(BINARY, ['verify', record], { encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
}
