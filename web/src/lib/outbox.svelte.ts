import type { Connection } from './connection.svelte';
import { randomToken } from './keys';
import type { Action, Problem } from './protocol';
import { fields, stored, type Stored } from './storage';
import { tableName } from './words';

/** A hall's lists are sent about once a second, so they can trail the answer to a command. */
export const TRAILING_MS = 2500;

interface Waiting {
  id: string;
  action: Action;
}

const isWaiting = (found: unknown): found is Waiting =>
  typeof fields(found).id === 'string' && typeof fields(fields(found).action).type === 'string';

/** Commands that outlast an outage and a reload. Each keeps its id, so it counts once. */
export class Outbox {
  waiting = $state.raw<Waiting[]>([]);
  /** They may come long after the tap, so they stay until they are read. */
  refusals = $state.raw<string[]>([]);
  readonly #kept: Stored<Waiting[]>;

  constructor(readonly connection: Connection) {
    this.#kept = stored(`volunteer-outbox.${connection.party}`, (found) =>
      Array.isArray(found) ? found.filter(isWaiting) : [],
    );
    for (const entry of this.#kept.read()) void this.#send(entry);
  }

  send(action: Action): Promise<Problem | null> {
    const entry = { id: randomToken(8), action };
    this.#kept.write([...this.#kept.read(), entry]);
    return this.#send(entry);
  }

  async #send(entry: Waiting): Promise<Problem | null> {
    this.waiting = [...this.waiting, entry];
    const problem = await this.connection.send(entry.action, entry.id);
    this.waiting = this.waiting.filter((it) => it !== entry);
    const others = this.#kept.read().filter(({ id }) => id !== entry.id);
    if (others.length) this.#kept.write(others);
    else this.#kept.clear();
    const where = entry.action.type === 'score' ? `${tableName(entry.action.table)}: ` : '';
    if (problem) this.refusals = [...this.refusals, where + problem.message];
    return problem;
  }
}
