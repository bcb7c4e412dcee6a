import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import type { CheckedRules } from '../src/lib/protocol';
import { COMMON, groups } from '../src/features/rules/questions';
import { hostWithDice } from './support/console';
import { hostParty, unfold } from './support/party';
import { button } from './support/solo';
import { BOTH_HOMES, expect, expectAccessible, test } from './support/test';

const GROUPS = groups({ triple: 'Baby Bunco', traveler: 'fuzzy die', wipeout: 'wipeout' });

async function upload(page: Page, text: string): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Upload rules').click();
  const file = { name: 'ours.toml', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await (await chooser).setFiles(file);
}

test('the editor asks about every rule that the server knows', async ({ request }) => {
  // These keys are answered only when they are not at their default.
  const money = { stake: 5, keep_each: 1, kept_for: 'Snacks', round_to: 1, tied_places: 'pool' };
  const data = { ...money, snatch: 1, words: { traveler: 'boa' } };
  const answer = await request.post('/api/v1/rules', { data });
  const { points, words, ...rest } = ((await answer.json()) as CheckedRules).rules;
  const inner = Object.entries({ points, words }).flatMap(([outer, keys]) =>
    Object.keys(keys ?? {}).map((key) => `${outer}.${key}`),
  );
  const keys = [...Object.keys(rest), ...inner];
  const asked = [...COMMON, ...GROUPS.flatMap(([, questions]) => questions)];
  expect(asked.map(({ key }) => key).sort()).toEqual(keys.sort());
});

test(
  'rules are edited, explained, downloaded, uploaded and remembered',
  BOTH_HOMES,
  async ({ page, home }) => {
    const host = home === 'site' ? hostWithDice : hostParty;
    await host(page);
    await button(page, 'Change the rules').click();
    const summary = page.getByRole('region', { name: 'How you will play' });
    const goal = page.getByLabel('Points to win a round');
    await page.getByLabel('Begin with').selectOption('Quick');
    await expect(goal).toHaveValue('11');

    await goal.fill('500');
    await button(page, 'Use these rules').click();
    await expect(goal).toHaveAccessibleDescription('Please use a whole number from 1 to 100.');
    await goal.fill('17');
    await expect(summary).toContainText('17');

    for (const [title] of GROUPS) await page.getByText(title, { exact: true }).first().click();
    await page.getByLabel('Each person chips in').fill('$7.50');
    await page.getByLabel('Round 2').selectOption('Wild');
    await page.getByLabel('If still tied').selectOption('A roll-off for first place');
    await button(page, 'Add a prize').click();
    const prize = page.getByRole('group', { name: 'Prize 5' });
    await prize.getByLabel('It is').selectOption('A gift');
    await prize.getByLabel('What the gift is').fill('A "lemon" candle');
    await expect(summary).toContainText('A "lemon" candle');
    await expect(summary).toContainText('$7.50');
    await page.getByLabel('Our word for the fuzzy die').fill('boa');
    await expect(page.getByLabel('The boa goes to whoever rolls')).toBeVisible();
    await expect(page.getByLabel('Prize 4 is for').locator(':checked')).toHaveText(
      'Holding the boa',
    );
    await page.getByLabel('Grabbing real dice').selectOption('Each die grabbed scores');
    await expect(summary).toContainText('Each one scores 5 points');
    await expectAccessible(page);

    const download = page.waitForEvent('download');
    await button(page, 'Download rules').click();
    const file = readFileSync(await (await download).path(), 'utf8');
    expect(file).toContain('goal = 17');
    expect(file).toMatch(/ranking = \["wins", "buncos", "roll_off"\]/);

    await upload(page, 'gaol = 30');
    await expect(page.getByRole('alert')).toContainText('Did you mean `goal`?');
    await expect(goal).toHaveValue('17');
    await page.getByLabel('Begin with').selectOption('Classic');
    await expect(goal).toHaveValue('21');
    await expect(summary).toContainText('$7.50');
    await upload(page, file);
    await expect(goal).toHaveValue('17');
    await expect(page.getByLabel('Round 2').locator(':checked')).toHaveText('Wild');
    await button(page, 'Use these rules').click();
    await expect(button(page, 'Start')).toBeVisible();

    await host(page);
    await unfold(page, 'House rules');
    await expect(page.getByText('A "lemon" candle')).toBeVisible();
  },
);

