import type { Locator, Page } from '@playwright/test';
import type { NightRecord } from '../src/features/fair-dice/audit';
import { commitmentOf } from '../src/features/fair-dice/seeded-dice';
import { guestNames, ScriptedParty } from './support/guests';
import { button, finishGame, INSTANT, Line, rollOnce, startGame, startOther } from './support/solo';
import { BOTH_HOMES, expect, expectAccessible, test } from './support/test';

test.use({ timeScale: INSTANT });

type Forgery = (record: NightRecord) => void;

/** Presses the button, with the download changed on its way, and gives the findings. */
async function check(page: Page, verdict: string, forge?: Forgery): Promise<Locator> {
  await page.keyboard.press('Escape');
  await page.unroute('**/record.json');
  if (forge) {
    await page.route('**/record.json', async (route) => {
      const json = (await (await route.fetch()).json()) as NightRecord;
      forge(json);
      await route.fulfill({ json });
    });
  }
  // Her own game keeps this with its statistics.
  await button(page, /^(Statistics|Check the dice)$/)
    .first()
    .waitFor();
  if (await button(page, 'Check the dice').isHidden()) await button(page, 'Statistics').click();
  await button(page, 'Check the dice').click();
  await expect(page.getByRole('dialog').getByRole('heading', { name: verdict })).toBeVisible();
  return page.getByRole('list', { name: 'What the check found' }).getByRole('listitem');
}

async function expectCaught(page: Page, finding: string | RegExp, forge?: Forgery): Promise<void> {
  const found = await check(page, 'These dice fail the check', forge);
  await expect(found.first()).toContainText(finding);
}

function turnOver(dice: number[] = []): void {
  dice[0] = 7 - (dice[0] ?? 0);
}

test('a game against the computer checks out, and no forgery of its record does', async ({
  page,
}) => {
  await startGame(page);
  await rollOnce(page);
  await page.reload();
  await finishGame(page);
  await expect(await check(page, 'The dice check out')).toHaveText([
    /the seal this browser saw before play/,
    /own randomness went in, and nobody else’s did/,
    /Every roll in the record/,
    /rolls sent to this screen/,
  ]);

  await expectCaught(page, /Round 3, roll 1 \(.+\) was \d-\d-\d, but should have been/, (record) =>
    turnOver(record.rounds[2]?.rolls?.[0]?.dice),
  );
  await expectAccessible(page);
  const seed = '07'.repeat(32);
  for (const [finding, changes] of [
    ['does not match its seal', { seed }],
    ['not the one this browser was shown', { seed, commitment: commitmentOf(seed) }],
    ['accepted, and then left out', { entropy: [] }],
  ] as const) {
    await expectCaught(page, finding, ({ dice }) => Object.assign(dice ?? {}, changes));
  }
  await expectCaught(page, 'from somewhere else', ({ dice }) =>
    dice?.entropy.push('ab'.repeat(16)),
  );
});

test(
  'a game on either home shows its odds, and its dice check out',
  BOTH_HOMES,
  async ({ page }) => {
    await startOther(page, 'One opponent', 'quick');
    await button(page, 'Menu').click();
    await page.getByRole('switch', { name: 'Chance of winning' }).click();
    await page.keyboard.press('Escape');
    await expect(page.locator('p', { hasText: 'Your chance this round' })).toHaveText(/\d%\s*$/);
    await finishGame(page);
    await expect(await check(page, 'The dice check out')).toContainText([
      /the seal this browser saw before play/,
      /Every roll in the record/,
    ]);
  },
);

test('a true record does not excuse a false roll on the screen', async ({ page }) => {
  const line = await Line.tap(page);
  line.alter = (message) => {
    if (message.type === 'view') turnOver(message.table?.recent[0]?.dice);
    return message;
  };
  await startGame(page);
  await finishGame(page);
  await expectCaught(page, /On this screen, round \d, roll \d+ was/);
});

test.describe('at a party', () => {
  test.use({ serverFlags: ['--public-url', 'http://bunco.test'] });

  test('a host checks it over plain HTTP, and a stranger as far as she can', async ({
    page,
    server,
    newDevice,
  }) => {
    // Partners tie in a night of one round, so there are roll-offs.
    const party = await ScriptedParty.create(server.url, {
      targets: [2],
      sets: 1,
      ranking: ['wins', 'roll_off'],
      prize_ties: 'roll_off',
      prizes: [
        { for: 'most_losses', gift: 'A mug' },
        { for: 'draw', gift: 'A candle' },
      ],
    });
    await party.seat(guestNames(32));
    await page.goto(
      `${server.url.replace('127.0.0.1', 'bunco.test')}/party/${party.id}#${party.hostToken}`,
    );
    await page.waitForFunction(() => localStorage.getItem('bunco.dice')?.includes('stirred'));
    expect(await page.evaluate(() => 'subtle' in crypto)).toBe(false);
    await party.playToPrizes();
    const { results } = await party.host.until((view) => view.results?.key);
    await expect((await check(page, 'The dice check out')).last()).toContainText(
      'roll-offs and drawings',
    );

    const stranger = await newDevice({
      viewport: { width: 320, height: 640 },
      colorScheme: 'dark',
    });
    await stranger.goto(`/results/${results?.key}`);
    await expect(stranger.getByText(/The luckiest was .+, whose \d+ rolls? scored/)).toBeVisible();
    await expect(stranger.getByRole('list', { name: 'Luck' }).getByRole('listitem')).toHaveCount(6);
    await expectAccessible(stranger);
    await button(stranger, 'Everyone’s luck').click();
    await expect(
      stranger
        .getByRole('dialog')
        .getByText(/\d+ scored, \d+ expected/)
        .nth(6),
    ).toBeVisible();
    await expectAccessible(stranger);

    const found = await check(stranger, 'as far as this browser can tell');
    await expect(found.first()).toContainText('this browser saw no seal before play');
    await expectAccessible(stranger);
    await expectCaught(stranger, 'Round 1, table 3, roll 1 (', ({ rounds }) =>
      turnOver(rounds[0]?.rolls?.find(({ table }) => table === 2)?.dice),
    );
    await expectCaught(stranger, 'Roll 1 of the roll-off for first place', ({ first_place }) =>
      turnOver(first_place?.rolls[0]?.dice),
    );
    await expectCaught(stranger, 'The drawing for prize 2', ({ prizes }) =>
      prizes[1]?.winners.forEach((winner) => (winner.player ^= 1)),
    );
  });
});
