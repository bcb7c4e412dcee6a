import type { Locator, Page } from '@playwright/test';
import { press } from './console';
import { topDialog } from './party';
import { button } from './solo';
import { expect } from './test';

const hours = 12 - new Date().getUTCHours();
/** A zone in which it is about noon, so that no test runs past midnight. */
export const NOON = `Etc/GMT${hours > 0 ? '-' : '+'}${Math.abs(hours)}`;
const today = new Date(Date.now() + hours * 3_600_000);

export const daysOn = (days: number): string =>
  new Date(today.getTime() + days * 86_400_000).toISOString().slice(0, 10);

const LIST = `Name,Phone,E-mail,Sub
Ann,555-201-0101,ann@example.org,
Bea,(555) 201-0102,,
Cy,,,
Dee,,,
Pat,555-201-0105,,yes
Roz,,,yes`;

export const tab = (page: Page, name: string): Promise<void> =>
  press(page.getByRole('navigation', { name: 'Club' }), name);

export const group = (page: Page, name: string): Locator =>
  page.getByRole('group', { name, exact: true });

/** Four members and two subs, whose day of the month is today. */
export async function startClub(page: Page): Promise<void> {
  await page.goto('/');
  await page.getByRole('link', { name: 'Start a club' }).click();
  await page.getByLabel('Club name').fill('Dice <Divas>');
  await button(page, 'Create the club').click();
  await expect(page.getByRole('heading', { name: 'Dice <Divas>' })).toBeVisible();
  await button(page, 'Add your members').click();
  await page.getByLabel('Their names').fill(LIST);
  await press(topDialog(page), 'Check the names', 'Add 6 people');
  await button(page, 'Pick the dates').click();
  const week = ['First', 'Second', 'Third', 'Fourth', 'Last'][
    Math.ceil(today.getUTCDate() / 7) - 1
  ];
  await page.getByRole('radio', { name: week }).check();
  await page.getByRole('radio', { name: today.toUTCString().slice(0, 3) }).check();
  await button(page, 'Use these dates').click();
  await expect(page.getByText('Ann is hosting')).toBeVisible();
}

/** Copies the open message, and gives its words. */
export async function copyMessage(page: Page): Promise<string> {
  const box = await page.getByLabel('The message').elementHandle();
  const words = await box.inputValue();
  await press(topDialog(page), 'Copy');
  await box.waitForElementState('hidden');
  return words;
}

export const linkIn = (message: string): string => /http\S+/.exec(message)?.[0] ?? '';

export async function answerFor(page: Page, name: string, reply: string): Promise<void> {
  await button(page, name).click();
  await press(topDialog(page), reply);
  await expect(page.getByRole('dialog')).toHaveCount(0);
}
