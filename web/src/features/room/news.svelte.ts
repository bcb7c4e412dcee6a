import type { BellBy, BuncoNews, Room } from '../../lib/protocol';
import { play } from '../../lib/sound';

const BELL_MS = 1800;
const BUNCO_MS = 3000;
/** How long a finished round's scores stay up before the next seats replace them. */
const LINGER_MS = 5000;

/** A value that goes away by itself. */
class Flash<T> {
  value = $state.raw<T | null>(null);
  #timer: number | undefined;

  show(value: T | null, ms = 0): void {
    clearTimeout(this.#timer);
    this.value = value;
    if (value) this.#timer = window.setTimeout(() => (this.value = null), ms);
  }
}

/** What has just happened in the room. What happened before the page opened is not news. */
export class News {
  readonly bell = new Flash<BellBy | 'start'>();
  readonly bunco = new Flash<BuncoNews>();
  readonly lingering = new Flash<true>();
  #before: Room | undefined;

  hear(room: Room): void {
    const before = this.#before ?? room;
    this.#before = room;
    const playing = room.phase === 'playing';
    const sameRound = before.phase === 'playing' && before.round === room.round;

    if (room.bunco && room.bunco.count > (before.bunco?.count ?? 0)) {
      if (!this.bunco.value) play('bunco');
      this.bunco.show(room.bunco, BUNCO_MS);
    }
    // A start that is taken back shows the round before it again, with its old bell.
    const unstarted = before.phase !== 'between' && !playing && room.played === before.played;
    if (room.bell && !unstarted && !(before.bell && before.round === room.round))
      this.#ring(room.bell);
    else if (playing && !sameRound && room.played >= before.played) this.#ring('start');

    if (room.phase !== 'between') this.lingering.show(null);
    else if (before.phase === 'playing' && !unstarted) this.lingering.show(true, LINGER_MS);
  }

  #ring(by: BellBy | 'start'): void {
    this.bell.show(by, BELL_MS);
    play('bell');
  }
}
