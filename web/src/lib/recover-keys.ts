import { transact } from './backend/device/database';
import { keyring } from './keys';
import { isOwnGame } from './own-game';
import { isAllSaved, stored } from './storage';
import { visits } from './visits.svelte';

/**
 * Chromium holds what is put in localStorage in memory for up to a minute, so a killed browser
 * can keep a new game's log and lose its keys. This puts them back from beside the log.
 */
export async function recoverKeys(): Promise<void> {
  const all = await transact((store) => store.objectStore('parties').getAll());
  let recovered = false;
  for (const { id: party, made } of all) {
    const ring = keyring(party);
    const { token, hostToken } = ring.read();
    if (!made || token === made.token || hostToken) continue;
    ring.write({ token: made.token });
    recovered = true;
    if (made.kind === 'quick_scorer') {
      stored('quick-scorer', String).write(party);
    } else {
      const [solo, together] = [isOwnGame(made), made.kind === 'together'];
      const others = visits.read().filter((visit) => visit.party !== party);
      visits.write([
        { party, solo, together, finished: false, at: made.at, played: 0, rounds: 0 },
        ...others,
      ]);
    }
  }
  if (recovered && isAllSaved()) location.reload();
}
