import type { Connection } from '../../lib/connection.svelte';
import type { View } from '../../lib/protocol';

/** What each of the event's tools is given. The view has `desk` and `people` once they arrive. */
export interface ToolProps {
  connection: Connection;
  view: View;
  ondone: () => void;
}
