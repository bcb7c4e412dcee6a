import type { Connection } from '../../../lib/connection.svelte';
import type { ButtonView, GuestId, SheetChange, SheetView, View } from '../../../lib/protocol';
import { countOf, withCount } from '../../../features/real-dice/tallies';

/** Someone who played the last round, and how many of one kind of roll she is counted for in it. */
export interface Roller {
  guest: GuestId;
  name: string;
  kind: ButtonView;
  rolls: number;
  sheet: SheetView;
  seat: number;
}

export function rollers({ desk }: View, kind: ButtonView): Roller[] {
  return (desk?.sheets ?? []).flatMap((sheet) =>
    sheet.seats.flatMap(({ guest, name }, seat) => {
      const rolls = countOf(sheet.tallies, { seat, button: kind.button });
      return guest === null ? [] : [{ guest, name, kind, rolls, sheet, seat }];
    }),
  );
}

/** Gives her one more or one fewer, unless her table's sheet has changed since it was shown. */
export function recount(connection: Connection, roller: Roller, by: 1 | -1): Promise<boolean> {
  const { sheet, seat, kind, rolls } = roller;
  const { round, table, revision: seen } = sheet;
  const change: SheetChange = {
    type: 'report',
    winners: sheet.sides[sheet.winner ?? -1]?.seats ?? [],
    tallies: withCount(sheet.tallies, { seat, button: kind.button }, rolls + by),
    sure: true,
  };
  return connection.act({ type: 'score', round, table, change, seen });
}
