import { Client, ScriptedParty } from './support/guests';
import { join } from './support/party';
import { expect, expectAccessible, test } from './support/test';

// Slowed, so that the five seconds outlast a busy machine.
test.use({ timeScale: 20 });

test('a Bunco that must be called counts once she taps', async ({ server, page }) => {
  const rules = { must_call: true, round_ends: 'timer', round_seconds: 3600 } as const;
  const party = await ScriptedParty.create(server.url, rules);
  const hello = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framesent'));
  await page.goto(`/${party.code}`);
  await join(page, 'Rosa');
  const { token } = JSON.parse((await hello).payload.toString()) as { token: string };
  await page.goto('about:blank');

  // A Bunco takes hundreds of rolls, so her socket rolls for her until it comes.
  const rosa = await Client.open(party.socketUrl, party.code, token);
  await party.host.act({ type: 'join', name: 'Dee' });
  await party.host.act({ type: 'start' });
  for (;;) {
    const { me, table } = await rosa.until(
      ({ me, table }) => me.call_by ?? table?.roller === me.guest,
    );
    if (me.call_by !== null || !table) break;
    await rosa.act({ type: 'roll', round: 0, turn: table.turn });
  }

  const herBuncos = () => rosa.view.card?.rows.find(({ who }) => who.name === 'Rosa')?.buncos;
  await page.goto(`/${party.code}`);
  const call = page.getByRole('button', { name: /^Bunco!/ });
  await expect(call).toBeVisible();
  await expectAccessible(page);
  expect(herBuncos()).toBe(0);
  await call.click();
  await expect.poll(herBuncos).toBe(1);
  await expect(call).toBeHidden();
  rosa.close();
  party.host.close();
});
