import type { Locator, Page } from '@playwright/test';
import type { NewParty, PartyLink, RulesDraft, SheetChange } from '../../src/lib/protocol';
import { Client } from './guests';
import { hostsLink, topDialog } from './party';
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

  /** Makes a night with real dice as a host would, and then gives it these rules. */
  static async host(page: Page, rules: RulesDraft): Promise<Backstage> {
    await page.goto('/');
    await page.getByRole('link', { name: 'Host a game night' }).click();
    await button(page, 'Use real dice').click();
    const { origin, pathname, hash } = new URL(await hostsLink(page));
    const [party, code] = [pathname.replace('/party/', ''), new URL(page.url()).pathname.slice(1)];
    const night = await Backstage.#enter(origin, party, code, hash.slice(1));
    await night.client.act({ type: 'set_rules', rules });
    return night;
  }

  /** Opens the console on a night that has its rules already, and these guests checked in. */
  static async open(
    page: Page,
    rules: RulesDraft,
    names: string[] = [],
    kind: 'real_dice' | 'online' = 'real_dice',
  ): Promise<Backstage> {
    const token = 'host'.repeat(10);
    const data: NewParty = { kind, token, rules };
    const response = await page.request.post('/api/v1/parties', { data });
    const { party, code } = (await response.json()) as PartyLink & { code: string };
    const night = await Backstage.#enter(new URL(response.url()).origin, party, code, token);
    if (names.length) await night.client.act({ type: 'add_guests', names, here: true });
    await page.goto(`/party/${party}#${token}`);
    return night;
  }

  static async #enter(
    origin: string,
    party: string,
    code: string,
    token: string,
  ): Promise<Backstage> {
    const socket = `${origin.replace('http', 'ws')}/api/v1/parties/${party}/socket`;
    const client = await Client.open(socket, code, token, ['seating', 'people', 'desk']);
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
  await press(topDialog(host), 'Check the names', `Add ${names.length} guests`);
}

/** Makes a night with real dice on either home. Any `rules` become her saved ones. */
export async function hostWithDice(
  host: Page,
  rules?: RulesDraft,
  here: string[] = [],
): Promise<void> {
  if (rules) {
    await host.goto('/');
    const saved = JSON.stringify({ version: 1, value: rules });
    await host.evaluate((saved) => localStorage.setItem('bunco.house-rules', saved), saved);
  }
  await host.goto('/host');
  await button(host, 'Use real dice').click();
  await expect(button(host, 'Start')).toBeVisible();
  if (here.length === 0) return;
  await pasteGuests(host, here);
  await button(host, 'Everyone is here').click();
  await expect(host.getByRole('heading', { name: `Who is here: ${here.length}` })).toBeVisible();
}

export async function addBunco(host: Page, name: string): Promise<void> {
  await button(host, 'Add a Bunco').click();
  await press(topDialog(host), name);
  await expect(host.getByText(`One Bunco added for ${name}.`)).toBeVisible();
}

export async function giveEveryPrize(host: Page): Promise<void> {
  await button(host, 'Start the prizes').click();
  const first = await host.getByRole('heading', { name: 'Prize 1 of' }).innerText();
  const prizes = Number(first.split(' of ')[1]);
  for (let prize = 2; prize <= prizes; prize++) {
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
