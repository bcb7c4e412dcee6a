import { fields, stored } from './storage';

/** A club that this browser can open, and the links that it has to it. */
export interface KnownClub {
  club: string;
  name: string;
  organizer?: string;
  member?: string;
}

const text = (found: unknown): string | undefined =>
  typeof found === 'string' ? found : undefined;

export function reviveClub(found: unknown): KnownClub[] {
  const { club, name, organizer, member } = fields(found);
  if (typeof club !== 'string' || typeof name !== 'string') return [];
  return [{ club, name, organizer: text(organizer), member: text(member) }];
}

export const knownClubs = stored('clubs', (found) =>
  Array.isArray(found) ? found.flatMap(reviveClub) : [],
);

export const knownClub = (id: string): KnownClub | undefined =>
  knownClubs.read().find(({ club }) => club === id);

/** Any other link to it stays, so that an organizer who tries a member's keeps her own. */
export function rememberClub(changes: KnownClub): void {
  const all = knownClubs.read();
  const known = all.find(({ club }) => club === changes.club);
  knownClubs.write(known ? (Object.assign(known, changes), all) : [...all, changes]);
}

export function forgetClub(id: string): void {
  knownClubs.write(knownClubs.read().filter(({ club }) => club !== id));
}
