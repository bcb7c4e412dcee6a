import type { PrizeView, Results, Rules, Stakes } from '../../lib/protocol';
import { count, money } from '../../lib/words';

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

/** First place, in the shape of a prize. */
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

/** Such as "The pot is $60, from 12 people." */
export function potSum({ total, payers }: Stakes, { currency }: Rules): string {
  return `The pot is ${money(total, currency)}, from ${count(payers.length, 'person', 'people')}.`;
}
