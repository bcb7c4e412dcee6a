import type { Page } from '@playwright/test';
import { guestNames, ScriptedParty } from './support/guests';
import { arrive, start } from './support/party';
import { download, verify } from './support/results';
import { button, Line, logRows, snapshot } from './support/solo';
import { expect, test } from './support/test';

/** Short rounds, though none that a single roll can end. */
const POINTS = { one: 1, two: 1, low_triple: 1, high_triple: 1, bunco: 1 };
const RULES = { sets: 1, goal: 2, points: POINTS, tie: 'sudden_death', stake: 5 } as const;

// Thirteen browsers share the processor, so they draw as little as they can.
test.use({ viewport: { width: 320, height: 480 } });

/** Presses Roll whenever it is offered, from inside the page, and then “I’m ready”. */
function playRound(): Promise<void> {
  const offered = (label: string): HTMLElement | null =>
    document.querySelector(`button[aria-label="${label}"][aria-disabled="false"]`);
  return new Promise((over) => {
    const thumb = setInterval(() => {
      offered('Roll')?.click();
      const ready = offered('I’m ready');
      if (!ready) return;
      ready.click();
      clearInterval(thumb);
      over();
    }, 100);
  });
}

test('twelve phones and a big screen play a set, whatever goes wrong', async ({
  server,
  newDevice,
}) => {
  test.setTimeout(300_000);
  const party = await ScriptedParty.create(server.url, RULES);
  party.host.close();
  const screen = await newDevice({ viewport: { width: 960, height: 540 } });
  await screen.goto(`/${party.code}/screen`);

  const [hostName = '', droppedName = '', ...others] = guestNames(12);
  const host = await arrive(newDevice(), `/party/${party.id}#${party.hostToken}`, hostName);
  const unlucky = await newDevice();
  const line = await Line.tap(unlucky);
  await arrive(Promise.resolve(unlucky), `/${party.code}`, droppedName);
  const phones = [host, unlucky];
  for (const name of others) phones.push(await arrive(newDevice(), `/${party.code}`, name));
  const everyone = <T>(does: (phone: Page) => Promise<T>): Promise<T[]> =>
    Promise.all(phones.map(does));
  await expect(screen.getByText('12 guests are here')).toBeVisible();
  await start(host);

  /** Each table's opener rolls once. */
  async function rollOpeners(): Promise<void> {
    let openers: Page[] = [];
    await expect(async () => {
      const opens = await everyone((phone) => button(phone, 'Roll').isVisible());
      openers = phones.filter((_, i) => opens[i]);
      expect(openers).toHaveLength(3);
    }).toPass();
    for (const opener of openers) await button(opener, 'Roll').click();
  }

  async function openTables(): Promise<void> {
    await rollOpeners();
    await everyone((phone) => expect(logRows(phone)).toHaveCount(1));
  }

  const mishaps: Record<number, () => Promise<void>> = {
    async 2() {
      await openTables();
      const before = await snapshot(host);
      await host.reload();
      await expect.poll(() => snapshot(host)).toEqual(before);
    },
    async 3() {
      // Her phone hears nothing while the others roll, and must catch up by itself.
      const sockets = line.sockets;
      await expect(button(unlucky, /^Roll$|’s turn$/)).toBeVisible();
      line.silence({ up: true });
      await rollOpeners();
      await line.cut();
      await expect(logRows(unlucky)).toHaveCount(1);
      expect(line.sockets).toBeGreaterThan(sockets);
    },
    async 4() {
      await openTables();
      const before = await everyone(snapshot);
      const devices = [screen, ...phones];
      await server.kill();
      for (const device of devices) await expect(device.getByText('Reconnecting')).toBeVisible();
      await server.start();
      for (const device of devices) await expect(device.getByText('Reconnecting')).toBeHidden();
      expect(await everyone(snapshot)).toEqual(before);
    },
  };

  for (let round = 1; round <= 6; round++) {
    const heading = { name: `Roll for ${round}s` };
    await everyone((phone) => expect(phone.getByRole('heading', heading)).toBeVisible());
    await expect(screen.getByRole('heading', heading)).toBeVisible();
    await mishaps[round]?.();
    await everyone((phone) => phone.evaluate(playRound));
  }

  const prizes = (page: Page) => page.getByRole('list', { name: 'Prizes' }).getByRole('listitem');
  await expect(prizes(screen)).toHaveCount(4);
  await everyone((phone) => expect(phone.getByText(/^You came/)).toBeVisible());
  expect(
    new Set(
      await everyone(async (phone) => {
        const list = await prizes(phone).allInnerTexts();
        return list.join().replaceAll(' (you)', '');
      }),
    ).size,
  ).toBe(1);
  await expect(screen.getByText('The pot of $60')).toBeVisible();

  await unlucky.getByRole('link', { name: 'Results page and downloads' }).click();
  await expect(unlucky.getByText('12 players, 6 rounds')).toBeVisible();
  const wins = await unlucky.locator('tbody td:first-of-type').allInnerTexts();
  expect(wins.reduce((sum, cell) => sum + Number(cell), 0)).toBe(6 * 6);
  verify(await download(unlucky, 'Download the full record'));
});
