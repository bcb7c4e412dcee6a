import type {
  ClubView,
  Command,
  LedgerView,
  Message,
  NewClub,
  NightResults,
  PersonPage,
  Question,
  SeasonView,
} from '../club-protocol';
import type { NightOutcome } from '../protocol';
import { HAS_SERVER, isOnDevice } from './home';
import { request } from './server';

export interface Answers {
  season: SeasonView;
  person: PersonPage;
  results: NightResults;
  calendar: string;
  message: Message;
  ledger: LedgerView;
  ledger_csv: string;
  file: string;
}

/** Where clubs live: a server, or this device. A failure throws a `BackendError`. */
export interface ClubHome {
  create(club: NewClub): Promise<{ club: string }>;
  openFile(file: File, token: string): Promise<{ club: string }>;
  /** With no token, a server goes by the member's link that this browser last opened. */
  view(club: string, token?: string): Promise<ClubView>;
  /** Null once she has removed herself. */
  command(club: string, token: string | undefined, command: Command): Promise<ClubView | null>;
  ask(club: string, token: string | undefined, question: Question): Promise<unknown>;
  erase(club: string, token?: string): Promise<void>;
  /** Null until the party is finished. */
  outcome(party: string, hostToken: string): Promise<NightOutcome | null>;
}

const server: ClubHome = {
  create: (json) => request('/clubs', { json }),
  openFile: (body, token) => request('/clubs/file', { body, token, slow: true }),
  view: (club, token) => request(`/clubs/${club}`, { token }),
  command: (club, token, json) => request(`/clubs/${club}/commands`, { token, json }),
  ask: (club, token, json) =>
    request(`/clubs/${club}/questions`, { token, json, slow: json.type === 'file' }),
  erase: (club, token) => request(`/clubs/${club}`, { method: 'DELETE', token }),
  outcome: (party, token) => request(`/parties/${party}/outcome`, { token }),
};

/** The home of a club or a party, or with no `id` that of new clubs. */
export async function clubHome(id = ''): Promise<ClubHome> {
  return HAS_SERVER && !isOnDevice(id) ? server : (await import('./device/clubs')).deviceClubs;
}

export const feedPath = (club: string, feed: string): string =>
  `/api/v1/clubs/${club}/feeds/${feed}/bunco.ics`;
