/**
 * Keeps the screen on until the returned function is called: `$effect(keepAwake)`.
 *
 * Safari grants the lock only inside a tap, and every browser drops it when the page is hidden.
 * Plain HTTP has no wake lock, and there this does nothing.
 */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

  function ask(): void {
    if (!('wakeLock' in navigator) || document.hidden) return;
    lock = lock
      .then((held) => (held && !held.released ? held : navigator.wakeLock.request('screen')))
      .catch(() => undefined);
  }

  const moments = ['click', 'visibilitychange'];
  for (const moment of moments) document.addEventListener(moment, ask);
  ask();
  return () => {
    for (const moment of moments) document.removeEventListener(moment, ask);
    void lock.then((held) => held?.release());
  };
}
