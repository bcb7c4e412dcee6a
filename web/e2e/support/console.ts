import type { Locator, Page } from '@playwright/test';
import type { RulesJson, SheetChange } from '../../src/lib/protocol';
import { Client } from './guests';
import { hostsLink, sheet } from './party';
import { button } from './solo';
import { expect } from './test';

/** The host's hand on a socket, for the parts of a night that a test is not about. */
export class Backstage {
  private constructor(
    readonly party: string,
    readonly code: string,
    readonly token: string,
    readonly client: Client,
  ) {}

  /** Opens a night with real dice in the host's browser, and gives it these rules. */
  static async host(page: Page, rules: RulesJson): Promise<Backstage> {
    await page.goto('/');
    await page.getByRole('link', { name: 'Host a game night' }).click();
    await button(page, 'Use real dice').click();
    const { pathname, hash } = new URL(await hostsLink(page));
    const [party, token] = [pathname.replace('/party/', ''), hash.slice(1)];
    const here = new URL(page.url());
    const code = here.pathname.slice(1);
    const socket = `ws://${here.host}/api/v1/parties/${party}/socket`;
    const client = await Client.open(socket, code, token, ['seating', 'people', 'desk']);
    await client.act({ type: 'set_rules', rules });
    return new Backstage(party, code, token, client);
  }

  /** Swaps people until they sit in this order, head table first. */
  async seat(names: string[]): Promise<void> {
    const { seating = [] } = await this.client.until(
      ({ seating = [] }) => seating.flatMap(({ seats }) => seats).length === names.length,
    );
    const seats = seating.flatMap(({ seats }) => seats);
    for (const [place, name] of names.entries()) {
      const other = seats.findIndex((who) => who.name === name);
      const [a, b] = [seats[place], seats[other]];
      if (!a || !b || a.guest === null || b.guest === null) throw new Error(`${name} has no seat`);
      if (a !== b) await this.client.act({ type: 'swap', a: a.guest, b: b.guest });
      [seats[place], seats[other]] = [b, a];
    }
  }

  score(round: number, table: number, change: SheetChange): Promise<void> {
    return this.client.act({ type: 'score', round, table, change });
  }
}

export const region = (page: Page, name: string): Locator =>
  page.getByRole('region', { name, exact: true });

/** Presses each of these buttons in turn. */
export async function press(within: Locator, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await within.getByRole('button', { name, exact: true }).click();
}

export async function pasteGuests(host: Page, names: string[]): Promise<void> {
  await button(host, 'Paste or upload a list').click();
  await host.getByLabel('Guests’ names').fill(names.join('\n'));
  await press(sheet(host), 'Check the names', `Add ${names.length} guests`);
}

export async function addBunco(host: Page, name: string): Promise<void> {
  await button(host, 'Add a Bunco').click();
  await press(sheet(host), name);
  await expect(host.getByText(`One Bunco added for ${name}.`)).toBeVisible();
}

export async function giveEveryPrize(host: Page, prizes: number): Promise<void> {
  for (let prize = 1; prize <= prizes; prize++) {
    await button(host, 'Next prize').click();
    await expect(host.getByRole('heading', { name: `Prize ${prize} of` })).toBeVisible();
  }
  await button(host, 'Show the standings').click();
}

/** Checks the whole payout sheet, in any order. */
export async function expectPayouts(host: Page, sums: Record<string, string>): Promise<void> {
  const rows = region(host, 'Who gets what').getByRole('listitem');
  for (const [name, sum] of Object.entries(sums)) {
    const row = rows.filter({ has: host.getByText(name, { exact: true }) });
    await expect(row.getByText(/^\$/)).toHaveText(sum);
  }
  await expect(rows).toHaveCount(Object.keys(sums).length);
}
