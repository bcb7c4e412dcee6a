import { Connection } from '../../lib/connection.svelte';
import { keysFor } from '../../lib/keys';
import { router } from '../../lib/router.svelte';
import { savedRules } from '../rules/saved';
import { inParts } from './guest-list/parts';
import { lastKnown, type SetUp } from './last-known';
import { hostOnDevice, partyInsteadOf } from './parties';

async function copyInto(party: string, { cardsOnly, guests, unnamed }: SetUp): Promise<void> {
  const connection = new Connection(party, keysFor(party), ['people']);
  if (cardsOnly) await connection.act({ type: 'set_cards_only', on: true });
  for (const here of [true, false]) {
    const all = guests.filter((guest) => guest.here === here).map(({ name }) => name);
    for (const names of inParts(all)) await connection.act({ type: 'add_guests', names, here });
  }
  if (unnamed) await connection.act({ type: 'add_numbered', count: unnamed });
  const paid = new Set(guests.filter(({ paid }) => paid).map(({ name }) => name));
  const payers = connection.view?.people?.guests.filter(({ name }) => paid.has(name)) ?? [];
  await Promise.all(
    payers.map(({ guest }) => connection.act({ type: 'set_paid', guest, paid: true })),
  );
  connection.close();
}

/** Opens a party on this device in place of one that will not connect. It is made only once. */
export async function runHere(unreachable: string): Promise<void> {
  const made = partyInsteadOf(unreachable);
  if (made) return router.go(`/party/${made.party}`);
  const setUp = lastKnown(unreachable);
  const party = await hostOnDevice(setUp?.rules ?? savedRules.read(), unreachable);
  if (party && setUp) await copyInto(party, setUp);
}
