import { requireRoomForKeys } from '../../lib/backend/device/logs';
import { fields, isAllSaved } from '../../lib/storage';
import { readFile, writeFile } from './file';
import { NEWER, type Merge, type Opening, type Part } from './part';
import { choices } from './parts/choices';
import { clubs } from './parts/clubs';
import { details } from './parts/details';
import { games } from './parts/games';
import { parties } from './parts/parties';
import { people } from './parts/people';
import { record } from './parts/record';
import { rules } from './parts/rules';

/** Games come first: they are the likeliest not to fit, and the others need their ids. */
const PARTS: Record<string, Part> = {
  games,
  details,
  clubs,
  parties,
  people,
  record,
  rules,
  choices,
};

export interface Made {
  file: File;
  notes: string[];
  /** There are no games, record or rules here, as on a new or cleared phone. */
  isEmpty: boolean;
}

export async function makeBackup(): Promise<Made> {
  const notes: string[] = [];
  const contents: Record<string, unknown> = {};
  for (const [name, part] of Object.entries(PARTS)) contents[name] = await part.collect(notes);
  const kept = [contents.games, contents.parties, contents.rules, fields(contents.record).games];
  const isEmpty = !notes.length && kept.every((part) => !Object.keys(part ?? {}).length);
  return { file: writeFile(contents), notes, isEmpty };
}

/** Checks the whole file, and only then merges it. If this throws, nothing has changed. */
export async function openBackup(file: File): Promise<Opening & { whole: boolean }> {
  const contents = await readFile(file);
  if (Object.keys(contents).some((name) => !Object.keys(PARTS).includes(name))) throw NEWER;
  const merges: Merge[] = [];
  for (const [name, part] of Object.entries(PARTS)) {
    if (name in contents) merges.push(await part.check(contents[name]));
  }
  requireRoomForKeys();
  const opening: Opening = { games: new Map(), news: [], offers: [] };
  for (const merge of merges) await merge(opening);
  return { ...opening, whole: isAllSaved() };
}
