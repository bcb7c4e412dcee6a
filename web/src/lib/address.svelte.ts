import { backend, HAS_SERVER, isOnDevice, problemOf } from './backend';
import type { ServerInfo } from './protocol';
import { keepTrying } from './retry';
import { toast } from './toast.svelte';

/** The host may let phones in at any moment, from another window, and a tunnel may close. */
const RECHECK_MS = 4000;

/** Where other people reach this server. Make one while a component is being set up. */
export class ServerAddress {
  info = $state.raw<ServerInfo | null>(null);

  /** For a `party` on this device there is no such place, and `info` stays null. */
  constructor(party = '') {
    if (!HAS_SERVER || isOnDevice(party)) return;
    $effect(() => {
      if (this.info && !this.info.laptop) return;
      let stop: (() => void) | undefined;
      const ask = (): void => {
        stop = keepTrying(
          () => backend.reach(),
          (info) => (this.info = info),
        );
      };
      const timer = setTimeout(ask, this.info ? RECHECK_MS : 0);
      return () => {
        clearTimeout(timer);
        stop?.();
      };
    });
  }

  async change(ask: () => Promise<ServerInfo>): Promise<void> {
    try {
      this.info = await ask();
    } catch (error) {
      toast(problemOf(error).message);
    }
  }
}
