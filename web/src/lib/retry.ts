const RETRY_MS = 3000;

/** Asks until there is an answer, or the result is called: for what a page cannot do without. */
export function keepTrying<T>(ask: () => Promise<T>, answered: (answer: T) => void): () => void {
  let wanted = true;
  function attempt(): void {
    if (!wanted) return;
    ask().then(
      (answer) => wanted && answered(answer),
      () => setTimeout(attempt, RETRY_MS),
    );
  }
  attempt();
  return () => (wanted = false);
}
