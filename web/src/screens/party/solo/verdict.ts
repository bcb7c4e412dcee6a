import type { Count, Outcome, Standing, View } from '../../../lib/protocol';
import { count, names, ordinal } from '../../../lib/words';

const NOUNS: Partial<Record<Count, string>> = {
  wins: 'round',
  losses: 'lost round',
  buncos: 'Bunco',
  points: 'point',
};

export function headline({ results, standings = [] }: View, { verdict }: Outcome): string {
  if (verdict === 'won') return 'You win!';
  if (verdict === 'draw') return standings.length > 2 ? 'A tie for first!' : 'It’s a draw';
  const champions = results?.champions ?? [];
  return `${names(champions)} ${champions.length > 1 ? 'win' : 'wins'}`;
}

/** Why it came out so. */
export function reason(view: View, { place }: Outcome): string {
  const { standings = [], results, me } = view;
  const [first, second, third] = standings;
  if (!first || !second) return '';
  const rollOff = results?.first_place_roll_off ? ' A roll-off settled first place.' : '';
  if (!third) return duel(view, first, second) + rollOff;
  const level = standings.filter((row) => row.place === place && row.who.guest !== me.guest);
  const tied = level.length ? `, tied with ${names(level.map(({ who }) => who))}` : '';
  return `You came in ${ordinal(place)} of ${standings.length}${tied}.${rollOff}`;
}

/** "3 rounds each, and 2 Buncos to 1.": the ranking, as far as it took to part the two. */
function duel({ party }: View, first: Standing, second: Standing): string {
  const steps = [];
  for (const { count: key, label } of party.columns.ranking) {
    const noun = NOUNS[key];
    const [hers, theirs] = [first[key] ?? 0, second[key] ?? 0];
    const figure = noun ? count(hers, noun) : `${label}: ${hers}`;
    const level = hers === theirs;
    steps.push(level ? `${figure} each` : `${figure} to ${theirs}`);
    if (!level) break;
  }
  return `${steps.join(', and ')}.`;
}
