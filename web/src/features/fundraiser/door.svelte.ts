import { backend } from '../../lib/backend';
import type { Connection } from '../../lib/connection.svelte';
import { TRAILING_MS } from '../../lib/outbox.svelte';
import { VolunteerOutbox } from './outbox.svelte';
import type { Action, DoorGuest, GuestDetails, GuestId } from '../../lib/protocol';
import { plain } from '../../lib/words';

/** For a walk-in whom the party has not heard of yet. */
export const UNSENT = -1;

function after(guests: DoorGuest[], action: Action): DoorGuest[] {
  const change = (id: GuestId, to: (it: DoorGuest) => Partial<DoorGuest>): DoorGuest[] =>
    guests.map((it) => (it.guest === id ? { ...it, ...to(it) } : it));
  switch (action.type) {
    case 'check_in':
      return change(action.guest, () => ({ here: action.here }));
    case 'pay':
      return change(action.guest, (it) => ({
        payment: action.payment && (it.payment ?? action.payment),
      }));
    case 'walk_in': {
      const { name, payment } = action;
      if (guests.some((it) => plain(it.name) === plain(name))) return guests;
      return [...guests, { guest: UNSENT, name, here: true, table: null, payment }];
    }
    default:
      return guests;
  }
}

/** One phone at the door. It shows what was done there at once, and sends it when it can. */
export class DoorPhone {
  readonly outbox: VolunteerOutbox;
  details = $state.raw<Record<GuestId, GuestDetails>>({});
  #done = $state.raw<Action[]>([]);

  constructor(
    readonly connection: Connection,
    readonly token: string,
  ) {
    this.outbox = new VolunteerOutbox(connection);
  }

  guests(listed: DoorGuest[]): DoorGuest[] {
    return [...this.#done, ...this.outbox.waiting.map(({ action }) => action)].reduce(
      after,
      listed,
    );
  }

  async act(action: Action): Promise<void> {
    if (await this.outbox.send(action)) return;
    this.#done = [...this.#done, action];
    setTimeout(() => (this.#done = this.#done.slice(1)), TRAILING_MS);
  }

  /** If it fails, the door goes on with those that it has. */
  async fetchDetails(): Promise<void> {
    const { party } = this.connection;
    this.details = await backend.guestDetails(party, this.token).catch(() => this.details);
  }
}
