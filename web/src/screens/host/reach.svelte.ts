import { api, problemOf } from '../../lib/api';
import type { ServerInfo } from '../../lib/protocol';

/** Who can open this server's links, and what those links start with. */
export class Reach {
  info = $state.raw<ServerInfo>();
  error = $state('');

  constructor() {
    void this.refresh();
  }

  refresh(): Promise<void> {
    return this.#learn(api('/server'));
  }

  openToWifi(): Promise<void> {
    return this.#learn(api('/server/lan', { method: 'POST' }));
  }

  async #learn(answer: Promise<ServerInfo>): Promise<void> {
    try {
      this.info = await answer;
      this.error = '';
    } catch (error) {
      this.error = problemOf(error).message;
    }
  }
}
