import type { Page } from '@playwright/test';
import { TablePhone } from './support/keeper';
import { RealNight, TWELVE } from './support/real-night';
import { expect, expectAccessible, test } from './support/test';

/** Ten taps that make it 9 to 21. */
async function tenTaps(phone: TablePhone, ann: string, bea: string): Promise<void> {
  await phone.tap(ann, '+1', 5);
  await phone.tap(ann, '+2', 3);
  await phone.undo();
  await phone.tally(bea, 'Bunco');
  await expectTenWaiting(phone, ann, bea);
}

async function expectTenWaiting(phone: TablePhone, ann: string, bea: string): Promise<void> {
  await expect(phone.score(ann)).toHaveText('9');
  await expect(phone.score(bea)).toHaveText('21');
  await expect(phone.page.getByText('10 taps are waiting on this phone')).toBeVisible();
}

/** Takes one phone off the network while the room plays on. Call it before opening the page. */
async function signal(page: Page): Promise<{ lose(): Promise<void>; regain(): void }> {
  let up = true;
  let hangUp = async (): Promise<void> => undefined;
  await page.routeWebSocket(/socket$/, (socket) => {
    hangUp = () => socket.close();
    if (up) socket.connectToServer();
    else void hangUp();
  });
  return {
    lose: () => ((up = false), hangUp()),
    regain: () => void (up = true),
  };
}

test('ten taps with no network wait through a reload, and count once', async ({ page, server }) => {
  const night = await RealNight.start(server.url, TWELVE);
  const phone = await night.phone(page, 1);
  const [ann, bea] = await night.names(1);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  await server.kill();
  await tenTaps(phone, ann, bea);
  await expectAccessible(page);

  const browser = await page.context().newCDPSession(page);
  await browser.send('Network.clearBrowserCache');
  await page.reload();
  await expectTenWaiting(phone, ann, bea);
  const secondTab = await TablePhone.open(await page.context().newPage(), page.url());
  await expectTenWaiting(secondTab, ann, bea);

  await server.start();
  await phone.expectSaved();
  await secondTab.expectSaved();
  expect(await night.scores(1)).toEqual([9, 21]);
  expect((await night.sheet(1)).tallies).toEqual([{ seat: 1, button: 'bunco' }]);
});

test.describe('over plain HTTP', () => {
  test.use({ serverFlags: ['--public-url', 'http://bunco.test'] });

  test('a reload is warned of, and Back or the link brings the taps back', async ({
    page,
    server,
  }) => {
    const night = await RealNight.start(server.url, TWELVE);
    const primed = page.waitForEvent(
      'requestfinished',
      (request) => request.resourceType() === 'fetch',
    );
    const phone = await night.phone(page, 1, server.url.replace('127.0.0.1', 'bunco.test'));
    const link = page.url();
    const [ann, bea] = await night.names(1);
    expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
    await primed;
    await server.kill();
    await tenTaps(phone, ann, bea);
    await expect(page.getByText('Don’t reload')).toBeVisible();

    const warnings: string[] = [];
    page.on('dialog', (dialog) => (warnings.push(dialog.type()), void dialog.accept()));
    const failed = page.waitForEvent('load');
    await expect(page.reload()).rejects.toThrow('ERR_CONNECTION_REFUSED');
    await failed;
    expect(warnings).toEqual(['beforeunload']);
    await page.goBack();
    await expectTenWaiting(phone, ann, bea);

    const scanned = await TablePhone.open(await page.context().newPage(), link);
    await page.close();
    await expectTenWaiting(scanned, ann, bea);
    await scanned.finish();
    await server.start();
    await scanned.expectSaved();
    expect(await night.scores(1)).toEqual([9, 21]);
    expect((await night.sheet(1)).winner).toBe(1);
  });
});

test('taps that arrive after the result wait for the host', async ({ page, server }) => {
  const night = await RealNight.start(server.url, TWELVE);
  const network = await signal(page);
  const phone = await night.phone(page, 1);
  const [ann] = await night.names(1);
  await phone.tap(ann, '+1');
  await phone.expectSaved();
  await network.lose();
  await phone.tap(ann, '+2', 2);
  await night.report(1);

  network.regain();
  await expect(page.getByText('The host must approve them')).toBeVisible();
  expect(await night.scores(1)).toEqual([1, 0]);
  await night.host.act({ type: 'answer_late', round: 0, table: 1, allow: true });
  await expect(page.getByRole('heading', { name: 'won, 5 to 0' })).toBeVisible();
  await expect(page.getByText('must approve')).toBeHidden();
});

test('an offline phone says one thing between rounds, and counts only this round’s late taps', async ({
  page,
  server,
}) => {
  const night = await RealNight.start(server.url, TWELVE);
  const network = await signal(page);
  const phone = await night.phone(page, 1);
  await network.lose();
  await phone.tap((await night.names(1))[0], '+2', 2);
  await phone.finish();
  await expect(page.getByText('Tell the host who won. If a round starts')).toBeVisible();
  await night.report(0, 2);
  await night.host.act({ type: 'close_round', round: 0 });
  await night.next();
  network.regain();
  await phone.expectRound(2);
  await phone.expectSaved();

  await network.lose();
  await phone.tap((await night.names(1, 1))[0], '+1', 3);
  await night.host.act({ type: 'close_round', round: 1 });
  await night.next();
  network.regain();
  await phone.expectSaved();
  await expect(page.getByText('Your last 3 taps went to that round')).toBeVisible();

  await phone.button('Go to the new round').click();
  await phone.tap((await night.names(1, 2))[0], '+1');
  await phone.finish();
  await phone.expectSaved();
  await network.lose();
  await expect(page.getByText('score it on paper')).toBeVisible();
  await expect(page.getByText(/Keep scoring|Tell the host/)).toHaveCount(0);
});

test('late taps go to their own round, and the next waits for a press', async ({
  page,
  server,
}) => {
  const night = await RealNight.start(server.url, TWELVE);
  const network = await signal(page);
  const phone = await night.phone(page, 1);
  const [ann] = await night.names(1);
  await network.lose();
  await night.report(0, 2);
  await night.host.act({ type: 'close_round', round: 0 });
  await night.next();
  await phone.tap(ann, '+2', 3);

  network.regain();
  await expect(page.getByText('Your last 3 taps went to that round')).toBeVisible();
  await expect(phone.button(/^\+2/)).toHaveCount(0);
  await expectAccessible(page);
  await page.reload();
  await phone.button('Send that round’s result').click();
  await phone.choose('That’s right');
  await expect(page.locator('.score')).toHaveText(['0', '0']);
  await phone.expectSaved();
  expect(await night.scores(1, 0)).toEqual([6, 0]);
  expect((await night.sheet(1, 0)).winner).toBe(0);
  expect(await night.scores(1, 1)).toEqual([0, 0]);
});
