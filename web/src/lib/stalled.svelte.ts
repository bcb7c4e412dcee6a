const RETRY_MS = 3000;

/** Downloads that have failed and are being tried again. The page says so while there are any. */
export const stalled = $state({ count: 0 });

let waiting: (() => void)[] = [];

/** Waits until it is time to try again, or she asks to. */
export function nextTry(): Promise<void> {
  return new Promise((go) => {
    if (waiting.push(go) === 1) setTimeout(tryNow, RETRY_MS);
  });
}

export function tryNow(): void {
  const due = waiting;
  waiting = [];
  for (const go of due) go();
}
