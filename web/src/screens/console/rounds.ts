import { api } from '../../lib/api';
import type { Connection } from '../../lib/connection.svelte';
import type { Room, SheetView } from '../../lib/protocol';
import { hostToken } from '../host/parties';
import { sideName } from '../keep/seats';

/** "round 3", and after the first set "round 3 of set 2". */
export function roundWords({ rounds_per_set: each }: Room, round: number): string {
  const set = Math.floor(round / each);
  return `round ${(round % each) + 1}${set ? ` of set ${set + 1}` : ''}`;
}

/** Every table's sheet for a round, with its history. */
export function sheetsOf(connection: Connection, round: number): Promise<SheetView[]> {
  return api(`/parties/${connection.party}/rounds/${round}`, { token: hostToken(connection) });
}

/** Changes when a form for this sheet must start afresh. */
export function sheetKey({ round, table, winner, seats }: SheetView): string {
  return JSON.stringify([round, table, winner, seats.map(({ guest }) => guest)]);
}

/** "Ann and Rosa won, 21 to 9". */
export function outcome(sheet: SheetView): string {
  const { winner, sides, scored } = sheet;
  if (winner === null) return 'No result yet';
  const best = Math.max(...sides.filter((_, side) => side !== winner).map(({ score }) => score));
  return `${sideName(sheet, winner)} won${scored ? `, ${sides[winner]?.score} to ${best}` : ''}`;
}

/** Who rolled each of a sheet's Buncos. */
export function buncoNames({ tallies, seats }: SheetView): string[] {
  return tallies.flatMap(({ button, seat }) => (button === 'bunco' && seats[seat]?.name) || []);
}
