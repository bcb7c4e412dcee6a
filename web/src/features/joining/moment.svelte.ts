import type { Connection } from '../../lib/connection.svelte';

/** Follows whether a time on the server's clock has come. Call it while a component starts. */
export function hasCome(when: () => [Connection, number]): () => boolean {
  let come = $state(false);
  $effect(() => {
    const [connection, at] = when();
    const left = at - connection.now();
    come = left <= 0;
    const timer = setTimeout(() => (come = true), left);
    return () => clearTimeout(timer);
  });
  return () => come;
}
