import { backend } from '../../../lib/backend';
import type { Connection } from '../../../lib/connection.svelte';
import type { SheetView } from '../../../lib/protocol';
import { hostToken } from '../../../features/hosting/parties';

/** Every table's sheet for a round, with its history. */
export function sheetsOf(connection: Connection, round: number): Promise<SheetView[]> {
  return backend.scoreSheets(connection.party, hostToken(connection), round);
}

/** Changes when a form for this sheet must start afresh. */
export function sheetKey({ round, table, winner, seats }: SheetView): string {
  return JSON.stringify([round, table, winner, seats.map(({ guest }) => guest)]);
}
