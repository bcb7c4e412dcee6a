import type { Count, Standing, View } from '../../../lib/protocol';
import { count, isolated, names, ordinal } from '../../../lib/words';

const NOUNS: Partial<Record<Count, string>> = {
  wins: 'round',
  losses: 'lost round',
  buncos: 'Bunco',
  points: 'point',
};

/** In a tie-break. */
const CLOSE = 5;

export function headline({ results, me }: View, ownName: string): string {
  const champions = results?.champions ?? [];
  if (me.outcome?.verdict === 'won') return `You win${ownName && `, ${isolated(ownName)}`}!`;
  if (me.outcome?.verdict === 'draw') return 'It’s a tie!';
  return `${names(champions)} ${champions.length > 1 ? 'tie' : 'wins'}${me.outcome ? '' : '!'}`;
}

/** Why it came out so. */
export function reason(view: View): string {
  const { standings = [], results, me } = view;
  const [first, second, third] = standings;
  if (!first || !second) return '';
  const rollOff = results?.first_place_roll_off ? ' A roll-off settled first place.' : '';
  if (!third || !me.outcome) return duel(view, first, second) + rollOff;
  const { place } = me.outcome;
  const equals = standings.filter((row) => row.place === place && row.who.guest !== me.guest);
  const tied = equals.length ? `, tied with ${names(equals.map(({ who }) => who))}` : '';
  return `You came in ${ordinal(place)} of ${standings.length}${tied}.${rollOff}`;
}

/** "So close! 3 rounds each, and 2 Buncos to 1.": the ranking, as far as it took to part the two. */
function duel({ party }: View, first: Standing, second: Standing): string {
  const steps = [];
  let gap = 0;
  for (const { count: key, label } of party.columns.ranking) {
    const noun = NOUNS[key];
    const [hers, theirs] = [first[key] ?? 0, second[key] ?? 0];
    const figure = noun ? count(hers, noun) : `${label}: ${hers}`;
    gap = Math.abs(hers - theirs);
    steps.push(gap ? `${figure} to ${theirs}` : `${figure} each`);
    if (gap) break;
  }
  return `${steps.length > 1 && gap <= CLOSE ? 'So close! ' : ''}${steps.join(', and ')}.`;
}
