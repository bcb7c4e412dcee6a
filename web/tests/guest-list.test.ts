import { expect, test } from 'vitest';
import { entriesIn, splits, withEdits } from '../src/features/hosting/guest-list/entries';
import { filledIn } from '../src/features/hosting/details';
import type { ListedGuest } from '../src/lib/protocol';

function read(...guests: ListedGuest[]): ReturnType<typeof entriesIn> {
  const lines = guests.map((guest, line) => ({
    line,
    text: guest.name,
    guests: [guest],
    left_out: [],
    doubt: null,
  }));
  return entriesIn({ lines, sheet: null, comma: null, notes: [] });
}

test('a correction outlasts a new reading, even one without its name', () => {
  const edits = { '1 Bae': { name: 'Bea', details: { note: 'dip' } } };
  const withPhone = read({ name: 'Ann', details: {} }, { name: 'Bae', details: { phone: '555' } });
  expect(withEdits(withPhone, edits)[1]).toMatchObject({
    name: 'Bea',
    details: { note: 'dip', phone: '555' },
  });
  expect(withEdits(read({ name: 'Bae Ng', details: {} }), edits)).toMatchObject([
    { name: 'Bae Ng', wanted: true },
    { name: 'Bea', details: { note: 'dip' }, origin: 'stray', wanted: false },
  ]);
});

test('a split drops what joined the two names', () => {
  expect(splits('Ann Lee and Bea')).toEqual([
    ['Ann', 'Lee and Bea'],
    ['Ann Lee', 'Bea'],
  ]);
  expect(splits('Ann/Bea')).toEqual([['Ann', 'Bea']]);
  expect(splits('Ann')).toEqual([]);
});

test('a list fills gaps, overwrites nothing and adds a note once', () => {
  const list = { phone: '2', email: 'a@example.com', note: 'dip' };
  const filled = filledIn({ phone: '1', note: 'late' }, list);
  expect(filled).toEqual({ phone: '1', email: 'a@example.com', note: 'late; dip' });
  expect(filledIn(filled ?? {}, list)).toBeUndefined();
});
