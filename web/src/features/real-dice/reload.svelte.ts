import type { Connection } from '../../lib/connection.svelte';
import { leaveWayBack, prepareForOffline } from './offline';

/** Whether a page would come back from a reload with no network. Make one as it is set up. */
export class Reload {
  works = $state(Boolean(navigator.serviceWorker?.controller));

  constructor(readonly connection: Connection) {
    $effect(() => {
      if (connection.online) void prepareForOffline().then((works) => (this.works ||= works));
    });
    $effect(() => {
      if (this.#wouldFail) leaveWayBack();
    });
  }

  get #wouldFail(): boolean {
    return this.connection.down && !this.works;
  }

  /** For the window's `beforeunload`. */
  readonly warn = (event: BeforeUnloadEvent): void => {
    if (this.#wouldFail) event.preventDefault();
  };
}
