import type { Connection } from '../../lib/connection.svelte';
import type { PrizeView, Results, Room, Show } from '../../lib/protocol';
import { firstPlace } from './wording';

/** A paused ceremony has no deadline, and a roll-off may take this long. */
const UNHURRIED_MS = 30_000;

/** What is being announced, in the shape of a prize. At the opening there is nothing. */
export function onStage(results: Results, { honor, prizes }: Show): PrizeView | undefined {
  if (!honor) return prizes[0];
  const first = firstPlace(results);
  const who = results.final_winner;
  if (honor === 'champion' && who) {
    const winners = [{ who, cents: 0 }];
    return { ...first, title: 'Tonight’s champion', reason: null, winners, roll_off: null };
  }
  return {
    ...first,
    reason: first.reason ?? prizes[0]?.reason ?? null,
    roll_off: first.roll_off ?? prizes.find(({ roll_off }) => roll_off)?.roll_off ?? null,
  };
}

export function progress({ show }: Results): string {
  if (!show?.step) return 'The results are in';
  return `Prize ${show.step} of ${show.steps}`;
}

export function timeLeft(connection: Connection, { deadline }: Room): number {
  return deadline === null ? UNHURRIED_MS : deadline - connection.now();
}
