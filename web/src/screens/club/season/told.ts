import type { Totals } from '../../../lib/club-protocol';
import { count } from '../../../lib/words';
import type { Club } from '../club.svelte';

/** "9 wins, 2 Buncos, $20". */
export function told(club: Club, { wins, buncos, winnings }: Totals): string {
  const parts = [count(wins, 'win'), count(buncos, 'Bunco'), winnings && club.money(winnings)];
  return parts.filter(Boolean).join(', ');
}
