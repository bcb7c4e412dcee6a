/** The server's method of making dice, written again so that a browser need not trust it. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** What a finished night reveals, all in hex. */
export interface Proof {
  commitment: string;
  seed: string;
  entropy: string[];
}

/** Bytes from here up would favor the low faces. */
const FAIR_BYTES = 252;

export function commitmentOf(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** All of one night's luck. Dice are written like "1-4-1". */
export class SeededDice {
  readonly #key: Uint8Array;

  constructor({ seed, entropy }: Proof) {
    this.#key = sha256(hexToBytes(seed + entropy.join('')));
  }

  /** `place` is "ROUND TABLE TURN", each from 0. A final's has no round. */
  roll(place: string, kind: 'roll' | 'final' = 'roll'): string {
    const faces: number[] = [];
    for (let hash = this.#hash(`${kind} ${place}`); ; hash = sha256(hash)) {
      for (const byte of hash) {
        if (byte < FAIR_BYTES && faces.push((byte % 6) + 1) === 3) return faces.join('-');
      }
    }
  }

  prizes(): Stream {
    return new Stream(this.#hash('prizes'));
  }

  #hash(occasion: string): Uint8Array {
    return sha256(concatBytes(this.#key, utf8ToBytes(occasion)));
  }
}

/** The luck of the final roll-offs and draws, which take from it in turn. */
export class Stream {
  #taken = 0n;

  constructor(readonly seed: Uint8Array) {}

  pick(among: number): number {
    const count = BigInt(among);
    const limit = (0xffff_ffff_ffff_ffffn / count) * count;
    for (;;) {
      const counter = new Uint8Array(8);
      new DataView(counter.buffer).setBigUint64(0, this.#taken++);
      const number = BigInt(
        `0x${bytesToHex(sha256(concatBytes(this.seed, counter))).slice(0, 16)}`,
      );
      if (number < limit) return Number(number % count);
    }
  }

  roll(): string {
    return Array.from({ length: 3 }, () => this.pick(6) + 1).join('-');
  }

  shuffled(players: readonly number[]): number[] {
    const order = [...players];
    for (let i = order.length - 1; i > 0; i--) {
      const j = this.pick(i + 1);
      [order[i], order[j]] = [order[j] ?? 0, order[i] ?? 0];
    }
    return order;
  }
}
