import type { Action, GuestId, PaidBy } from '../../../lib/protocol';
import { centsIn } from '../../../lib/typed';
import type { Entry } from './entries';

const WAYS: [PaidBy, RegExp][] = [
  ['nothing', /\b(comp|comped|free)\b/i],
  ['cash', /\bcash\b/i],
  ['check', /\b(check|cheque|ck|chk)\b/i],
  ['card', /\b(card|credit|debit|visa)\b/i],
];
/** A bare 1 means yes, and a number beside a word may be a check's. */
const AMOUNT = /\p{Sc}\s*[\d,]+(\.\d\d)?|^(?!1$)[\d,]+(\.\d\d)?$/u;

/** Someone named for a spare ticket has that ticket, and sits and pays as its buyer does. */
export function withCompanions(entries: Entry[]): Entry[] {
  return entries.map((entry) => {
    const buyer = entries.find(({ id }) => id === entry.after);
    if (buyer) {
      const details = { table: buyer.details.table, ...entry.details };
      const { payment, text } = buyer;
      return { ...entry, paid: entry.paid ?? buyer.paid, details, payment, text };
    }
    const named = entries.filter(({ after }) => after === entry.id).length;
    if (!named || !entry.spareTickets) return entry;
    const spareTickets = Math.max(0, entry.spareTickets - named);
    return { ...entry, spareTickets, details: { ...entry.details, tickets: 1 + spareTickets } };
  });
}

/** What marks these guests paid. With a ticket `price`, it keeps how and how much, if the list says. */
export function payments(guests: [GuestId, Entry][], price: number): Action[] {
  const counted = new Set<string | undefined>();
  return guests.flatMap(([guest, { paid, payment = '', spareTickets = 0, text }]): Action[] => {
    const [by] = WAYS.find(([, words]) => words.test(payment)) ?? [];
    const amount = centsIn(AMOUNT.exec(payment)?.[0] ?? '');
    const tickets = 1 + spareTickets;
    if (!price || !(by === 'nothing' || (paid && (by || amount)))) {
      return paid ? [{ type: 'set_paid', guest, paid, tickets }] : [];
    }
    // An amount is for the whole row.
    const isCovered = by === 'nothing' || (amount && counted.has(text));
    const cents = isCovered ? 0 : amount || price * tickets;
    counted.add(text);
    return [{ type: 'pay', guest, payment: { by: cents ? (by ?? 'ahead') : 'nothing', cents } }];
  });
}
