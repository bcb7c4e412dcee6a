import { ownBuild } from '../../lib/build';
import type { SheetView, View } from '../../lib/protocol';
import { fields, stored, type Stored } from '../../lib/storage';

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
