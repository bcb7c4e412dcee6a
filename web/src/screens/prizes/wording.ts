import type { PrizeView, Results, Who } from '../../lib/protocol';
import { list } from '../../lib/words';

/** "$21" or "$7.50". */
export function money(cents: number, currency: string): string {
  const digits = cents % 100 ? 2 : 0;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  try {
    return (cents / 100).toLocaleString(undefined, { ...options, style: 'currency', currency });
  } catch {
    return `${(cents / 100).toLocaleString(undefined, options)} ${currency}`;
  }
}

/** A name that, written right to left, will not reorder the words around it. */
export function isolated(name: string): string {
  return /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(name) ? `\u2068${name}\u2069` : name;
}

/** "Ann and Bea", or in a crowd "Ann, Bea, Cy and 12 others". */
export function names(people: readonly Who[], most = 4): string {
  const all = people.map(({ name }) => isolated(name));
  const rest = all.length - most + 1;
  return list(all.length > most ? [...all.slice(0, most - 1), `${rest} others`] : all);
}

/** What a prize is worth: "$21", "$10.50 each", a gift or a forfeit. */
export function worth({ winners, gift, forfeit }: PrizeView, currency: string): string {
  if (!winners.length) return '';
  if (forfeit) return `Forfeit: ${forfeit}`;
  if (gift) return gift;
  const sums = winners.map(({ cents }) => cents);
  const [least, most] = [Math.min(...sums), Math.max(...sums)];
  if (!most) return '';
  const sum = [...new Set([least, most])].map((cents) => money(cents, currency)).join(' or ');
  return winners.length > 1 ? `${sum} each` : sum;
}

/** First place, in the shape of a prize, since it opens the ceremony. */
export function firstPlace({ champions, first_place_roll_off, prize_count }: Results): PrizeView {
  const computer = prize_count > 0 && champions.some(({ kind }) => kind === 'computer');
  return {
    title: champions.length > 1 ? 'Sharing first place' : 'First place',
    reason: computer ? 'A computer wins no prizes' : null,
    gift: null,
    forfeit: null,
    winners: champions.map((who) => ({ who, cents: 0 })),
    roll_off: first_place_roll_off,
  };
}
