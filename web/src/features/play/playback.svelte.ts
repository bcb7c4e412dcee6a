import type { Roll, TableView, View } from '../../lib/protocol';
import { fields, stored } from '../../lib/storage';
import { lastRoll } from './narration';

/** With reduced motion there is no tumble to wait for. */
const TUMBLE_MS = matchMedia('(prefers-reduced-motion: reduce)').matches ? 60 : 340;
/** How long a roll stays in view when the next one is already waiting. */
const GLANCE_MS = TUMBLE_MS / 2;
/** With more rolls than this to show, skip to the present. */
const LONGEST_BACKLOG = 3;
/** How long the end of a round stays on screen, and how much longer after a Bunco. */
const LINGER_MS = 1500;
const BUNCO_MS = 1200;

/** The latest round's rolls, since a view has only the last few. */
const savedLog = stored('round-log', fields);

/**
 * Shows a live view a moment late, so that dice tumble first and everything they decide (the
 * score, the bell, the result) waits until they land.
 */
export class Playback {
  shown: View;
  rolling = $state(false);
  /** The round has only just ended. */
  lingering = $state(false);
  /** Every roll seen at this table this round, oldest first. */
  log: Roll[];

  #live: View;
  #timer: number | undefined;
  #lingerTimer: number | undefined;
  /** This device has thrown the dice, and the server has not said how they fell. */
  #thrown = false;

  constructor(
    readonly party: string,
    view: View,
    readonly changed: (before: View, after: View) => void,
  ) {
    const { round, rolls } = savedLog.read();
    const kept = round === this.#roundOf(view) && Array.isArray(rolls) ? rolls : [];
    this.shown = $state.raw(view);
    this.log = $state.raw(
      withRecent(
        kept.filter((roll) => Array.isArray(fields(roll).dice)),
        view,
      ),
    );
    this.#live = view;
  }

  /** The game has ended, and its last roll has been seen. */
  get over(): boolean {
    return ['prizes', 'finished'].includes(this.shown.room.phase) && !this.lingering;
  }

  /** The round to come is shown. At a lone table of individuals nobody moves, so it is not. */
  get ahead(): boolean {
    const { room, me } = this.shown;
    const moving = me.next !== null && (room.tables > 1 || me.next.plan.partners);
    return !this.lingering && (room.phase === 'picking' || (room.phase === 'between' && moving));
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
    this.log = withRecent(sameRound(before.table, view.table) ? this.log : [], view);
    // Many views are only news of the room.
    if (view.table !== before.table)
      savedLog.write({ round: this.#roundOf(view), rolls: this.log });
    this.shown = view;
    if (view.room.phase === 'playing') this.lingering = false;
    else if (before.room.phase === 'playing') this.#linger();
    this.changed(before, view);
  }

  #linger(): void {
    const ms = LINGER_MS + (lastRoll(this.shown.table)?.score === 'bunco' ? BUNCO_MS : 0);
    this.lingering = true;
    clearTimeout(this.#lingerTimer);
    this.#lingerTimer = window.setTimeout(() => (this.lingering = false), ms);
  }

  #roundOf({ table }: View): string {
    return `${this.party} ${table?.round} ${table?.table}`;
  }
}

function withRecent(earlier: Roll[], { table }: View): Roll[] {
  const recent = table?.recent ?? [];
  return [...earlier.filter((roll) => roll.turn < (recent[0]?.turn ?? 0)), ...recent];
}

export function sameRound(a: TableView | null, b: TableView | null): boolean {
  return a?.round === b?.round && a?.table === b?.table;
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
