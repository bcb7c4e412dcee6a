import type { Connection } from '../../lib/connection.svelte';
import { Outbox } from '../../lib/outbox.svelte';
import { tableName } from '../../lib/words';

/** What the door and the scorers send. */
export class VolunteerOutbox extends Outbox {
  /** They may come long after the tap, so they stay until they are read. */
  refusals = $state.raw<string[]>([]);

  constructor(connection: Connection) {
    super(
      connection,
      'volunteer-outbox',
      ({ type }) => typeof type === 'string',
      (action, problem) => {
        const where = action.type === 'score' ? `${tableName(action.table)}: ` : '';
        if (problem) this.refusals = [...this.refusals, where + problem.message];
      },
    );
    this.resend();
  }
}
