import type { Standing, Verdict, View } from '../../lib/protocol';
import { readVisits } from '../../lib/visits.svelte';
import { gameIn, savedRecord, VERDICTS, type Game } from './record';

/** More games than a browser's history would lead back to. */
const GAMES_REMEMBERED = 200;

/** Those who play on this device. */
interface Players {
  own: string;
  called(name: string): { name: string } | undefined;
}

const namesOf = (rows: Standing[]): string[] => rows.map(({ who }) => who.name);

/** By today's names, since one may have changed while the game was unfinished. */
function renamed(rows: Standing[], players?: Players): Standing[] {
  const taken = new Set(namesOf(rows));
  return rows.map((row) => {
    const name = row.who.kind === 'person' && players?.called(row.who.name)?.name;
    if (!name || taken.has(name)) return row;
    taken.add(name);
    return { ...row, who: { ...row.who, name } };
  });
}

/** What a finished game adds, or nothing until the view says enough. */
function gameOf(view: View, players?: Players): Partial<Game> | undefined {
  const { party, room, me, card, standings } = view;
  if (party.kind === 'together') {
    if (room.phase !== 'finished' || !standings) return;
    const rows = renamed(standings, players);
    const people = rows
      .filter(({ who }) => who.kind === 'person')
      .sort((a, b) => Number(a.who.guest) - Number(b.who.guest));
    const winners = namesOf(rows.filter(({ place }) => place === 1));
    const own = people.find(({ who }) => who.name === players?.own);
    const verdict: Verdict = own?.place !== 1 ? 'lost' : winners.length > 1 ? 'draw' : 'won';
    const hers = own && { [verdict]: 1, buncos: own.buncos };
    return { kind: 'together', people: namesOf(people), winners, ...hers };
  }
  if (!me.outcome) return;
  const { verdict, place } = me.outcome;
  const rows = standings ?? card?.rows;
  const hers = { [verdict]: 1, buncos: rows?.find(({ who }) => who.guest === me.guest)?.buncos };
  if (party.kind !== 'solo') return { kind: 'party', ...hers };
  if (!standings) return;
  const beat = namesOf(standings.filter((row) => row.place > place));
  const lostTo = namesOf(standings.filter((row) => row.place < place));
  return { kind: 'solo', beat, lostTo, ...hers };
}

/** Adds a finished game once. A host's correction changes what it added. */
export function countGame(id: string, view: View, players?: Players): void {
  const game = gameOf(view, players);
  if (!game) return;
  const record = savedRecord.read();
  const before = record.games[id];
  // A game played together stays as it was counted, since its people may have new names now.
  if (before ? game.kind === 'together' : record.counted.includes(id)) return;
  const added = gameIn(before);
  const at = added.at || readVisits().find(({ party }) => party === id)?.at || Date.now();
  for (const verdict of VERDICTS) record[verdict] += (game[verdict] ?? 0) - added[verdict];
  record.games[id] = { ...game, at, buncos: game.buncos ?? added.buncos };
  if (view.party.standard) record.best = Math.max(record.best, view.me.outcome?.points ?? 0);
  if (!before) record.counted = [...record.counted, id].slice(-GAMES_REMEMBERED);
  savedRecord.write(record);
}
