import type { Person } from '../../../lib/protocol';
import type { Entry } from './entries';
import type { Verdict } from './verdicts';

export type Listed = Pick<Person, 'name' | 'guest'>;

/** What a list is being added to: a party, or a club. */
export interface Destination {
  id: string;
  /** What one and several of its people are called. */
  noun: [string, string];
  /** Of the box that the names go in. */
  label: string;
  listed: Listed[];
  marksPaid: boolean;
  /** `add` is waiting for a connection. */
  down: boolean;
  add(entries: Entry[], verdicts: Map<string, Verdict>): Promise<void>;
}
