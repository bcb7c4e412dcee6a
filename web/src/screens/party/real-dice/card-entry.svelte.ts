/* eslint-disable svelte/prefer-svelte-reactivity -- each collection is rebuilt, never changed */
import type { Connection } from '../../../lib/connection.svelte';
import type { CardTotals, Count, GuestId, Person, View } from '../../../lib/protocol';
import { count as howMany, plain } from '../../../lib/words';
import { isUnnamed } from '../../../features/real-dice/unnamed';

export interface Card {
  guest: GuestId;
  name: string;
  totals: CardTotals;
}

/** Something to ask before a card is saved. */
interface Query {
  title: string;
  consequence: string;
  yes: string;
}

/** The card being typed in, and whose it is. */
export class CardEntry {
  name = $state('');
  typed = $state<Partial<Record<Count, string>>>({});
  error = $state('');

  query = $state.raw<Query | null>(null);
  /** The card just taken out, which can be put back. */
  removed = $state.raw<Card | null>(null);

  #saved = $state('');
  /** Whose card the host asked to change. Any other that is already in is a second card. */
  #changing = $state<GuestId | null>(null);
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
    if (this.#earlier) return `This changes ${owner.name}’s card.`;
    return this.#ownersCard ? `${owner.name} already has a card.` : `${owner.name}’s card.`;
  }

  /** Such as "Wins 4, Buncos 1, Losses 2". */
  describe(totals: CardTotals): string {
    const { typed } = this.view().party.columns;
    return typed.map(({ label, count }) => `${label} ${totals[count] ?? 0}`).join(', ');
  }

  change({ guest, name }: Card): void {
    [this.name, this.typed, this.error, this.#changing] = [name, {}, '', guest];
  }

  async remove(card: Card): Promise<void> {
    const { guest } = card;
    if (await this.connection().act({ type: 'enter_card', guest, totals: null })) {
      [this.removed, this.#saved] = [card, ''];
    }
  }

  async putBack({ guest, totals }: Card): Promise<void> {
    if (await this.connection().act({ type: 'enter_card', guest, totals, replace: false })) {
      this.removed = null;
    }
  }

  /** What an empty box counts as. Whoever did not win a round lost it. */
  assumed(count: Count): number {
    const earlier = this.#earlier?.[count];
    if (count !== 'losses') return earlier ?? 0;
    const lost = Math.max(0, this.view().room.played - this.#total('wins')) || 0;
    return this.typed.wins?.trim() ? lost : (earlier ?? lost);
  }

  /** Unless `sure`, a doubtful card sets `query` instead. */
  async save(sure = false): Promise<void> {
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
    this.query = sure ? null : this.#doubt(name, totals);
    if (this.query) return;
    const [replace, changing] = [this.#ownersCard !== undefined, this.#changing];
    // Cleared before the answer comes, so that the next card can be begun at once.
    [this.name, this.typed, this.#changing, this.removed] = ['', {}, null, null];
    let problem = null;
    if (name !== person.name) {
      this.#given[guest] = name;
      problem = await this.connection().send({ type: 'rename', guest, name });
      if (problem) this.#given[guest] = undefined;
    }
    problem ??= await this.connection().send({
      type: 'enter_card',
      guest,
      totals,
      replace,
      check: true,
    });
    if (!problem) return void (this.#saved = `Saved ${name}’s card.`);
    this.error = `${name}’s card was not saved. ${problem.message}`;
    if (!this.name) [this.name, this.typed, this.#changing] = [name, typed, changing];
  }

  #doubt(name: string, totals: CardTotals): Query | null {
    const first = this.#ownersCard;
    if (first && !this.#earlier) {
      return {
        title: `${name} already has a card`,
        consequence: `It says ${this.describe(first)}. This one says ${this.describe(totals)}. If it is someone else’s, go back and change the name.`,
        yes: 'Yes, replace the card',
      };
    }
    // A hall may have played rounds that the host never started here, so this is only asked.
    const { room, party } = this.view();
    const { played, rounds_per_set } = room;
    const rounds = totals.wins + totals.losses;
    const willBeRefused = rounds > party.rules.sets * rounds_per_set;
    if (rounds <= played || willBeRefused || this.#hasCardOf(rounds)) return null;
    return {
      title: 'Is this card right?',
      consequence: `It has ${howMany(rounds, 'round')} of wins and losses, but the night ended after ${played}.`,
      yes: 'Yes, save it',
    };
  }

  #hasCardOf(rounds: number): boolean {
    return this.cards.some(({ totals }) => totals.wins + totals.losses >= rounds);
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

  /** The card that is being changed. */
  get #earlier(): CardTotals | undefined {
    return this.#owner?.guest === this.#changing ? this.#ownersCard : undefined;
  }

  get #ownersCard(): CardTotals | undefined {
    const owner = this.#owner?.guest;
    return this.view().desk?.cards.find(({ guest }) => guest === owner)?.totals;
  }
}
