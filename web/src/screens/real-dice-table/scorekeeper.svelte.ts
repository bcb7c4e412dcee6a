import { ownBuild } from '../../lib/build';
import { Connection } from '../../lib/connection.svelte';
import { delayed } from '../../lib/delayed';
import { keysFor } from '../../lib/keys';
import { Outbox } from '../../lib/outbox.svelte';
import type { Problem, SheetChange, SheetView, View } from '../../lib/protocol';
import { fields, type Stored } from '../../lib/storage';
import { withPending, type Pending } from '../../features/real-dice/pending';
import { snapshotOf, type Snapshot } from './saved';

const TAPS: SheetChange['type'][] = ['tap', 'add', 'undo'];
const CHANGES = [...TAPS, 'pair', 'report', 'reopen'];

type Score = Pending['action'];

const isScore = ({ type, table, change }: Record<string, unknown>): boolean =>
  type === 'score' && typeof table === 'number' && CHANGES.includes(String(fields(change).type));

/** Whether another round has begun since this sheet's. One whose start was taken back is just gone. */
function hasMovedOn({ room, sheet }: View, { round }: SheetView): boolean {
  if (round === sheet?.round) return false;
  return round === null ? room.phase === 'playing' : room.played > round;
}

/** One table's score on this device: the server's sheet, and whatever it has not heard yet. */
export class Scorekeeper {
  readonly connection: Connection;
  view = $state.raw<View | null>(null);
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

  /** Kept for the whole party, so that nothing is stranded when a table gets a new sign. */
  readonly #outbox: Outbox<Score>;
  readonly #snapshot: Stored<Snapshot | null>;

  constructor(party: string, tableToken: string | undefined) {
    this.connection = new Connection(party, { ...keysFor(party), tableToken }, ['seating']);
    this.#outbox = new Outbox(this.connection, 'outbox', isScore, (...answer) =>
      this.#answered(...answer),
    );
    this.#snapshot = snapshotOf(party, tableToken);
    const saved = this.#snapshot.read();
    if (!saved) return;
    this.unfinished = saved.unfinished;
    this.onPaper = saved.onPaper;
    this.show(saved.view);
  }

  /** Oldest first. */
  get pending(): Pending[] {
    return this.#outbox.waiting;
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

  resend(): void {
    this.#outbox.resend((action) =>
      action.table === this.view?.me.keeps ? delayed(action) : undefined,
    );
  }

  /** Changes the sheet that was on screen, whichever round the room has got to since. */
  enter({ round, table }: SheetView, change: SheetChange): void {
    const buncos_heard = this.view?.room.bunco?.count ?? 0;
    this.refusal = null;
    void this.#outbox.send({ type: 'score', round, table, change, buncos_heard });
  }

  save(): void {
    const { view, unfinished, onPaper } = this;
    if (this.connection.farewell) this.#snapshot.clear();
    else if (view) this.#snapshot.write({ build: ownBuild(), view, unfinished, onPaper });
  }

  #answered({ round, change }: Score, problem: Problem | null): void {
    if (round === null && problem) return;
    if (problem) this.refusal = problem;
    else if (round === this.unfinished?.round && TAPS.includes(change.type)) this.late += 1;
  }
}
