import { problemOf } from '../../lib/backend';
import type { Placed } from '../../lib/backend/device/logs';

/** One kind of stored thing. To back up another, write one of these and list it in `backup.ts`. */
export interface Part {
  /** What goes in the file, as JSON, if anything does. Anything she should know of it goes in `notes`. */
  collect(notes: string[]): unknown;
  /** Checks what a file holds, and throws if it will not do. Only the result may write. */
  check(found: unknown): Merge | Promise<Merge>;
}

/** Adds to what is here. Doing it again must change nothing. */
export type Merge = (opening: Opening) => void | Promise<void>;

export interface Opening {
  /** Where each of the file's games went, by its id in the file. */
  games: Map<string, Placed>;
  /** What changed, in sentences. */
  news: string[];
  /** Where the file differs from what is here, which stays unless she says otherwise. */
  offers: { text: string; button: string; done: string; accept(): void }[];
}

/** Its message is fit to show. */
export class Refusal extends Error {}

export const DAMAGED = new Refusal(
  'This backup is damaged, or only part of it arrived. Try another copy, or save a new one.',
);

export const NEWER = new Refusal(
  'This backup is from a newer Bunco. Close Bunco and open it again with a signal, so that it can update.',
);

export function listIn(found: unknown): unknown[] {
  if (!Array.isArray(found)) throw DAMAGED;
  return found;
}

export function messageOf(error: unknown): string {
  return error instanceof Refusal ? error.message : problemOf(error).message;
}
