import { expect, test } from 'vitest';
import {
  entriesIn,
  joinable,
  merged,
  renamed,
  splits,
  type Entry,
  withEdits,
} from '../src/features/hosting/guest-list/entries';
import { filledIn } from '../src/features/hosting/details';
import type { LeftOutCode, ListedGuest } from '../src/lib/protocol';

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

/** Each line is one name, left out if it has a code. */
function readLines(...given: [name: string, code?: LeftOutCode][]): Entry[] {
  const lines = given.map(([name, code], line) => {
    const guest = { name, details: {} };
    const left_out = code ? [{ guest, code, reason: code }] : [];
    return { line, text: name, guests: code ? [] : [guest], left_out, doubt: null };
  });
  return entriesIn({ lines, sheet: null, comma: null, notes: [] });
}

test('a second Ann stays in to be asked about, but a yes that became a no does not', () => {
  const entries = readLines(
    ['Ann'],
    ['ann', 'repeated'],
    ['Bea', 'repeated'],
    ['Bea', 'not_coming'],
  );
  expect(entries.map(({ wanted }) => wanted)).toEqual([true, true, false, false]);
});

test('naming a line adds its guest, unless she is not coming', () => {
  const entries = readLines(['', 'no_name'], ['Hi, Ann', 'not_a_name'], ['Bae', 'not_coming']);
  expect(entries.map((entry) => renamed(entry, 'Bea').wanted)).toEqual([true, true, undefined]);
});

test('a name is joined only to the one after it', () => {
  const entries = readLines(['Eve'], ['Marie'], ['Helen', 'not_coming'], ['Ida']);
  expect(entries.slice(0, 2).map((it) => joinable(entries, it)?.name)).toEqual([
    'Marie',
    undefined,
  ]);
});

test('one person listed twice keeps both phones', () => {
  const [first, second] = read(
    { name: 'Ann', details: { phone: '555-0100', email: 'ann@example.com' } },
    { name: 'Ann', details: { phone: '555-0177', email: 'Ann@example.com' } },
  ) as [Entry, Entry];
  expect(merged(first, second).details).toEqual({
    phone: '555-0100, 555-0177',
    email: 'ann@example.com',
  });
});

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
