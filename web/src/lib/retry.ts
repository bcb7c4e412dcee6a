import { getAbortSignal } from 'svelte';
import { problemOf } from './backend';
import { nextTry, stalled } from './stalled.svelte';

/** Whether asking again may get another answer. */
export function mayPass(error: unknown): boolean {
  return ['unreachable', 'unavailable', 'busy', 'slow_down'].includes(problemOf(error).code);
}

/**
 * Asks until there is an answer or a firm refusal, while the page says so and offers a button.
 * Once `unwanted` fires, it never settles.
 */
export async function persist<T>(
  ask: () => Promise<T>,
  unwanted?: AbortSignal,
  worthRetrying = mayPass,
): Promise<T> {
  let counted = false;
  try {
    while (!unwanted?.aborted) {
      try {
        const answer = await ask();
        if (!unwanted?.aborted) return answer;
      } catch (error) {
        if (unwanted?.aborted) break;
        if (!worthRetrying(error)) throw error;
        if (!counted) stalled.count += 1;
        counted = true;
        await nextTry();
      }
    }
  } finally {
    if (counted) stalled.count -= 1;
  }
  return new Promise(() => undefined);
}

/** `persist` for an `{#await}`, a `$derived` or an `$effect`, for as long as that wants it. */
export function patiently<T>(ask: () => Promise<T>): Promise<T> {
  return persist(ask, getAbortSignal());
}

/** Asks until there is an answer, or the result is called: for what a page cannot do without. */
export function keepTrying<T>(ask: () => Promise<T>, answered: (answer: T) => void): () => void {
  const wanted = new AbortController();
  void persist(ask, wanted.signal, () => true).then(answered);
  return () => wanted.abort();
}
