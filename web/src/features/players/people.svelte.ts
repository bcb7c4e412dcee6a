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
}

export const ALL_PICTURES = Object.keys(PICTURES) as Picture[];

export function revivePeople(found: unknown): Person[] {
  return (Array.isArray(found) ? found : []).flatMap((person) => {
    const { name, picture, playing } = fields(person);
    const known = ALL_PICTURES.find((it) => it === picture) ?? 'sun';
    return typeof name === 'string' ? [{ name, picture: known, playing: playing === true }] : [];
  });
}

const saved = stored('people', revivePeople);
let everyone = $state.raw(saved.read());
/** Set here on this visit, so that screens follow it. */
let own = $state<string>();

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
};

export function drawingOf({ name, kind }: Pick<Who, 'name' | 'kind'>): Layer[] {
  if (kind !== 'person') return PORTRAITS[name] ?? ROBOT;
  return PICTURES[everyone.find((person) => person.name === name)?.picture ?? 'sun'];
}

/** Against the computer, the game knows her only as "You". Her name stays on her device. */
export function named({ party }: View, who: Who): Who {
  return party.kind === 'solo' && who.kind === 'person'
    ? { ...who, name: people.own || who.name }
    : who;
}