test(
  'prizes are edited in dollars, and a mistake names its prize',
  BOTH_HOMES,
  async ({ page }) => {
    await hostWithDice(page);
    await button(page, 'Change the rules').click();
    await page.getByLabel('Each person chips in').fill('8');
    await page.getByText('Prizes and winning', { exact: true }).click();
    await expect(page.getByLabel('Round prizes to')).toHaveValue('1');
    await expect(page.getByRole('radio', { name: 'Is shared by those two as well' })).toBeChecked();
    const prize = (n: number): Locator => page.getByRole('group', { name: `Prize ${n}` });
    const sums = page.getByRole('region', { name: 'The money' });
    await expect(prize(1)).toContainText(/^Most wins\s*\$34/);
    await expect(page.getByRole('main')).not.toContainText('%');

    await prize(1).getByLabel('How much').fill('31');
    await expect(prize(2)).toContainText(/^Most Buncos\s*\$30/);
    await prize(1).getByLabel('It is').selectOption('share');
    await page.getByLabel('People playing').fill('24');
    await expect(prize(1)).toContainText(/^Most wins\s*\$62/);
    await page.getByLabel('People playing').fill('12');
    await prize(1).getByLabel('How much').fill('');
    await expect(prize(1).getByLabel('How much')).toHaveAttribute('aria-invalid', 'true');
    await expect(prize(2)).toContainText(/^Most Buncos\s*\$\d/);
    await prize(3).getByRole('button', { name: 'Move up' }).click();
    await expect(prize(2)).toContainText(/^Most losses/);
    await prize(3).getByRole('button', { name: 'Move up' }).click();
    await prize(1).getByLabel('How much').fill('31');
    for (const n of [2, 3, 4]) await prize(n).getByLabel('How much').fill('20');
    await expect(sums).toContainText(/Left over\s*\$5/);
    await expect(page.getByText('$5 is left over.')).toBeInViewport();
    await prize(1).getByLabel('How much').fill('40');
    await expect(prize(1)).toContainText('Most wins: the pot is $4 short');

    await prize(2).getByLabel('How much').fill('lots');
    await expect(prize(2).getByLabel('How much')).toHaveAccessibleDescription(
      /^Most Buncos: Please/,
    );
    await expect(prize(1).getByLabel('How much')).toHaveAttribute('aria-invalid', 'false');
    await prize(2).getByLabel('How much').fill('16');
    await button(page, 'Let every amount grow with the pot').click();
    await expect(prize(1).getByLabel('It is')).toHaveValue('share');
    await page.getByLabel('People playing').fill('24');
    await expect(prize(1)).toContainText(/^Most wins\s*\$80/);

    await prize(4).getByRole('button', { name: 'More' }).click();
    await prize(4).getByLabel('Our own name for it').fill('The boa');
    await prize(4).getByLabel('at least').fill('25');
    await expect(prize(4)).toContainText(/^The boa\s*Not tonight/);
    await page.getByLabel('Set aside from each person').fill('2');
    await page.getByLabel('What that money is for').fill('Christmas fund');
    await expect(sums).toContainText(/Christmas fund\s*\$48/);
    await expectAccessible(page);
    await page.getByLabel('Begin with').selectOption('quick');
    await prize(1).getByLabel('Prize 1 is for').selectOption('last_wipeout');
    await expect(prize(1)).toContainText('Nobody can win this');
    await button(page, 'Use these rules').click();
    await expect(page.getByText('Nobody can win “Last wipeout” under these rules.')).toBeVisible();
    await unfold(page, 'House rules');
    await expect(page.getByText('$2 of that is set aside: Christmas fund.')).toBeVisible();
  },
);
