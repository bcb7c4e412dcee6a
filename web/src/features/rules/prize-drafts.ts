// Prizes as they are being edited.
import type { CheckedRules, PlannedPrize, Prize, PrizeChoice, Unchecked } from '../../lib/protocol';

export type PrizeDraft = Unchecked<Prize>;

export const REWARDS = [
  ['share', 'Part of the pot'],
  ['amount', 'A fixed amount'],
  ['gift', 'A gift'],
  ['forfeit', 'A forfeit'],
  ['', 'Just the glory'],
] as const;

export type Reward = (typeof REWARDS)[number][0];

/** The largest share that the rules take. */
const MOST_SHARE = 1_000_000;
const FIRST_SHARE = 10;
/** Enough of a name to tell which prize is meant. */
const SHOWN_NAME = 40;

export function rewardOf(prize: PrizeDraft): Reward {
  return REWARDS.find(([reward]) => reward in prize)?.[0] ?? '';
}

export function withReward(prize: PrizeDraft, reward: Reward, worth: number | string): PrizeDraft {
  const rest = Object.entries(prize).filter(([key]) => key !== rewardOf(prize));
  return { ...Object.fromEntries(rest), ...(reward && { [reward]: worth }) };
}

export function prizeName(prize: PrizeDraft, choices: PrizeChoice[]): string {
  const own = [...(prize.name?.trim() ?? '')].slice(0, SHOWN_NAME).join('');
  return own || (choices.find(({ value }) => value === prize.for)?.label ?? 'A prize');
}

/** A new part of the pot starts as large as the smallest that there is. */
export function newShare(prizes: readonly PrizeDraft[]): number {
  const shares = prizes.map(({ share }) => Number(share)).filter((share) => share > 0);
  return shares.length ? Math.min(...shares) : FIRST_SHARE;
}

/** Makes the chosen prizes that pay tonight parts of the pot, in proportion to what they pay. */
export function inProportion(
  prizes: readonly PrizeDraft[],
  planned: PlannedPrize[],
  isChosen: (prize: PrizeDraft) => boolean = () => true,
): PrizeDraft[] {
  const paying = planned.map(({ cents }) => cents).filter(Boolean);
  const scale = Math.min(1, MOST_SHARE / Math.max(...paying));
  return prizes.map((prize, i) => {
    // Its old share would be nothing beside the new ones.
    const isWaiting = planned[i]?.not_offered && prize.share && paying.length;
    const cents = isWaiting ? Math.min(...paying) : planned[i]?.cents;
    return cents && isChosen(prize) ? withReward(prize, 'share', Math.round(cents * scale)) : prize;
  });
}

/** What the prizes leave of the pot, in cents. Below 0, how far the fixed amounts go beyond it. */
export function leftOver({ rules, purse }: CheckedRules): number {
  if (!purse) return 0;
  const offered = rules.prizes.filter((_, i) => !purse.prizes[i]?.not_offered);
  const promised = offered.reduce((sum, { amount = 0 }) => sum + Math.round(amount * 100), 0);
  const paid = purse.prizes.reduce((sum, { cents }) => sum + cents, 0);
  return purse.total - purse.kept - Math.max(promised, paid);
}
