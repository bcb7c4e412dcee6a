import { ownBuild } from '../../lib/build';
import type { SheetView, View } from '../../lib/protocol';
import { fields, stored, type Stored } from '../../lib/storage';
import type { Pending } from '../../features/real-dice/pending';

const CHANGES = ['tap', 'add', 'undo', 'pair', 'report', 'reopen'];

function isPending(found: unknown): found is Pending {
  const { id, action } = fields(found);
  const { type, table, change } = fields(action);
  const known = CHANGES.includes(String(fields(change).type));
  return typeof id === 'string' && type === 'score' && typeof table === 'number' && known;
}

/** Kept for the whole party, so that nothing is stranded when a table gets a new sign. */
export function outboxOf(party: string): Stored<Pending[]> {
  return stored(`outbox.${party}`, (found) =>
    Array.isArray(found) ? found.filter(isPending) : [],
  );
}

/** What a table's page last showed. */
export interface Snapshot {
  build: string | undefined;
  view: View;
  unfinished: SheetView | null;
  onPaper: boolean;
}

/** Only the build that wrote one reads it: a newer page came from the server, so can ask it. */
export function snapshotOf(party: string, tableToken = ''): Stored<Snapshot | null> {
  return stored(`table.${party}.${tableToken.slice(0, 8)}`, (found) => {
    const { build, view } = fields(found);
    const whole = ['party', 'room', 'me'].every((part) => fields(view)[part]);
    return whole && build === ownBuild() ? (found as Snapshot) : null;
  });
}

/** The quick scorer's game, until it is finished. */
export const openGame = stored('quick-scorer', (found) =>
  typeof found === 'string' ? found : null,
);
