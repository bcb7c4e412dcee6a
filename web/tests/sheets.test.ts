// What a phone works out with no signal, against the server's answers. `party/src/tests/sheets.rs`
// writes the cases.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { reported, withPending, type Pending } from '../src/features/real-dice/pending';
import { leadersOf, queryOf } from '../src/features/real-dice/winner';
import type { SheetChange, SheetView } from '../src/lib/protocol';

interface Step {
  id: string;
  change: SheetChange;
  refused: string | null;
  after: Partial<SheetView>;
  /** The side that the server's prompt names, if it names one. */
  leader: number | null;
}

const cases = JSON.parse(readFileSync(new URL('sheet-cases.json', import.meta.url), 'utf8')) as {
  name: string;
  sheet: SheetView;
  steps: Step[];
}[];

describe.each(cases)('$name', ({ sheet, steps }) => {
  const { round, table } = sheet;
  const before = (step: number): SheetView => ({ ...sheet, ...steps[step - 1]?.after });
  const author = steps.flatMap(({ after }) => after.taps ?? [])[0]?.by ?? '';

  test('is drawn as the server has it, whenever the signal went', () => {
    for (const from of steps.keys()) {
      const pending: Pending[] = [];
      for (const { id, change, refused, after, leader } of steps.slice(from)) {
        if (!refused) pending.push({ id, action: { type: 'score', round, table, change } });
        const drawn = withPending(before(from), pending, author);
        expect(drawn, `steps ${from} to id ${id}`).toMatchObject(after);
        if (leader !== null) expect(leadersOf(drawn)).toEqual([leader]);
      }
    }
  });

  test('is queried when the server refuses it, and only then', () => {
    const queries = steps.map(({ change }, step) =>
      change.type === 'report' && !change.sure ? queryOf(reported(before(step), change)) : null,
    );
    expect(queries.map((query) => query?.code ?? null)).toEqual(steps.map((it) => it.refused));
  });
});
