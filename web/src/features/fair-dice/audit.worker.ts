/** A hall's record has over 100,000 rolls, so it is read and checked off the page's thread. */
import type { SeenRolls } from '../../lib/seen-dice.svelte';
import { audit, type Audit, type NightRecord } from './audit';

export interface Question {
  file: Blob;
  seen: SeenRolls['rolls'];
}

/** `trouble` says why nothing could be checked. */
export type Answer = Audit | { trouble: string };

async function answer({ file, seen }: Question): Promise<Answer> {
  try {
    const record = JSON.parse(await file.text()) as NightRecord;
    if (!record.dice) return { trouble: 'This night’s record has no secret number to check.' };
    return audit(record, record.dice, seen);
  } catch {
    return { trouble: 'This night’s record is damaged, so its dice cannot be confirmed.' };
  }
}

onmessage = async ({ data }: MessageEvent<Question>): Promise<void> =>
  postMessage(await answer(data));
