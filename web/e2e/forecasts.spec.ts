import type { Page } from '@playwright/test';
import type { NightPlan, RaceOdds } from '../src/lib/protocol';
import { guestNames, ScriptedParty } from './support/guests';
import { hostParty, unfold } from './support/party';
import { button, Line, rollOnce, startGame } from './support/solo';
import { expect, expectAccessible, test } from './support/test';

async function switchChance(page: Page): Promise<void> {
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Chance of winning' }).click();
  await page.keyboard.press('Escape');
}

test('the live chance follows the scores, and is remembered', async ({ page }) => {
  const line = await Line.tap(page);
  await startGame(page);
  const chance = page.locator('p', { hasText: 'Your chance this round' });
  await expect(chance).toHaveCount(0);
  const answered = page.waitForResponse(/odds\/race/);
  await switchChance(page);
  const { holder_wins } = (await (await answered).json()) as RaceOdds;

  for (let rolls = 0; rolls < 4 && line.view.room?.round === 0; rolls++) {
    const [mine = 0, theirs = 0] = line.view.table?.scores ?? [];
    await expect(chance).toContainText(`${Math.round(100 * (holder_wins[mine]?.[theirs] ?? 0))}%`);
    await rollOnce(page);
  }
  await page.reload();
  await expect(chance).toHaveText(/\d%\s*$/);
  await expectAccessible(page);
  await switchChance(page);
  await expect(chance).toHaveCount(0);
});

test.describe('in real time', () => {
  test.use({ timeScale: 1 });

  test('the live chance warns of another table’s bell, and goes when it rings', async ({
    page,
    server,
  }) => {
    const rules = { round_ends: 'any_table', at_bell: 'everyone_rolls', goal: 100 } as const;
    const party = await ScriptedParty.create(server.url, rules);
    await party.seat(guestNames(8));
    await party.host.act({ type: 'start' });
    await page.goto(`/party/${party.id}#${party.hostToken}`);
    await switchChance(page);
    const proviso = page.getByText('Unless another table rings the bell first.');
    await expect(proviso).toBeVisible();
    await expectAccessible(page);
    await party.host.act({ type: 'ring_bell', round: 0 });
    await expect(proviso).toBeHidden();
  });
});

test('the host sees how long the night will take, and fits it to her time', async ({ page }) => {
  const answered = page.waitForResponse(/\/plan\?players=12&/);
  await hostParty(page);
  await unfold(page, 'Length');
  const { minutes } = (await (await answered).json()) as NightPlan;
  const length = page.getByRole('region', { name: 'How long will it take?' });
  const shown = async (): Promise<number> => {
    const answer = await length.getByText(/^About/).innerText();
    return (
      60 * Number(/(\d+)\sh/.exec(answer)?.[1] ?? 0) + Number(/(\d+)\smin/.exec(answer)?.[1] ?? 0)
    );
  };
  await expect(length).toContainText('12 rounds for 12 players');
  expect(Math.abs((await shown()) - minutes.median)).toBeLessThanOrEqual(2.5);

  await length.getByLabel('Fit it to the time we have').selectOption('2 hr');
  await length.getByRole('button', { name: /^Play \d+ sets$/ }).click();
  await expect.poll(shown).toBeGreaterThan(100);
  expect(await shown()).toBeLessThanOrEqual(120);
  await expectAccessible(page);

  await button(page, 'Change the rules').click();
  await page.getByLabel('Sets to play').fill('1');
  await expect(length).toContainText('That’s 6 rounds');
  await length.getByText(/^We assume/).click();
  await length.getByLabel('Players expected').fill('1');
  await expect(length).toContainText('Bunco is for 2 to 1000 players.');
  await length.getByLabel('Players expected').fill('40');
  await length.getByLabel('Seconds a roll').fill('60');
  await expect(length).toContainText('6 rounds for 40 players');
  await expect(length).toContainText('Even one set takes about');
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
});
