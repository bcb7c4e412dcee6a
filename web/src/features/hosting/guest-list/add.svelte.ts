/* eslint-disable svelte/prefer-svelte-reactivity -- no screen is drawn from these collections */
import { backend } from '../../../lib/backend';
import { BackendError } from '../../../lib/backend/types';
import type { Connection } from '../../../lib/connection.svelte';
import type { Action, GuestId } from '../../../lib/protocol';
import { plain } from '../../../lib/words';
import { filledIn } from '../details';
import { inParts, inRequests } from './parts';
import { payments, withCompanions } from './payments';
import { hostToken } from '../parties';
import type { Entry } from './entries';
import type { Verdict } from './verdicts';

/** Well under the commands that one socket may have waiting. */
const AT_ONCE = 100;
/** A larger number is a name, such as an order's. */
const MOST_TABLES = 250;
/** The list of people follows within a second or two, even in a hall. */
const ARRIVAL_MS = 15_000;

async function send(connection: Connection, action: Action): Promise<void> {
  const problem = await connection.send(action);
  if (problem) throw new BackendError(problem);
}

/** Waits for the party's list to show these names. */
function idsOf(connection: Connection, names: string[]): Promise<Map<string, GuestId>> {
  let stop = (): void => {};
  let timer: number | undefined;
  return new Promise<Map<string, GuestId>>((resolve, reject) => {
    timer = window.setTimeout(() => reject(new BackendError()), ARRIVAL_MS);
    stop = $effect.root(() => {
      $effect(() => {
        const people = connection.view?.people?.guests.filter(({ kind }) => kind === 'person');
        const ids = new Map(people?.map(({ name, guest }) => [name, guest]));
        if (names.every((name) => ids.has(name))) resolve(ids);
      });
    });
  }).finally(() => {
    clearTimeout(timer);
    stop();
  });
}

async function saveDetails(connection: Connection, guests: [GuestId, Entry][]): Promise<void> {
  if (!guests.some(([, { details }]) => filledIn({}, details))) return;
  const [party, token] = [connection.party, hostToken(connection)];
  const known = await backend.guestDetails(party, token);
  const changes = guests.flatMap(([guest, entry]) => {
    const details = filledIn(known[guest] ?? {}, entry.details);
    return details ? [[guest, details] as const] : [];
  });
  for (const part of inRequests(changes)) {
    await backend.saveGuestDetails(party, token, Object.fromEntries(part));
  }
}

/** Those with the same thing in the table column start together, at that table if it is a number. */
async function seatTogether(connection: Connection, guests: [GuestId, Entry][]): Promise<void> {
  const people = connection.view?.people?.guests ?? [];
  const seated = new Set(people.filter(({ table }) => table !== undefined).map((it) => it.guest));
  const byLabel = new Map<string, GuestId[]>();
  for (const [guest, { details }] of guests) {
    const label = plain(details.table ?? '').replace(/^(table)?[ #]*0*(?=\d+$)/, '');
    if (label && !seated.has(guest)) byLabel.set(label, [...(byLabel.get(label) ?? []), guest]);
  }
  const groups = [...byLabel].map(([label, guests]) => ({
    table: /^\d+$/.test(label) && +label >= 1 && +label <= MOST_TABLES ? +label - 1 : null,
    guests,
  }));
  // A table with no room leaves them on the list, to be seated by hand.
  if (groups.length) await connection.act({ type: 'seat_groups', groups });
}

/**
 * Adds the new guests, then saves what is known of them and of those already listed.
 * If it fails partway, doing it again finishes it: the ones it added then count as listed.
 */
export async function addList(
  connection: Connection,
  entries: Entry[],
  verdicts: Map<string, Verdict>,
): Promise<void> {
  const hasRealDice = connection.view?.party.kind === 'real_dice';
  // On phones a guest checks herself in, by opening the link.
  const here = hasRealDice && connection.view?.room.phase !== 'lobby';
  const added = [...verdicts.values()].filter(({ is }) => is === 'new').map(({ name }) => name);
  for (const names of inParts(added)) {
    await send(connection, { type: 'add_guests', names, here, another: false });
  }
  const ids = await idsOf(connection, added);
  const wanted = entries.filter(({ id }) => verdicts.has(id));
  const guests = withCompanions(wanted).flatMap((entry): [GuestId, Entry][] => {
    const verdict = verdicts.get(entry.id);
    const guest = verdict && (verdict.is === 'listed' ? verdict.guest : ids.get(verdict.name));
    return guest === undefined ? [] : [[guest, entry]];
  });
  await saveDetails(connection, guests);
  if (connection.view?.room.phase === 'lobby') await seatTogether(connection, guests);

  const paid = new Set(connection.view?.desk?.paid);
  const unpaid = guests.filter(([guest]) => hasRealDice && !paid.has(guest));
  const marks = payments(unpaid, connection.view?.party.occasion?.ticket_price ?? 0);
  while (marks.length) {
    await Promise.all(marks.splice(0, AT_ONCE).map((action) => send(connection, action)));
  }
}
