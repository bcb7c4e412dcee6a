import { ownName } from '../../lib/own-name';
import type { View, Who } from '../../lib/protocol';
import { fields, stored } from '../../lib/storage';
import { PICTURES, PORTRAITS, ROBOT, type Layer, type Picture } from './drawings';

/** Someone who plays on this device. */
export interface Person {
  name: string;
  picture: Picture;
  /** She is in the next game played together. */
  playing: boolean;
  /** Her last few other names. A game keeps the names that it began with. */
  formerly?: string[];
}

export const ALL_PICTURES = Object.keys(PICTURES) as Picture[];

/** More than any family that passes one phone around. */
export const REMEMBERED = 40;

const FORMER_NAMES = 5;

/** As a game compares them: in any case, and with any apostrophe. */
export function isSameName(a: string, b: string): boolean {
  const folded = (name: string): string => name.toLowerCase().replace(/[’‘ʼ]/g, "'");
  return folded(a) === folded(b);
}

/** The sound ones, and of namesakes the first. */
export function revivePeople(found: unknown): Person[] {
  const all = (Array.isArray(found) ? found : []).flatMap((person): Person[] => {
    const { name, picture, playing, formerly } = fields(person);
    const known = ALL_PICTURES.find((it) => it === picture) ?? 'sun';
    const names = Array.isArray(formerly) ? formerly.slice(-FORMER_NAMES).map(String) : undefined;
    if (typeof name !== 'string') return [];
    return [{ name, picture: known, playing: playing === true, formerly: names }];
  });
  return all
    .filter(({ name }, i) => all.findIndex((it) => isSameName(it.name, name)) === i)
    .slice(0, REMEMBERED);
}

const saved = stored('people', revivePeople);
let everyone = $state.raw(saved.read());
/** Set here on this visit, so that screens follow it. */
let own = $state<string>();

// Or this tab's next change would undo another's.
addEventListener('storage', ({ key }) => {
  if (key === 'bunco.people') [everyone, own] = [saved.read(), undefined];
});

/** The people whom this device remembers. */
export const people = {
  get all(): Person[] {
    return everyone;
  },
  set all(changed: Person[]) {
    saved.write((everyone = changed));
  },
  /** The name of whoever owns the device, or nothing. */
  get own(): string {
    return own ?? ownName.read();
  },
  set own(name: string) {
    ownName.write((own = name));
  },
  /** Whoever has this name, or else had it. */
  called(name: string): Person | undefined {
    return (
      everyone.find((it) => it.name === name) ?? everyone.find((it) => it.formerly?.includes(name))
    );
  },
};

export function drawingOf({ name, kind }: Pick<Who, 'name' | 'kind'>): Layer[] {
  if (kind !== 'person') return PORTRAITS[name] ?? ROBOT;
  return PICTURES[people.called(name)?.picture ?? 'sun'];
}

/** Against the computer, the game knows her only as "You". Her name stays on her device. */
export function named({ party }: View, who: Who): Who {
  return party.kind === 'solo' && who.kind === 'person'
    ? { ...who, name: people.own || who.name }
    : who;
}
