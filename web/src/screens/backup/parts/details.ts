import { problemOf } from '../../../lib/backend';
import {
  cleanDetails,
  listGames,
  mergeDetails,
  storedDetails,
} from '../../../lib/backend/device/logs';
import type { DetailsChanges } from '../../../lib/backend/types';
import { fields } from '../../../lib/storage';
import { count } from '../../../lib/words';
import { DAMAGED, listIn, type Part } from '../part';

interface Kept {
  party: string;
  guests: DetailsChanges;
}

async function keptIn(found: unknown): Promise<Kept> {
  const { party, guests } = fields(found);
  if (typeof party !== 'string') throw DAMAGED;
  try {
    return { party, guests: await cleanDetails(guests as DetailsChanges) };
  } catch (error) {
    throw problemOf(error).code === 'unreachable' ? error : DAMAGED;
  }
}

/** Guests' phones, emails and notes, for the parties that live on this device. */
export const details: Part = {
  async collect(notes) {
    const kept: Kept[] = [];
    for (const { id } of await listGames()) {
      const guests = await storedDetails(id);
      if (Object.keys(guests).length) kept.push({ party: id, guests });
    }
    // Without this part, the file also opens in a Bunco that does not know it.
    if (!kept.length) return undefined;
    notes.push('It has your guests’ phone numbers, emails and notes in it.');
    return kept;
  },

  async check(found) {
    const brought = await Promise.all(listIn(found).map(keptIn));
    return async ({ games, news }) => {
      let added = 0;
      for (const { party, guests } of brought) {
        const placed = games.get(party);
        if (placed) added += await mergeDetails(placed.id, guests);
      }
      if (added) news.push(`Details for ${count(added, 'guest')} added.`);
    };
  },
};
