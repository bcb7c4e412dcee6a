import type { GuestDetails, GuestList, LeftOutCode, ListedGuest } from '../../../lib/protocol';
import { plain } from '../../../lib/words';
import { filledIn } from '../details';

/** What the host changed of one entry. It is laid over each new reading of her list. */
export interface Edit {
  name?: string;
  details?: GuestDetails;
  paid?: boolean;
  wanted?: boolean;
  /** Why she left it out. */
  reason?: string;
  /** It is not in her list: she added it, or split it from the entry `after`. */
  own?: { after?: string };
}

export type Edits = Record<string, Edit>;

/** One row of the preview: a guest, or something that was left out. */
export interface Entry {
  id: string;
  name: string;
  details: GuestDetails;
  paid?: boolean;
  payment?: string;
  wanted: boolean;
  reason?: string;
  doubt?: string;
  /** The line of her list that it came from. */
  text?: string;
  /** What it was before she touched it. A stray is an edit to a name that is no longer read. */
  origin: 'guest' | 'left_out' | 'not_a_name' | 'own' | 'stray';
  /** The entry that it was split from. */
  after?: string;
  /** It was left out only for want of a usable name. */
  lacksName?: boolean;
  /** Tickets on its line that no name goes with. */
  spareTickets?: number;
}

const NOT_NAMES: LeftOutCode[] = ['heading', 'column_headings', 'total', 'not_a_name'];
const LACK_NAMES: LeftOutCode[] = [...NOT_NAMES, 'no_name', 'too_long'];

/** An id is a name and its turn among its namesakes, so it outlasts a change to other lines. */
export function entriesIn({ lines, sheet }: GuestList): Entry[] {
  const turns = new Map<string, number>();
  const coming = new Set<string>();
  return lines.flatMap(({ text, guests, left_out, doubt }) => {
    for (const { name } of guests) coming.add(plain(name));
    // She may be a second Ann, so she stays in until the host answers the row's own question.
    const repeats = left_out.filter(
      ({ code, guest }) => code === 'repeated' && coming.has(plain(guest.name)),
    );
    const entry = (guest: ListedGuest, origin: Entry['origin'], reason?: string): Entry => {
      const name = guest.name || text;
      const turn = (turns.get(name) ?? 0) + 1;
      turns.set(name, turn);
      const wanted = origin === 'guest';
      return {
        ...guest,
        id: `${turn} ${name}`,
        text,
        doubt: doubt && guests.length + left_out.length > repeats.length ? doubt : undefined,
        origin,
        wanted,
        reason,
      };
    };
    const kept = [...guests, ...repeats.map(({ guest }) => guest)];
    return [
      ...kept.map((guest) => ({
        ...entry(guest, 'guest'),
        // A sheet's count already leaves out the row's other guests.
        spareTickets: Math.max(0, (guest.details.tickets ?? 0) - (sheet ? 1 : kept.length)),
      })),
      ...left_out
        .filter((it) => !repeats.includes(it))
        .map(({ guest, code, reason }) => ({
          ...entry(guest, NOT_NAMES.includes(code) ? 'not_a_name' : 'left_out', reason),
          lacksName: LACK_NAMES.includes(code),
        })),
    ];
  });
}

function edited(entry: Entry, edit?: Edit): Entry {
  return edit ? { ...entry, ...edit, details: { ...entry.details, ...edit.details } } : entry;
}

/** Her list as she has corrected it. Nothing that she typed is dropped. */
export function withEdits(read: Entry[], edits: Edits): Entry[] {
  const unplaced = new Map(Object.entries(edits));
  const splitFrom = new Map<string, string[]>();
  for (const [id, { own }] of unplaced) {
    if (own?.after) splitFrom.set(own.after, [...(splitFrom.get(own.after) ?? []), id]);
  }
  const all: Entry[] = [];
  const own = (id: string, after?: string): Entry => ({
    id,
    name: '',
    details: {},
    wanted: true,
    origin: 'own',
    after,
  });
  function place(entry: Entry): void {
    all.push(edited(entry, unplaced.get(entry.id)));
    unplaced.delete(entry.id);
    for (const id of splitFrom.get(entry.id) ?? []) if (unplaced.has(id)) place(own(id, entry.id));
  }
  read.forEach(place);
  for (const [id, edit] of unplaced) {
    if (edit.own && !edit.own.after) place(own(id));
    else if (edit.name || edit.details) {
      const name = id.slice(id.indexOf(' ') + 1);
      const doubt = 'You changed this one, and your list now reads differently.';
      const reason = 'Check the box to keep it';
      all.push(
        edited(
          { id, name, details: {}, wanted: false, origin: 'stray', text: name, doubt, reason },
          edit,
        ),
      );
    }
  }
  return all;
}

/** Giving a name to a line that lacked one means that she wants that guest. */
export const renamed = ({ lacksName }: Entry, name: string): Edit =>
  lacksName ? { name, wanted: name.trim() !== '' } : { name };

/** What `first` gains from being the same guest as `second`. Both phones and emails are kept. */
export function merged(first: Entry, second: Entry): Edit {
  const details = { ...(filledIn(first.details, second.details) ?? first.details) };
  for (const key of ['phone', 'email'] as const) {
    const [one, other] = [first.details[key], second.details[key]];
    if (one && other && !plain(one).includes(plain(other))) details[key] = `${one}, ${other}`;
  }
  const gains = Object.keys(details).length > 0;
  return { ...(gains && { details }), ...(second.paid && { paid: true }) };
}

/** The entry after this one in her list, if it could be the rest of the name. */
export function joinable(entries: Entry[], entry: Entry): Entry | undefined {
  const next = entries
    .slice(entries.indexOf(entry) + 1)
    .find(({ wanted, origin }) => wanted || origin !== 'guest');
  const isOnItsLine = next?.origin === 'not_a_name' && next.text === entry.text;
  return next?.wanted || isOnItsLine ? next : undefined;
}

/** Each way to cut a name in two, without any "and" or comma at the cut. */
export function splits(name: string): [string, string][] {
  const words = name.split(/[\s,;/&+]+/).filter(Boolean);
  const cuts = words.slice(1).map((_, i): [string, string] => [
    words.slice(0, i + 1).join(' '),
    words
      .slice(i + 1)
      .join(' ')
      .replace(/^and /i, ''),
  ]);
  return cuts.filter(([first]) => !/ and$/i.test(first));
}
