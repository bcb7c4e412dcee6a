/** A hall's record has over 100,000 rolls, so it is fetched, read and checked off the page's thread. */
import { ApiError } from '../../lib/backend';
import type { SeenRolls } from '../../lib/seen-dice.svelte';
import { audit, type Audit, type NightRecord } from './audit';

export interface Question {
  resultsKey: string;
  seen: SeenRolls['rolls'];
}

/** `trouble` says why nothing could be checked. */
export type Answer = Audit | { trouble: string };

async function answer({ resultsKey, seen }: Question): Promise<Answer> {
  try {
    const record = await api<NightRecord>(`/results/${resultsKey}/record.json`, { patient: true });
    if (!record.dice) return { trouble: 'This night’s record has no secret number to check.' };
    return audit(record, record.dice, seen);
  } catch (error) {
    const damaged = 'This night’s record is damaged, so its dice cannot be confirmed.';
    return { trouble: error instanceof ApiError ? error.message : damaged };
  }
}

onmessage = async ({ data }: MessageEvent<Question>): Promise<void> =>
  postMessage(await answer(data));
