import { isOnDevice, problemOf } from '../../../lib/backend';
import {
  checkLog,
  listGames,
  mergeGames,
  readLog,
  type Game,
  type Placed,
} from '../../../lib/backend/device/logs';
import { fields } from '../../../lib/storage';
import { readVisits } from '../../../lib/visits.svelte';
import { count } from '../../../lib/words';
import { hosted } from '../../../features/hosting/parties';
import { LOG_BYTES } from '../limits';
import { DAMAGED, listIn, Refusal, type Part } from '../part';

const NO_GAMES_HERE = new Refusal(
  'This backup has games that were played on a phone alone, which this copy of Bunco cannot run. Open it where you saved it.',
);

const UNPLAYABLE = new Refusal(
  'A game in this backup is damaged, or is from a newer Bunco. Update Bunco, or try another copy.',
);

const NEWS: [Placed['as'], (games: string) => string][] = [
  ['added', (games) => `${games} added.`],
  ['extended', (games) => `${games} brought up to date.`],
  ['forked', (games) => `${games} went differently here, so both versions are kept.`],
];

const isLine = (batch: unknown): batch is string =>
  typeof batch === 'string' && /^[^\r\n]+$/.test(batch);

function gameIn(found: unknown): Game {
  const { id, seed, log } = fields(found);
  const batches = listIn(log);
  if (typeof id !== 'string' || !isOnDevice(id) || !batches.every(isLine)) throw DAMAGED;
  if (typeof seed !== 'string' || !/^[\da-f]{64}$/.test(seed)) throw DAMAGED;
  return { id, seed, log: batches };
}

async function replays({ id, seed, log }: Game): Promise<boolean> {
  try {
    await checkLog({ id, seed }, log);
    return true;
  } catch (error) {
    // The module did not load, which says nothing of the game.
    if (problemOf(error).code === 'unreachable') throw error;
    return false;
  }
}

/** The logs of the games and parties that live on this device. */
export const games: Part = {
  // A backup must always open, so it leaves out a game that would have it refused.
  async collect(notes) {
    const listed = new Set([...hosted.read(), ...readVisits()].map(({ party }) => party));
    const all = await listGames();
    all.sort((a, b) => Number(listed.has(b.id)) - Number(listed.has(a.id)));
    const kept: Game[] = [];
    let [room, tooMany, damaged] = [LOG_BYTES, 0, 0];
    for (const { id, seed } of all) {
      const game = { id, seed, log: await readLog(id) };
      const bytes = new Blob([JSON.stringify(game)]).size;
      if (bytes > room) tooMany += 1;
      else if (!(await replays(game))) damaged += 1;
      else {
        kept.push(game);
        room -= bytes;
      }
    }
    if (tooMany) notes.push(`It has no room for ${count(tooMany, 'older game')}.`);
    if (damaged) notes.push(`It leaves out ${count(damaged, 'game')} that cannot be opened.`);
    return kept;
  },

  async check(found) {
    const brought = listIn(found).map(gameIn);
    if (!brought.length) return () => {};
    if (!HAS_WASM) throw NO_GAMES_HERE;
    for (const game of brought) if (!(await replays(game))) throw UNPLAYABLE;
    return async (opening) => {
      opening.games = await mergeGames(brought);
      for (const [outcome, sentence] of NEWS) {
        const { length } = [...opening.games.values()].filter(({ as }) => as === outcome);
        if (length) opening.news.push(sentence(count(length, 'game')));
      }
    };
  },
};
