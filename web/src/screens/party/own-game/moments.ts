import type { Roll, TableView, View } from '../../../lib/protocol';
import { lastRoll } from '../../../features/play/narration';

/** Something in a round that deserves notice. */
export interface Moment {
  kind: 'start' | 'last' | 'bunco' | 'streak' | 'close' | 'won';
  /** Whose it is. */
  seat?: number;
  /** Goes on a ribbon across the felt. */
  ribbon?: string;
}

/** Scoring rolls in one turn, or rounds won, one after another. */
const STREAK = 3;
/** Points from the goal, or from the winner. */
const CLOSE = 3;

/** How many of the last items pass the test. */
function trailing<T>(items: T[], test: (item: T) => unknown): number {
  const broken = [...items].reverse().findIndex((item) => !test(item));
  return broken < 0 ? items.length : broken;
}

function roundWon({ card }: View, table: TableView, side: number, runnerUp: number): Moment {
  const hers = table.seats.findIndex((it) => it.side === side && it.kind === 'person');
  const seat = hers < 0 ? table.seats.findIndex((it) => it.side === side) : hers;
  const row = card?.rows.find(({ who }) => who.guest === table.seats[seat]?.guest);
  // The card may not have this round yet.
  const run = trailing(row?.cells.slice(0, table.round) ?? [], (cell) => cell?.won) + 1;
  const isClose = (table.scores[side] ?? 0) - runnerUp <= CLOSE;
  const ribbon = isClose ? 'By a whisker!' : run >= STREAK ? `${run} rounds in a row!` : undefined;
  return { kind: 'won', seat, ribbon };
}

/** `log` is the round's rolls, oldest first. */
export function momentOf(view: View, log: Roll[]): Moment | undefined {
  const { room, table } = view;
  if (!table) return;
  const roll = lastRoll(table);
  if (!roll) {
    if (room.round === 0) return { kind: 'start' };
    return room.round === room.rounds - 1 ? { kind: 'last', ribbon: 'Last round!' } : undefined;
  }
  const { seat } = roll;
  const [, second = 0] = [...table.scores].sort((a, b) => b - a);
  if (roll.score === 'bunco') return { kind: 'bunco', seat };
  if (table.stage.type === 'won') return roundWon(view, table, table.stage.side, second);
  const run = trailing(log, (it) => it.seat === seat && it.points);
  if (run >= STREAK) return { kind: 'streak', seat, ribbon: `Hot dice! ${run} in a row` };
  if (table.races && second && table.goal - second <= CLOSE) {
    return { kind: 'close', ribbon: 'Neck and neck!' };
  }
}
