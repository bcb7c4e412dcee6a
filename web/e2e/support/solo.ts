import type { Locator, Page, WebSocketRoute } from '@playwright/test';
import type { ServerMessage, View } from '../../src/lib/protocol';
import { patched } from '../../src/lib/patch';
import { expect } from './test';

/** A time scale at which the computer never waits, so that auto-roll ends a game in a moment. */
export const INSTANT = 0.002;

export const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });

export const logRows = (page: Page): Locator => page.getByRole('log').getByRole('listitem');

/** In her own game they are folded away until she asks. */
export async function showRolls(page: Page): Promise<void> {
  const fold = page.locator('details', { hasText: 'Score card and rolls' });
  if ((await fold.getAttribute('open')) === null) await fold.locator('summary').click();
}

export async function startGame(page: Page): Promise<void> {
  await page.goto('/');
  await button(page, 'Play the computer').click();
  await expect(button(page, 'Roll')).toBeEnabled();
  await showRolls(page);
}

export async function startOther(page: Page, company: string, preset: string): Promise<void> {
  await page.goto('/');
  await button(page, 'More ways to play').click();
  await page.getByRole('radio', { name: company }).check();
  await page.getByRole('combobox', { name: 'Rules' }).selectOption(preset);
  await button(page, 'Start the game').click();
}

/** On the page where people who play together are listed. */
export async function addPlayer(page: Page, name: string): Promise<void> {
  await button(page, 'Add a player').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Add').click();
}

/** Presses Roll whenever it is offered, and nothing else. */
export async function keepRolling(page: Page): Promise<void> {
  await page.evaluate(() => {
    setInterval(() => document.querySelector<HTMLElement>('[aria-label="Roll"]')?.click(), 50);
  });
}

/** Rolls until the round is over and waits to be left. */
export async function playRound(page: Page): Promise<void> {
  await keepRolling(page);
  await expect(button(page, 'Next round')).toBeVisible({ timeout: 60_000 });
}

/** Rolls, and waits until the dice are back with the person. */
export async function rollOnce(page: Page): Promise<void> {
  const before = await snapshot(page);
  await button(page, 'Roll').click();
  await expect.poll(() => snapshot(page)).not.toEqual(before);
  await expect(button(page, 'Roll')).toBeEnabled();
}

/** All that a reload must bring back: the round, the scores, and the latest rolls. */
export async function snapshot(page: Page, rolls = 3): Promise<string[]> {
  const sheet = page.getByRole('group', { name: 'Score card' });
  const parts = page.getByRole('heading', { level: 1 }).or(sheet);
  await sheet.or(page.getByText('Score card and rolls')).first().waitFor();
  if (await sheet.isHidden()) await showRolls(page);
  await sheet.waitFor();
  return parts.or(page.locator(`[role=log] li:nth-child(-n+${rolls})`)).allInnerTexts();
}

export async function expectResult(page: Page): Promise<void> {
  await expect(button(page, 'Play again')).toBeVisible({ timeout: 90_000 });
}

export async function switchOnAutoRoll(page: Page): Promise<void> {
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Auto-roll' }).click();
  await page.keyboard.press('Escape');
}

export async function finishGame(page: Page): Promise<void> {
  await switchOnAutoRoll(page);
  await expectResult(page);
}

/** Sits between a page and the real server, to watch their sockets and to break them. */
export class Line {
  /** The latest that the server has said, whether or not the page heard it. */
  view: Partial<View> = {};
  sockets = 0;
  /** Changes a message on its way to the page. */
  alter = (message: ServerMessage): ServerMessage => message;
  #current: { route: WebSocketRoute; up: boolean; down: boolean } | undefined;

  static async tap(page: Page): Promise<Line> {
    const line = new Line();
    await page.routeWebSocket(/socket$/, (route) => line.#carry(route));
    return line;
  }

  /** The socket still looks open, but nothing reaches the page, nor the server unless `up`. */
  silence({ up = false } = {}): void {
    if (this.#current) Object.assign(this.#current, { up, down: false });
  }

  async cut(): Promise<void> {
    await this.#current?.route.close();
  }

  #carry(route: WebSocketRoute): void {
    const socket = (this.#current = { route, up: true, down: true });
    const server = route.connectToServer();
    this.sockets += 1;
    route.onMessage((text) => socket.up && server.send(text));
    server.onMessage((text) => {
      const message = JSON.parse(text.toString()) as ServerMessage;
      if (message.type === 'view') this.view = patched({ ...this.view, ...message }, message.patch);
      if (socket.down) route.send(JSON.stringify(this.alter(message)));
    });
  }
}
