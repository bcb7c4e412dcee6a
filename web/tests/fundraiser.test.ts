import { expect, test } from 'vitest';
import type { Entry } from '../src/features/hosting/guest-list/entries';
import { payments, withCompanions } from '../src/features/hosting/guest-list/payments';
import { surnameFirst } from '../src/lib/surnames';

const entry = (id: string, more: Partial<Entry>): Entry => ({
  id,
  name: id,
  text: id,
  details: {},
  wanted: true,
  origin: 'guest',
  ...more,
});
const actions = (entries: Entry[], price = 2500) =>
  payments([...withCompanions(entries).entries()], price).map((it) =>
    it.type === 'pay' ? it.payment : it.type === 'set_paid' && it.tickets,
  );

test('a list keeps how and how much each paid', () => {
  const cells = ['$10', 'check #104', 'Venmo', '1', '1,000.50', 'cash $30'];
  const paid = cells.map((payment) => entry(payment, { paid: true, payment }));
  const others = ['comp', 'owes $25'].map((payment) => entry(payment, { paid: false, payment }));
  expect(actions([...paid, ...others])).toEqual([
    { by: 'ahead', cents: 1000 },
    { by: 'check', cents: 2500 },
    1,
    1,
    { by: 'ahead', cents: 100_050 },
    { by: 'cash', cents: 3000 },
    { by: 'nothing', cents: 0 },
  ]);
  expect(actions(paid, 0)).toEqual([1, 1, 1, 1, 1, 1]);
});

test('a named companion takes one of the tickets, and none is counted twice', () => {
  const buyer = entry('Cara', { paid: true, spareTickets: 3, details: { tickets: 4, table: '2' } });
  const companion = entry('Di', { after: 'Cara', text: undefined });
  expect(actions([buyer, companion])).toEqual([3, 1]);
  expect(withCompanions([buyer, companion])[1]?.details.table).toBe('2');
  expect(actions([{ ...buyer, payment: '$100' }, companion])).toEqual([
    { by: 'ahead', cents: 10_000 },
    { by: 'nothing', cents: 0 },
  ]);
});

test.each([
  ['Ann Lee', 'Lee, Ann'],
  ['Mary Ann O’Neil', 'O’Neil, Mary Ann'],
  ['Dot Van der Berg', 'Van der Berg, Dot'],
  ['Bob Lee Jr.', 'Lee, Bob Jr.'],
  ['Ann Lee 2', 'Lee, Ann 2'],
  ['Ann', 'Ann'],
  ['Ann B.', 'Ann B.'],
  ['Bea 17', 'Bea 17'],
])('%s is filed as %s', (name, filed) => expect(surnameFirst(name)).toBe(filed));
