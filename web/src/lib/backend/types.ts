import type {
  CasinoOdds,
  CheckedGuest,
  CheckedRules,
  ClientMessage,
  GuestDetails,
  GuestId,
  GuestToCheck,
  GuestList,
  Job,
  ListOptions,
  NewParty,
  NightPlan,
  Odds,
  PartyLink,
  PresetView,
  Problem,
  QrCode,
  RaceOdds,
  ResultsPage,
  RoundLog,
  RulesChoices,
  RulesDraft,
  ScoredRoll,
  ServerInfo,
  ServerMessage,
  SheetView,
  TableSign,
} from '../protocol';

/** Everything the page asks of wherever the game runs. A failure throws a `BackendError`. */
export interface Backend extends Home, OtherPhones {
  createParty(party: NewParty, where?: { onDevice?: boolean }): Promise<PartyLink>;
}

/** Where parties live: a server, or this device. */
export interface Home extends Figures {
  createParty(party: NewParty): Promise<PartyLink>;
  deleteParty(party: string, hostToken: string): Promise<void>;
  /** Stays connected, through any outage, until it is closed. `listener` is never called at once. */
  connect(party: string, listener: ChannelListener): Channel;
  /** Every roll of a game against the computer. */
  rolls(party: string, token: string): Promise<RoundLog[]>;
  /** Every table's score sheet for a round, with its history. */
  scoreSheets(party: string, hostToken: string, round: number): Promise<SheetView[]>;
  tableSigns(party: string, hostToken: string, tables?: number): Promise<TableSign[]>;
  /** As CSV. */
  accounts(party: string, hostToken: string): Promise<Blob>;
  guestDetails(party: string, hostToken: string): Promise<Record<GuestId, GuestDetails>>;
  /** A server takes 64 kB at a time. */
  saveGuestDetails(party: string, hostToken: string, changes: DetailsChanges): Promise<void>;
  eraseGuestDetails(party: string, hostToken: string): Promise<void>;

  results(key: string): Promise<ResultsPage>;
  /** The night's record, unparsed: a hall's is too large to parse on the page's thread. */
  record(key: string): Promise<Blob>;
  /** Addresses for `<a download>`. */
  downloads(key: string): Promise<{ spreadsheet: string; record: string }>;
}

/** What needs nothing stored. */
export interface Figures {
  presets(): Promise<PresetView[]>;
  /** A server takes 64 kB at a time. */
  checkGuests(guests: GuestToCheck[]): Promise<CheckedGuest[]>;
  rulesChoices(): Promise<RulesChoices>;
  /** With two players or more, the answer has the sums for that many. */
  checkRules(rules: RulesDraft | File, players?: number): Promise<CheckedRules>;
  scoredRolls(rules: RulesDraft, target: number): Promise<ScoredRoll[]>;
  odds(rules: RulesDraft, target: number): Promise<Odds>;
  raceOdds(rules: RulesDraft, target: number, goal: number): Promise<RaceOdds>;
  casinoOdds(): Promise<CasinoOdds>;
  plan(rules: RulesDraft, evening: PlanQuestion): Promise<NightPlan>;
  readGuestList(list: string | File, options?: ListOptions): Promise<GuestList>;
}

/** What only a server has. */
export interface OtherPhones {
  /** Takes a party's code or a table's. */
  findCode(code: string): Promise<PartyLink>;
  volunteerToken(party: string, hostToken: string, job: Job): Promise<string>;
  qrCode(text: string): Promise<QrCode>;
  /** Who can reach the game, and at what address. */
  reach(): Promise<ServerInfo>;
  openToWifi(address?: string): Promise<ServerInfo>;
  /** Borrows an address on the internet, until it is closed or the server stops. */
  openTunnel(): Promise<ServerInfo>;
  closeTunnel(): Promise<ServerInfo>;
}

/** Null erases a guest's details. */
export type DetailsChanges = Record<GuestId, GuestDetails | null>;

export type PlanQuestion = {
  players: number;
  seconds_per_roll?: number;
  seconds_between_rounds?: number;
  minutes_available?: number;
};

/** The messages to and from one party. */
export interface Channel {
  /** Does nothing while the channel is down. */
  send(message: ClientMessage): void;
  close(): void;
}

export interface ChannelListener {
  /** Called again after each reconnect. */
  opened(): void;
  received(message: ServerMessage): void;
  lost(): void;
}

const UNREACHABLE: Problem = {
  code: 'unreachable',
  message: 'The game cannot be reached. Check your connection and try again.',
};

/** A refusal, or with no `problem` no answer at all. Its message is fit to show. */
export class BackendError extends Error {
  constructor(readonly problem = UNREACHABLE) {
    super(problem.message);
  }
}

/** What went wrong, for anything caught around a call to the backend. */
export function problemOf(error: unknown): Problem {
  return error instanceof BackendError ? error.problem : UNREACHABLE;
}
