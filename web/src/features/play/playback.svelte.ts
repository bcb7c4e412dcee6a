import type { Roll, TableView, View } from '../../lib/protocol';

/** With reduced motion there is no tumble to wait for. */
const TUMBLE_MS = matchMedia('(prefers-reduced-motion: reduce)').matches ? 60 : 340;
/** How long a roll stays in view when the next one is already waiting. */
const GLANCE_MS = TUMBLE_MS / 2;
/** With more rolls than this to show, skip to the present. */
const LONGEST_BACKLOG = 3;

/**
 * Shows a live view a moment late, so that dice tumble first and everything they decide (the
 * score, the bell, the result) waits until they land.
 */
export class Playback {
  shown: View;
  rolling = $state(false);
  /** Every roll seen at this table this round, oldest first. */
  log: Roll[];

  #live: View;
  #timer: number | undefined;
  /** This device has thrown the dice, and the server has not said how they fell. */
  #thrown = false;
  readonly #changed: (before: View, after: View) => void;

  constructor(view: View, changed: (before: View, after: View) => void) {
    this.shown = $state.raw(view);
    this.log = $state.raw(view.table?.recent ?? []);
    this.#live = view;
    this.#changed = changed;
  }

  follow(live: View): void {
    this.#live = live;
    this.#advance();
  }

  /** Starts the dice at once, and keeps them moving until the server has answered. */
  async throwDice(answered: Promise<unknown>): Promise<void> {
    this.#thrown = true;
    this.#tumble();
    await answered;
    this.#thrown = false;
    this.#advance();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #advance(): void {
    if (this.#timer !== undefined) return;
    const [next, following] = unseenRolls(this.shown.table, this.#live.table);
    if (next && !this.rolling) return this.#tumble();
    if (!next && this.#thrown && this.rolling) return;
    this.rolling = false;
    if (next && following && this.shown.table) {
      this.#show({ ...this.shown, table: afterRoll(this.shown.table, next, following) });
      this.#wait(GLANCE_MS);
    } else {
      this.#show(this.#live);
    }
  }

  #tumble(): void {
    this.rolling = true;
    this.#wait(TUMBLE_MS);
  }

  #wait(ms: number): void {
    this.stop();
    this.#timer = window.setTimeout(() => {
      this.#timer = undefined;
      this.#advance();
    }, ms);
  }

  #show(view: View): void {
    const before = this.shown;
    if (view === before) return;
    const recent = view.table?.recent ?? [];
    const earlier = sameRound(before.table, view.table) ? this.log : [];
    this.log = [...earlier.filter((roll) => roll.turn < (recent[0]?.turn ?? 0)), ...recent];
    this.shown = view;
    this.#changed(before, view);
  }
}

export function sameRound(a: TableView | null, b: TableView | null): boolean {
  return a?.round === b?.round && a?.table === b?.table;
}

export function lastRoll(table: TableView | null): Roll | undefined {
  return table?.recent[table.recent.length - 1];
}

function unseenRolls(shown: TableView | null, live: TableView | null): Roll[] {
  if (!shown || !live || !sameRound(shown, live)) return [];
  const unseen = live.recent.filter((roll) => roll.turn >= shown.turn);
  return unseen.length > LONGEST_BACKLOG ? unseen.slice(-1) : unseen;
}

/** The table as it stood between two rolls that arrived together. */
function afterRoll(table: TableView, roll: Roll, following: Roll): TableView {
  const side = table.seats[roll.seat]?.side;
  return {
    ...table,
    scores: table.scores.map((score, i) => (i === side ? roll.total : score)),
    turn: roll.turn + 1,
    holder: following.seat,
    roller: null,
    recent: [...table.recent, roll],
  };
}
