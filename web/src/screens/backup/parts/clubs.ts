import { isOnDevice, problemOf } from '../../../lib/backend';
import { checkClub, listClubs, mergeClub } from '../../../lib/backend/device/clubs';
import type { SavedClub } from '../../../lib/backend/device/database';
import { knownClub, knownClubs, rememberClub, reviveClub } from '../../../lib/clubs';
import { fields } from '../../../lib/storage';
import { DAMAGED, listIn, NEWER, type Merge, type Part } from '../part';

const isText = (found: unknown): found is string => typeof found === 'string';

async function wholeClub(found: unknown): Promise<Merge> {
  const { id, token, details, log, parties } = fields(found);
  const batches = listIn(log);
  if (!isText(id) || !isOnDevice(id) || !isText(token) || !isText(details)) throw DAMAGED;
  if (!batches.every(isText)) throw DAMAGED;
  const club: SavedClub = { id, token, details, log: batches, parties: {} };
  // Its games may be further on here, so each is read again.
  for (const party of Object.keys(fields(parties))) club.parties[party] = 0;
  const { settings } = await checkClub(club).catch((error: unknown) => {
    throw { unreachable: error, newer: NEWER }[problemOf(error).code] ?? DAMAGED;
  });
  return async ({ news }) => {
    const placed = await mergeClub(club);
    if (placed) news.push(`${settings.name} added.`);
    if (placed || !knownClub(id)) rememberClub({ club: placed ?? id, name: settings.name });
  };
}

function links(found: unknown): Merge {
  const [known] = reviveClub(found);
  const { server } = fields(found);
  if (!known || !isText(server)) throw DAMAGED;
  return ({ news }) => {
    const here = knownClub(known.club);
    if (server !== location.origin) {
      news.push(`${known.name} is at ${server}. Open this backup there to get back in.`);
    } else if (!here || (known.organizer && !here.organizer)) {
      rememberClub(known);
      news.push(`${known.name} added.`);
    }
  };
}

/** Each club on this device, whole, and the links to those on a server. */
export const clubs: Part = {
  async collect(notes) {
    const own = await listClubs();
    const elsewhere = knownClubs.read().filter(({ club }) => !isOnDevice(club));
    if (own.length) notes.push('It has your club in it, with its phone numbers and its ledger.');
    else if (elsewhere.length) notes.push('It has your link to your club in it.');
    else return undefined;
    return [...own, ...elsewhere.map((known) => ({ ...known, server: location.origin }))];
  },

  async check(found) {
    const each = listIn(found).map((club) => (fields(club).log ? wholeClub(club) : links(club)));
    const merges = await Promise.all(each);
    return async (opening) => {
      for (const merge of merges) await merge(opening);
    };
  },
};
