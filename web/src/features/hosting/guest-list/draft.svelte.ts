/* eslint-disable svelte/prefer-svelte-reactivity -- each collection is replaced, never changed */
import { backend, problemOf } from '../../../lib/backend';
import { randomToken } from '../../../lib/keys';
import type { GuestList, ListOptions } from '../../../lib/protocol';
import { fields } from '../../../lib/storage';
import type { Listed } from './destination';
import { entriesIn, merged, withEdits, type Edit, type Edits, type Entry } from './entries';
import { forgetList, keep, kept } from './kept';
import { checkMore, judge, needsAnswer, numberer, type Checks } from './verdicts';

export type Section = 'check' | 'left_out' | 'listed' | 'guest' | 'not_a_name' | 'own';

interface Progress {
  /** What she is previewing, if anything. */
  source?: 'typed' | 'file';
  options?: ListOptions;
  edits?: Edits;
}

/** A byte to a character, which storage can hold. */
async function asText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

const asFile = (text: string): File =>
  new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], 'Your list');

/** A guest list on its way in: what she gave, how it was read, and her corrections. */
export class Draft {
  readonly #party: string;
  readonly #people: () => Listed[];
  #source: string | File | undefined;
  #reads = 0;
  #typed = $state('');
  #progress = $state.raw<Progress>({});
  #checks = $state.raw<Checks>(new Map());
  /** Set only now and then, so that a row never moves while she is typing in it. */
  #sections = $state.raw(new Map<string, Section>());

  list = $state.raw<GuestList>();
  /** Her latest choices, even if the list cannot be read that way. */
  options = $state.raw<ListOptions>({});
  busy = $state(false);
  error = $state('');

