import type { Connection } from '../../lib/connection.svelte';

/**
 * Keeps in memory all that "Continue on paper" needs, in case the server goes before the host
 * thinks of printing: `$effect(() => keepReadyToPrint(connection))`.
 */
export function keepReadyToPrint(connection: Connection): () => void {
  import('./PartyPrinting.svelte').catch(() => undefined);
  return connection.follow('people', 'seating', 'standings', 'desk');
}
