import type { Connection } from './connection.svelte';
import { randomToken } from './keys';
import type { Action, Problem } from './protocol';
import { fields, stored, type Stored } from './storage';

/** A hall's lists are sent about once a second, so they can trail the answer to a command. */
export const TRAILING_MS = 2500;

export interface Waiting<Sent extends Action = Action> {
  id: string;
  action: Sent;
}

/** Commands that outlast an outage and a reload. Each keeps its id, so it counts once. */
export class Outbox<Sent extends Action = Action> {
  /** Oldest first. */
  waiting = $state.raw<Waiting<Sent>[]>([]);
  readonly #kept: Stored<Waiting<Sent>[]>;

  /** `isSound` checks an action that was found under `name` in storage. */
  constructor(
    readonly connection: Connection,
    name: string,
    isSound: (action: Record<string, unknown>) => boolean,
    readonly answered: (action: Sent, problem: Problem | null) => void,
  ) {
    const isWaiting = (found: unknown): found is Waiting<Sent> =>
      typeof fields(found).id === 'string' && isSound(fields(fields(found).action));
    this.#kept = stored(`${name}.${connection.party}`, (found) =>
      Array.isArray(found) ? found.filter(isWaiting) : [],
    );
  }

  send(action: Sent): Promise<Problem | null> {
    const entry = { id: randomToken(8), action };
    this.#kept.write([...this.#kept.read(), entry]);
    return this.#send(entry);
  }

  /** Takes up what an earlier visit, or another tab, left unanswered. `as` may change it, or pass. */
  resend(as: (action: Sent) => Sent | undefined = (action) => action): void {
    for (const { id, action: left } of this.#kept.read()) {
      const action = as(left);
      if (action && !this.waiting.some((it) => it.id === id)) void this.#send({ id, action });
    }
  }

  async #send(entry: Waiting<Sent>): Promise<Problem | null> {
    this.waiting = [...this.waiting, entry];
    const problem = await this.connection.send(entry.action, entry.id);
    this.waiting = this.waiting.filter((it) => it !== entry);
    const others = this.#kept.read().filter(({ id }) => id !== entry.id);
    if (others.length) this.#kept.write(others);
    else this.#kept.clear();
    this.answered(entry.action, problem);
    return problem;
  }
}
