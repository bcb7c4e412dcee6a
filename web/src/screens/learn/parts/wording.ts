import type { ScoredRoll, ScoreKind } from '../../../lib/protocol';
import { count } from '../../../lib/words';

/** Every kind of roll, as a player would list them. */
export const KINDS: ScoreKind[] = ['one', 'two', 'triple', 'bunco', 'wipeout', 'miss'];

export function kindName(score: ScoreKind, target: number): string {
  return {
    miss: `No ${target}s`,
    one: `One ${target}`,
    two: `Two ${target}s`,
    triple: 'Baby Bunco',
    wipeout: 'Wipeout',
    bunco: 'Bunco',
  }[score];
}

export function worth({ points }: ScoredRoll): string {
  return points > 0 ? count(points, 'point') : 'no points';
}

/** Why a roll scored what it did, and what the player does next. */
export function explain({ dice, score, again }: ScoredRoll): string {
  const pair = dice.find((face, i) => dice.indexOf(face) !== i);
  const why = {
    miss: pair ? `A pair of ${pair}s does not count.` : 'Nothing shows the target.',
    one: 'One die shows the target.',
    two: 'Two dice show the target.',
    triple: `Three ${dice[0]}s: not the target, but all alike.`,
    wipeout: 'Your score goes back to 0.',
    bunco: 'All three show the target. Shout it!',
  }[score];
  return `${why} ${again ? 'Roll again!' : 'Pass the dice.'}`;
}

const twoFigures = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });
const threeFigures = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** "52%", "1.7%". Only a certainty is 100%, and only an impossibility 0%. */
export function percent(chance: number): string {
  const noise = 1e-12;
  if (chance > noise && chance < 0.0001) return 'under 0.01%';
  if (chance > 0.99 && chance < 1 - noise) return 'over 99%';
  return `${chance > noise ? twoFigures.format(chance * 100) : 0}%`;
}

/** An average: "1.26", "49.9", "209". */
export function figure(mean: number): string {
  return threeFigures.format(mean);
}