  readonly #read = $derived(this.list ? entriesIn(this.list) : []);
  readonly entries = $derived(withEdits(this.#read, this.#progress.edits ?? {}));
  readonly verdicts = $derived.by(() => judge(this.entries, this.#people(), this.#checks));

  constructor(party: string, people: () => Listed[]) {
    this.#party = party;
    this.#people = people;
    this.#typed = String(kept(party, 'typed') ?? '');
    this.#progress = fields(kept(party, 'progress'));
    const { source, options } = this.#progress;
    const text = source && kept(party, source);
    if (typeof text === 'string') void this.read(source === 'file' ? asFile(text) : text, options);
  }

  get typed(): string {
    return this.#typed;
  }

  set typed(text: string) {
    keep(this.#party, 'typed', (this.#typed = text));
    this.#note({ options: undefined });
  }

  #note(changes: Progress): void {
    this.#progress = { ...this.#progress, ...changes };
    keep(this.#party, 'progress', this.#progress);
  }

  /** With no `options`, text that she has not changed is read as it was last time. */
  async read(source: string | File, options?: ListOptions): Promise<void> {
    const turn = ++this.#reads;
    const isFile = source instanceof File;
    this.options =
      options ?? (isFile || kept(this.#party, 'file') ? {} : (this.#progress.options ?? {}));
    [this.busy, this.error] = [true, ''];
    try {
      const list = await backend.readGuestList(source, this.options);
      await this.check(withEdits(entriesIn(list), this.#progress.edits ?? {}));
      if (turn !== this.#reads) return;
      if (source !== this.#source) {
        const text = isFile ? await asText(source) : undefined;
        keep(this.#party, 'file', text);
        // A file on disk cannot be read again once it has changed.
        this.#source = text === undefined ? source : asFile(text);
      }
      this.list = list;
      this.#note({ source: isFile ? 'file' : 'typed', options: this.options });
      this.#arrange();
    } catch (problem) {
      if (turn !== this.#reads) return;
      const file = isFile && !this.list ? `${source.name} was not used. ` : '';
      this.error = file + problemOf(problem).message;
    }
    this.busy = false;
  }

  async choose(options: ListOptions): Promise<void> {
    if (this.#source !== undefined) await this.read(this.#source, options);
  }

  /** Has the game look at each name that it has not seen, the party's own too. */
  async check(entries = this.entries): Promise<void> {
    const guests = [
      ...entries.filter(({ wanted }) => wanted),
      ...this.#people().map(({ name }) => ({ name })),
    ];
    const more = await checkMore(this.#checks, guests);
    if (more.size) this.#checks = new Map([...this.#checks, ...more]);
  }

  #arrange(): void {
    const sections = new Map<string, Section>();
    for (const { id, origin, doubt, after } of this.entries) {
      const verdict = this.verdicts.get(id);
      if (origin === 'stray' || doubt || needsAnswer(verdict)) sections.set(id, 'check');
      else if (verdict?.is === 'listed') sections.set(id, 'listed');
      else sections.set(id, sections.get(after ?? '') ?? origin);
    }
    this.#sections = sections;
  }

  sectionOf({ id, after }: Entry): Section {
    const from = after && this.entries.find((entry) => entry.id === after);
    return this.#sections.get(id) ?? (from ? this.sectionOf(from) : 'own');
  }

  /** Brings up the entries that must be settled before adding, and counts them. */
  async questions(): Promise<number> {
    await this.check();
    const { length } = [...this.verdicts.values()].filter(needsAnswer);
    if (length) this.#arrange();
    return length;
  }

  edit(...changes: [id: string, edit: Edit][]): void {
    const edits = { ...this.#progress.edits };
    for (const [id, edit] of changes) {
      const details = edit.details && { details: { ...edits[id]?.details, ...edit.details } };
      edits[id] = { ...edits[id], ...edit, ...details };
    }
    this.#note({ edits });
  }

  add(name = '', after?: string): string {
    const id = `own ${randomToken(4)}`;
    this.edit([id, { name, own: { after } }]);
    return id;
  }

  drop(id: string): void {
    const others = Object.entries(this.#progress.edits ?? {}).filter(([other]) => other !== id);
    this.#note({ edits: Object.fromEntries(others) });
  }

  split({ id }: Entry, [first, second]: [string, string]): void {
    this.edit([id, { name: first, wanted: true }]);
    this.add(second, id);
  }

  join(entry: Entry, next: Entry): void {
    const name = `${entry.name} ${next.name}`;
    this.edit(
      [entry.id, { ...merged(entry, next), name, wanted: true }],
      [next.id, { wanted: false, reason: `Joined to make ${name}` }],
    );
  }

  /** Each repeat is left out, and what is known of her goes to the first. */
  samePerson(repeats: Entry[]): void {
    const firsts = new Map<string, Entry>();
    const changes = repeats.flatMap((entry): [string, Edit][] => {
      const verdict = this.verdicts.get(entry.id);
      if (verdict?.is !== 'repeat') return [];
      const first = firsts.get(verdict.first.id) ?? verdict.first;
      const both = merged(first, entry);
      firsts.set(first.id, { ...first, ...both });
      return [
        [first.id, both],
        [entry.id, { wanted: false, reason: 'The same person, counted once' }],
      ];
    });
    this.edit(...changes);
  }

  /** Gives each a number, which she sees and can change to a last name. */
  someoneElse(namesakes: Entry[]): void {
    const numbered = numberer(this.#checks);
    const changes = namesakes.flatMap(({ id }): [string, Edit][] => {
      const verdict = this.verdicts.get(id);
      return verdict ? [[id, { name: numbered(verdict) }]] : [];
    });
    this.edit(...changes);
  }

  back(): void {
    this.#reads += 1;
    [this.list, this.error, this.busy] = [undefined, '', false];
    this.#note({ source: undefined });
  }

  clear(): void {
    this.back();
    [this.#typed, this.#progress, this.#source] = ['', {}, undefined];
    forgetList(this.#party);
  }

  get isFile(): boolean {
    return this.#progress.source === 'file';
  }

  get isBegun(): boolean {
    return Boolean(this.#typed || this.#progress.edits);
  }
}
