import type { Roster } from '../../../lib/protocol';

export interface Line {
  name: string;
  wanted: boolean;
  /** Why it began unticked. */
  reason?: string;
}

/** A guest list on its way in: what was typed, how it was read, and her corrections. */
export class GuestListDraft {
  typed = $state('');
  guestList = $state.raw<Roster>();
  lines = $state<Line[]>([]);
  /** The party's names that `lines` has been checked against. */
  #seen: string[] = [];

  preview(guestList: Roster, existing: string[]): void {
    const leftOut = guestList.left_out.flatMap(({ name, reason }) =>
      name === null ? [] : { name, wanted: false, reason },
    );
    this.guestList = guestList;
    this.lines = [...leftOut, ...guestList.names.map((name) => ({ name, wanted: true }))];
    this.#seen = [];
    this.untick(existing);
  }

  /** Each guest newly on the party's list accounts for one line, so a second Ann is still new. */
  untick(existing: string[]): void {
    const listed = existing.map((name) => name.toLowerCase());
    const take = (name: string): boolean => {
      const at = listed.indexOf(name.trim().toLowerCase());
      return at >= 0 && listed.splice(at, 1).length > 0;
    };
    this.#seen.forEach(take);
    this.#seen = existing;
    for (const line of this.lines) {
      if (!line.wanted || !take(line.name)) continue;
      line.wanted = false;
      line.reason = 'already on your list';
    }
  }
}

/** It outlives its dialog. It is never stored, since a pasted list may hold addresses. */
const drafts: Record<string, GuestListDraft> = {};

export function draftFor(party: string): GuestListDraft {
  return (drafts[party] ??= new GuestListDraft());
}
