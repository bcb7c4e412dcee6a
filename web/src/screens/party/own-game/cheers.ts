import type { View } from '../../../lib/protocol';
import { count, one } from '../../../lib/words';
import { played, sum, type Game } from '../../../features/record/record';
import { streaks } from '../../../features/record/tallies';

/** More would bury the button. */
const MOST = 3;

/** What went well for her, best first. `games` ends with this one, if it is in her record. */
export function cheers({ card, me, party }: View, games: Game[], best: number): string[] {
  const row = card?.rows.find(({ who }) => who.guest === me.guest);
  if (!row) return [];
  const { buncos, triples, wins, points, cells } = row;
  const streak = streaks(games).pop() ?? 0;
  const lifetime = sum(games, (game) => game.buncos);
  const some = (n: number, noun: string): string => (n > 1 ? `${noun} ${n} times` : noun);
  const lines = [
    streak > 1 && `That’s ${streak} games won in a row!`,
    buncos &&
      `You rolled ${some(buncos, 'a Bunco')}!${lifetime > buncos ? ` That makes ${lifetime} in all.` : ''}`,
    party.standard &&
      played(games.filter(({ kind = 'solo' }) => kind === 'solo')) > 1 &&
      points === best &&
      `${points} points is your best total!`,
    wins && me.outcome?.verdict === 'lost' && `You won ${count(wins, 'round')}.`,
    triples && `You rolled ${some(triples, one(party.words.triple))}.`,
    `Your best round was ${count(Math.max(...cells.map((cell) => cell?.points ?? 0)), 'point')}.`,
  ];
  return lines.filter((line) => typeof line === 'string').slice(0, MOST);
}
