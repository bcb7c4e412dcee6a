import type { Locator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button } from './solo';
import { expect } from './test';

export async function saveBackup(page: Page): Promise<string> {
  await page.goto('/');
  await page.getByRole('link', { name: 'Save or open a backup' }).click();
  await button(page, 'Save a backup').click();
  const started = page.waitForEvent('download');
  await button(page, 'Download it').click();
  const text = readFileSync(await (await started).path(), 'utf8');
  await button(page, 'Close').click();
  return text;
}

/** On the backup page. Gives what it then says. */
export async function openBackup(page: Page, file: string | Buffer): Promise<Locator> {
  const buffer = Buffer.from(file);
  await page.locator('[type=file]').setInputFiles({ name: 'backup.txt', mimeType: '', buffer });
  await expect(button(page, 'Open a backup')).toBeVisible();
  return page.locator('section').locator('[role=status], [role=alert]');
}

/** Each game's batches, by its id. The database must exist. */
export function storedLogs(page: Page): Promise<Record<string, string[]>> {
  return page.evaluate(async () => {
    const answer = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('bunco'));
    const store = database.transaction('batches').objectStore('batches');
    const [keys, batches] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    database.close();
    const logs: Record<string, string[]> = {};
    (keys as [string, number][]).forEach(([id], i) => (logs[id] ??= []).push(batches[i] as string));
    return logs;
  });
}

export async function allStored(page: Page): Promise<unknown> {
  return [await storedLogs(page), await page.evaluate(() => ({ ...localStorage }))];
}
