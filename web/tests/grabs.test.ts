import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scrambleOf } from '../src/features/real-dice/grabs';
import { withPending, type Pending } from '../src/features/real-dice/pending';
import type { Button, SheetView } from '../src/lib/protocol';

const cases = JSON.parse(readFileSync(new URL('sheet-cases.json', import.meta.url), 'utf8')) as {
  sheet: SheetView;
}[];

/** How many dice are left to count after these taps, with no signal. */
function left(hasRule: boolean, ...taps: Button[]): number | undefined {
  const found = cases.find((it) => it.sheet.buttons.some((kind) => kind.after_bunco) === hasRule);
  if (!found) throw new Error('No case has such a sheet');
  const { round, table } = found.sheet;
  const pending = taps.map((button, i): Pending => {
    const change = { type: 'tap', side: i % 2, button } as const;
    return { id: String(i), action: { type: 'score', round, table, change } };
  });
  return scrambleOf(withPending(found.sheet, pending, ''))?.left;
}

test('three dice can be grabbed after each Bunco, until the next roll', () => {
  expect(left(true)).toBeUndefined();
  expect(left(true, 'one', 'bunco')).toBe(3);
  expect(left(true, 'bunco', 'snatch', 'snatch')).toBe(1);
  expect(left(true, 'bunco', 'snatch', 'snatch', 'snatch', 'snatch')).toBe(0);
  expect(left(true, 'bunco', 'snatch', 'bunco')).toBe(3);
  expect(left(true, 'bunco', 'snatch', 'one')).toBeUndefined();
});

test('a group without the rule is not asked', () => {
  expect(left(false, 'bunco')).toBeUndefined();
});
