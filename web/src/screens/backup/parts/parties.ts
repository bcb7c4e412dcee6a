import { backend, HAS_SERVER, isOnDevice } from '../../../lib/backend';
import { listGames } from '../../../lib/backend/device/logs';
import { keyring } from '../../../lib/keys';
import { nights } from '../../../lib/seen-dice.svelte';
import { stored, type Stored } from '../../../lib/storage';
import { visits } from '../../../lib/visits.svelte';
import { count } from '../../../lib/words';
import { hosted } from '../../../features/hosting/parties';
import { DAMAGED, listIn, type Opening, type Part } from '../part';
import { elsewhere, isHeld, isHers, ownerToken, type Held } from './party';

/** How many parties are asked after, to tell whether another address is this same server's. */
const ASKED_AFTER = 3;

const scorer = stored('quick-scorer', (found) => (typeof found === 'string' ? found : null));

async function collect(): Promise<Held[]> {
  const [visited, hers, dice, scoring] = [
    visits.read(),
    hosted.read(),
    nights.read(),
    scorer.read(),
  ];
  const ids = [...hers, ...visited].map(({ party }) => party);
  ids.push(...(await listGames()).map(({ id }) => id), ...(scoring ? [scoring] : []));
  const here = [...new Set(ids)].map((party) => ({
    party,
    server: isOnDevice(party) ? undefined : location.origin,
    keys: keyring(party).read(),
    visit: visited.find((line) => line.party === party),
    hosted: hers.find((line) => line.party === party),
    dice: dice.find((line) => line.party === party),
    scoring: party === scoring || undefined,
  }));
  const all: unknown[] = [...here, ...elsewhere.read().filter(({ party }) => !ids.includes(party))];
  return all.filter(isHeld);
}

/** A laptop's address changes with the Wi-Fi, so this server may be the one that she knew. */
async function isThisServer(server: string, brought: Held[]): Promise<boolean> {
  if (!HAS_SERVER) return false;
  if (server === location.origin) return true;
  const there = brought.filter((held) => held.server === server);
  const hasIt = async (held: Held): Promise<boolean> =>
    isHers(held)
      ? Boolean(await backend.tableSigns(held.party, ownerToken(held)))
      : (await backend.findCode(held.keys.code ?? '')).party === held.party;
  const asked = [...there.filter(isHers), ...there.filter((held) => !isHers(held))];
  const answers = asked.slice(0, ASKED_AFTER).map((held) => hasIt(held).catch(() => false));
  return (await Promise.all(answers)).includes(true);
}

/** Adds a line unless the list has one that is as good. True if it did. */
function addLine<T extends { party: string }>(
  list: Stored<T[]>,
  party: string,
  line: T | undefined,
  isBetter: (known: T) => boolean = () => false,
): boolean {
  const lines = list.read();
  const known = lines.find((other) => other.party === party);
  if (!line || (known && !isBetter(known))) return false;
  list.write([...lines.filter((other) => other !== known), { ...line, party }]);
  return true;
}

function addKeys(party: string, held: Held, isNewGame: boolean): boolean {
  const ring = keyring(party);
  const keys = ring.read();
  // Looking for a game before it was here left a token that opens nothing.
  if (!keys.token || isNewGame) ring.write(held.keys);
  else if (isHers(held) && !keys.hostToken && keys.token !== ownerToken(held)) {
    ring.write({ ...keys, hostToken: ownerToken(held) });
  } else return false;
  return true;
}

/** True if anything was new. */
function addHere(held: Held, { games }: Opening): boolean {
  const placed = games.get(held.party);
  if (isOnDevice(held.party) && !placed) return false;
  const party = placed?.id ?? held.party;
  const { visit, hosted: night } = held;
  const follows = night?.follows && (games.get(night.follows)?.id ?? night.follows);
  const isAhead = (known: { finished: boolean }, brought?: { finished: boolean }): boolean =>
    placed ? placed.as === 'extended' : !known.finished && brought?.finished === true;
  const added = [
    addKeys(party, held, placed?.as === 'added' || placed?.as === 'forked'),
    addLine(visits, party, visit, (known) => isAhead(known, visit)),
    addLine(hosted, party, night && { ...night, follows }, (known) => isAhead(known, night)),
  ];
  addLine(nights, party, held.dice);
  if (held.scoring && !scorer.read() && added.includes(true)) scorer.write(party);
  return added.includes(true);
}

/** Her keys to each game and party, wherever it lives, and its lines in her lists. */
export const parties: Part = {
  collect,

  async check(found) {
    const brought = listIn(found);
    if (!brought.every(isHeld)) throw DAMAGED;
    const here = new Set<string | undefined>([undefined]);
    for (const server of new Set(brought.map((held) => held.server))) {
      if (server && (await isThisServer(server, brought))) here.add(server);
    }
    return (opening) => {
      let [links, away, mended] = [0, 0, 0];
      for (const held of brought) {
        const { party, server } = held;
        if (!here.has(server)) {
          const isNew = !keyring(party).read().token && addLine(elsewhere, party, held);
          if (isNew && !held.scoring) away += 1;
        } else if (addHere(held, opening)) {
          if (server) links += 1;
          else if (opening.games.get(party)?.as === 'known') mended += 1;
        }
      }
      if (opening.news.length + links + mended) {
        visits.write(visits.read().sort((a, b) => b.at - a.at));
        hosted.write(hosted.read().sort((a, b) => b.since - a.since));
      }
      if (links) elsewhere.write(elsewhere.read().filter((it) => !keyring(it.party).read().token));
      if (mended) opening.news.push(`${count(mended, 'game')} put back in your list.`);
      if (links) opening.news.push(`${count(links, 'link')} to your games and parties added.`);
      if (away) opening.news.push(`${count(away, 'link')} to another address added below.`);
    };
  },
};
