import type { Locator, Page } from '@playwright/test';
import { button, switchOnAutoRoll } from './solo';
import { expect } from './test';

/** Makes a party as a host would, and gives its address. */
export async function hostParty(host: Page, home = '/'): Promise<string> {
  await host.goto(home);
  await host.getByRole('link', { name: 'Host a game night' }).click();
  await button(host, 'Play on phones').click();
  await expect(button(host, 'Start')).toBeVisible();
  return host.url();
}

export async function askToJoin(page: Page, name: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
}

export async function join(page: Page, name: string): Promise<void> {
  await askToJoin(page, name);
  await expect(page.getByLabel('Your name')).toBeHidden();
}

/** Opens a party's link on a new device, and joins. */
export async function arrive(device: Promise<Page>, link: string, name: string): Promise<Page> {
  const page = await device;
  await page.goto(link);
  await join(page, name);
  return page;
}

export async function start(host: Page): Promise<void> {
  await button(host, 'Start').click();
  // Guests on auto-roll may have ended the first round already.
  await expect(host.getByText(/^Round \d+ of/)).toBeVisible();
}

/** Opens one of the lobby's lines, such as "Tables". */
export async function unfold(host: Page, line: string): Promise<void> {
  await host.locator('summary', { hasText: `${line}:` }).click();
}

/** The dialog on top. */
export const topDialog = (page: Page): Locator => page.getByRole('dialog').last();

/** Opens the host's controls, and presses each of these buttons in turn. */
export async function control(host: Page, ...names: string[]): Promise<void> {
  await button(host, 'Host controls').click();
  for (const name of names)
    await topDialog(host).getByRole('button', { name, exact: true }).click();
}

export async function closeDialogs(page: Page): Promise<void> {
  for (let open = await page.getByRole('dialog').count(); open > 0; open--) {
    await topDialog(page).getByRole('button', { name: 'Close' }).click();
  }
}

/** Turns on auto-roll and puts the phone away. */
export async function putAway(page: Page): Promise<void> {
  await switchOnAutoRoll(page);
  await expect(page.getByText('Auto-roll is on.')).toBeVisible();
  await page.close();
}

export async function hostsLink(host: Page): Promise<string> {
  await control(host, 'The host’s link');
  const link = await host.getByLabel('Link for the host').inputValue();
  await closeDialogs(host);
  return link;
}
