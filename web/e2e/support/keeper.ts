import type { Locator, Page } from '@playwright/test';
import type { TableSign } from '../../src/lib/protocol';
import { expect } from './test';

/** The address in each table's QR code, head table first. */
export async function tableLinks(server: string, party: string, token: string): Promise<string[]> {
  return (await tableSigns(server, party, token)).map(({ key }) => `/table/${party}#${key?.token}`);
}

export async function tableSigns(
  server: string,
  party: string,
  token: string,
): Promise<TableSign[]> {
  const response = await fetch(`${server}/api/v1/parties/${party}/signs`, {
    headers: { Authorization: `Bearer ${token}` },
  });
  return (await response.json()) as TableSign[];
}

/** Drives a table's phone. A side is named by any one of its players. */
export class TablePhone {
  constructor(readonly page: Page) {}

  static async open(page: Page, link: string): Promise<TablePhone> {
    await page.goto(link);
    await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
    return new TablePhone(page);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Presses a button in the dialog that is on top. */
  async choose(name: string | RegExp): Promise<void> {
    await this.page.getByRole('dialog').last().getByRole('button', { name, exact: true }).click();
  }

  score(player: string): Locator {
    return this.page.getByRole('group', { name: new RegExp(named(player)) }).locator('.score');
  }

  /** `roll` is how the button starts: "+1", "+2". */
  async tap(player: string, roll: string, times = 1): Promise<void> {
    const key = this.button(new RegExp(`^${literal(roll)} (.* )?for .*${named(player)}`));
    for (let i = 0; i < times; i++) await key.click();
  }

  /** A roll that asks which partner made it, such as "Bunco". */
  async tally(roller: string, roll: string): Promise<void> {
    await this.tap(roller, roll);
    await this.choose(roller);
  }

  async add(player: string, points: number): Promise<void> {
    await this.button('Other amount').click();
    await this.page.getByRole('radio', { name: new RegExp(named(player)) }).check();
    await this.page.getByLabel('Points').fill(String(Math.abs(points)));
    await this.choose(points < 0 ? 'Take them away' : 'Add them');
  }

  async undo(): Promise<void> {
    await this.button('Undo').click();
  }

  /** Reports the side that leads, or at a tie the side of `rollOffWinner`. */
  async finish(rollOffWinner?: string): Promise<void> {
    await this.button('Finish round').click();
    await this.choose(
      rollOffWinner ? new RegExp(`${named(rollOffWinner)}.* won the roll-off`) : 'That’s right',
    );
    await expect(this.button('Change the result')).toBeVisible();
  }

  /** Reports a round that was scored on paper. Winners seated as `opponents` are asked about. */
  async report(
    winners: string[],
    buncos: string[] = [],
    { opponents = false } = {},
  ): Promise<void> {
    const form = this.page.getByText('Who won?');
    await expect(form.or(this.button('Use paper'))).toBeVisible();
    if (!(await form.isVisible())) await this.button('Use paper').click();
    for (const name of winners) await this.button(name).click();
    for (const name of buncos) await this.button(`Bunco: one more for ${name}`).click();
    await this.button('Send the result').click();
    if (opponents) await this.choose('Yes, they were partners');
    await expect(this.button('Change the result')).toBeVisible();
  }

  async expectRound(round: number): Promise<void> {
    await expect(this.page.getByRole('heading', { name: /^Roll for/ })).toBeVisible();
    await expect(this.page.getByText(`round ${round} of`)).toBeVisible();
  }

  async expectSaved(): Promise<void> {
    await expect(this.page.getByText('Everything is saved.')).toBeVisible();
  }
}

function literal(text: string): string {
  return text.replace(/[^\w ]/g, '\\$&');
}

function named(player: string): string {
  return `(?<!\\S)${literal(player)}(?!\\S)`;
}
