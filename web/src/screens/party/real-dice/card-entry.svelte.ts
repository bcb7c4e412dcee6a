/* eslint-disable svelte/prefer-svelte-reactivity -- each collection is rebuilt, never changed */
import type { Connection } from '../../../lib/connection.svelte';
import type { CardTotals, Count, GuestId, Person, View } from '../../../lib/protocol';
import { plain } from '../../../lib/words';
import { isUnnamed } from '../../../features/real-dice/unnamed';

interface Card {
  guest: GuestId;
  name: string;
  totals: CardTotals;
}

/** The card being typed in, and whose it is. */
export class CardEntry {
  name = $state('');
  typed = $state<Partial<Record<Count, string>>>({});
  error = $state('');

  #saved = $state('');
  /** Names given to numbered players here. A quick typist is ahead of the guest list's updates. */
  #given = $state<Record<GuestId, string | undefined>>({});

  constructor(
    private readonly connection: () => Connection,
    private readonly view: () => View,
  ) {}

  get named(): Person[] {
    return this.#guests.filter((guest) => !isUnnamed(guest));
  }

  get cards(): Card[] {
    const names = new Map(this.#guests.map(({ guest, name }) => [guest, name]));
    return (this.view().desk?.cards ?? []).map((card) => ({
      ...card,
      name: names.get(card.guest) ?? '',
    }));
  }

  /** Whose card this is, or else what was last saved. */
  get note(): string {
    const owner = this.#owner;
    if (!this.name.trim()) return this.#saved;
    if (!owner) return this.#spare ? 'A new name.' : 'Keep typing, or pick a name.';
    return this.#earlier ? `This changes ${owner.name}’s card.` : `${owner.name}’s card.`;
  }

  /** What an empty box counts as. Whoever did not win a round lost it. */
  assumed(count: Count): number {
    const earlier = this.#earlier?.[count];
    if (count !== 'losses') return earlier ?? 0;
    const lost = Math.max(0, this.view().room.played - this.#total('wins')) || 0;
    return this.typed.wins?.trim() ? lost : (earlier ?? lost);
  }

  async save(): Promise<void> {
    const { typed } = this;
    const person = this.#owner ?? this.#spare;
    const name = this.#owner?.name ?? this.name.trim();
    const { columns } = this.view().party;
    const wrong = columns.typed.find(({ count }) => !/^\s*\d{0,6}\s*$/.test(typed[count] ?? ''));
    if (!name) this.error = 'Type the name on the card.';
    else if (!person) this.error = `Pick a name from the guest list: “${name}” is not one.`;
    else this.error = wrong ? `${wrong.label} must be a whole number.` : '';
    if (this.error || !person) return;

    const { guest } = person;
    const entries = columns.all.map(({ count }) => [count, this.#total(count)]);
    const totals = Object.fromEntries(entries) as CardTotals;
    // Cleared before the answer comes, so that the next card can be begun at once.
    [this.name, this.typed] = ['', {}];
    let problem = null;
    if (name !== person.name) {
      this.#given[guest] = name;
      problem = await this.connection().send({ type: 'rename', guest, name });
      if (problem) this.#given[guest] = undefined;
    }
    problem ??= await this.connection().send({ type: 'enter_card', guest, totals });
    if (!problem) return void (this.#saved = `Saved ${name}’s card.`);
    this.error = `${name}’s card was not saved. ${problem.message}`;
    if (!this.name) [this.name, this.typed] = [name, typed];
  }

  #total(count: Count): number {
    const text = this.typed[count]?.trim();
    return text ? Number(text) : this.assumed(count);
  }

  get #guests(): Person[] {
    return (this.view().people?.guests ?? []).map((person) => {
      const name = isUnnamed(person) && this.#given[person.guest];
      return name ? { ...person, name, number: undefined } : person;
    });
  }

  /** A numbered player who can take a name that is not on the list. */
  get #spare(): Person | undefined {
    const { desk, room } = this.view();
    const used = new Set([room.traveler?.guest, ...(desk?.cards ?? []).map(({ guest }) => guest)]);
    return this.#guests.find((it) => it.here && isUnnamed(it) && !used.has(it.guest));
  }

  /** Part of a name will do, unless it could be the whole of a new one. */
  get #owner(): Person | undefined {
    const text = this.name.trim();
    if (/^\d+$/.test(text)) return this.#guests.find(({ number }) => number === Number(text));
    const wanted = plain(text);
    const found = wanted ? this.#guests.filter(({ name }) => plain(name).includes(wanted)) : [];
    const exact =
      found.find(({ name }) => name === text) ?? found.find(({ name }) => plain(name) === wanted);
    return exact ?? (found.length === 1 && !this.#spare ? found[0] : undefined);
  }

  get #earlier(): CardTotals | undefined {
    const owner = this.#owner?.guest;
    return this.view().desk?.cards.find(({ guest }) => guest === owner)?.totals;
  }
}
