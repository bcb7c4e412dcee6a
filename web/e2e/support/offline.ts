import type { Page } from '@playwright/test';
import { expect } from './test';

/** Waits until a build, by default the page's own, is all on the device. Set `keepsFiles`. */
export async function untilKept(page: Page, build?: string): Promise<void> {
  const isKept = async (name?: string): Promise<boolean> => {
    name ??= document.querySelector<HTMLMetaElement>('meta[name="bunco-build"]')?.content;
    const { scope } = await navigator.serviceWorker.ready;
    return Boolean(navigator.serviceWorker.controller && (await caches.match(`${scope}?${name}`)));
  };
  await expect.poll(() => page.evaluate(isKept, build), { timeout: 60_000 }).toBe(true);
}
