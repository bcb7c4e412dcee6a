import { ownBuild } from '../../lib/build';
import { Connection } from '../../lib/connection.svelte';
import { delayed } from '../../lib/delayed';
import { keysFor, randomToken } from '../../lib/keys';
import type { Problem, SheetChange, SheetView, View } from '../../lib/protocol';
import type { Stored } from '../../lib/storage';
import { withPending, type Pending } from '../../features/real-dice/pending';
import { outboxOf, snapshotOf, type Snapshot } from './saved';

const TAPS: SheetChange['type'][] = ['tap', 'add', 'undo'];

/** Whether another round has begun since this sheet's. One whose start was taken back is just gone. */
function hasMovedOn({ room, sheet }: View, { round }: SheetView): boolean {
  if (round === sheet?.round) return false;
  return round === null ? room.phase === 'playing' : room.played > round;
}

/** One table's score on this device: the server's sheet, and whatever it has not heard yet. */
export class Scorekeeper {
  readonly connection: Connection;
  view = $state.raw<View | null>(null);
  /** Oldest first. */
  pending = $state.raw<Pending[]>([]);
  /** A round the room left while this device still scored it. It shows until someone presses on. */
  unfinished = $state.raw<SheetView | null>(null);
  onPaper = $state(false);
  /** How many taps reached the `unfinished` round after the room had left it. */
  late = $state(0);
  /** Why an entry did not count. */
  refusal = $state.raw<Problem | null>(null);

  readonly sheet = $derived(
    this.view?.sheet ? withPending(this.view.sheet, this.pending, this.view.me.author ?? '') : null,
  );

  readonly #outbox: Stored<Pending[]>;
  readonly #snapshot: Stored<Snapshot | null>;

  constructor(party: string, tableToken: string | undefined) {
    this.connection = new Connection(party, { ...keysFor(party), tableToken }, ['seating']);
    this.#outbox = outboxOf(party);
    this.#snapshot = snapshotOf(party, tableToken);
    const saved = this.#snapshot.read();
    if (!saved) return;
    this.unfinished = saved.unfinished;
    this.onPaper = saved.onPaper;
    this.show(saved.view);
  }

  show(view: View): void {
    const before = this.sheet;
    const first = !this.view;
    this.view = view;
    if (first) this.resend();
    if (before?.winner === null && hasMovedOn(view, before))
      [this.unfinished, this.late] = [before, 0];
    // The start of the round that the room had moved on to was taken back.
    else if (this.unfinished && !hasMovedOn(view, this.unfinished)) this.unfinished = null;
  }

  /** Takes up what an earlier visit, or another tab, left unanswered. */
  resend(): void {
    for (const waiting of this.#outbox.read()) {
      const known = this.pending.some(({ id }) => id === waiting.id);
      if (known || waiting.action.table !== this.view?.me.keeps) continue;
      void this.#send({ ...waiting, action: delayed(waiting.action) });
    }
  }

  /** Changes the sheet that was on screen, whichever round the room has got to since. */
  enter({ round, table }: SheetView, change: SheetChange): void {
    const buncos_heard = this.view?.room.bunco?.count ?? 0;
    const action = { type: 'score', round, table, change, buncos_heard } as const;
    const entry: Pending = { id: randomToken(8), action };
    this.refusal = null;
    this.#outbox.write([...this.#outbox.read(), entry]);
    void this.#send(entry);
  }

  save(): void {
    const { view, unfinished, onPaper } = this;
    if (this.connection.farewell) this.#snapshot.clear();
    else if (view) this.#snapshot.write({ build: ownBuild(), view, unfinished, onPaper });
  }

  async #send(entry: Pending): Promise<void> {
    this.pending = [...this.pending, entry];
    const problem = await this.connection.send(entry.action, entry.id);
    this.pending = this.pending.filter((it) => it !== entry);
    const others = this.#outbox.read().filter(({ id }) => id !== entry.id);
    if (others.length) this.#outbox.write(others);
    else this.#outbox.clear();

    const { round, change } = entry.action;
    if (round === null && problem) return;
    if (problem) this.refusal = problem;
    else if (round === this.unfinished?.round && TAPS.includes(change.type)) this.late += 1;
  }
}
