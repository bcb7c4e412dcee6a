import type { Connection } from '../../lib/connection.svelte';
import type { PrizeView, Results, Room } from '../../lib/protocol';
import { firstPlace } from './wording';

/** A paused ceremony has no deadline, and a roll-off may take this long. */
const UNHURRIED_MS = 30_000;

/** The prize being given now. First place comes before the rest. */
export function currentPrize(results: Results): PrizeView {
  return results.prizes[results.prizes.length - 1] ?? firstPlace(results);
}

export function progress({ prizes, prize_count }: Results): string {
  return prizes.length ? `Prize ${prizes.length} of ${prize_count}` : 'The results are in';
}

export function timeLeft(connection: Connection, { deadline }: Room): number {
  return deadline === null ? UNHURRIED_MS : deadline - connection.now();
}
