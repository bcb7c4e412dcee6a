import type { Luck, Standing } from '../../lib/protocol';
import { count } from '../../lib/words';

export interface PlayerLuck extends Luck {
  guest: number;
  name: string;
  /** How many standard deviations her points lie above the expected. */
  above: number;
}

/** Everyone who rolled, luckiest first. */
export function luckiestFirst(standings: readonly Standing[]): PlayerLuck[] {
  return standings
    .flatMap(({ who: { guest, name }, luck }) => {
      if (guest === null || !luck?.rolls) return [];
      return { ...luck, guest, name, above: (luck.points - luck.expected) / luck.spread };
    })
    .sort((a, b) => b.above - a.above);
}

export function verdict({ above }: PlayerLuck): string {
  if (Math.abs(above) <= 1) return 'ordinary luck';
  return `${Math.abs(above) > 2 ? 'very ' : ''}${above > 0 ? 'good' : 'bad'} luck`;
}

/** `whose` is "Your" or "Rosa’s". */
export function sentence(whose: string, luck: PlayerLuck): string {
  const { rolls, points, expected, spread } = luck;
  return (
    `${whose} ${count(rolls, 'roll')} scored ${count(points, 'point')}. Average dice would score ` +
    `${Math.round(expected)}, give or take ${Math.round(spread)}, so that is ${verdict(luck)}.`
  );
}
