/**
 * For a `status` that appears with its words already in it: `{@attach announce}`. Screen readers
 * speak a status only when it changes, so this adds a space to it.
 */
export function announce(status: HTMLElement): () => void {
  const timer = setTimeout(() => status.append(' '), 200);
  return () => clearTimeout(timer);
}
