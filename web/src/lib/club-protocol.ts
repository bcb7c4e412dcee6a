// Generated from club/src/protocol by `BUNCO_BLESS=1 cargo test -p bunco-club are_current`.

import type { GuestDetails, NightOutcome, Rules, RulesDraft } from './protocol';

/**
 * Each is for organizers, unless it says who else.
 */
export type Action = { "type": "set_settings", settings: Settings, } | { "type": "set_rules", rules: RulesDraft, } | { "type": "add_organizer", name: string, token: string, } | { "type": "remove_organizer", organizer: number, } | { "type": "saved_link" } | { "type": "add_people", people: Array<NewPerson>, } | { "type": "edit_person", person: PersonId, name: string, role: Role, hosts: boolean, details: GuestDetails, } | { "type": "erase_details", person: PersonId, } | { "type": "set_left", person: PersonId, left: boolean, } | { "type": "raise_sub", person: PersonId, } | { "type": "replace_link", person: PersonId, } | { "type": "sent_link", person: PersonId, } | { "type": "set_schedule", schedule: Schedule | null, } | { "type": "add_night", when: string, } | { "type": "move_night", night: NightId, when: string, 
/**
 * Clears the replies.
 */
ask_again: boolean, } | { "type": "skip_night", night: NightId, skipped: boolean, } | { "type": "set_hostess", night: NightId, person: PersonId, } | { "type": "swap_hostesses", a: NightId, b: NightId, } | { "type": "describe", night: NightId, place: string, note: string, } | { "type": "set_tables", night: NightId, tables: number, } | { "type": "sent_invitation", night: NightId, } | { "type": "open_vote", night: NightId, dates: Array<string>, } | { "type": "vote", night: NightId, person: PersonId, date: string, can: boolean, } | { "type": "close_vote", night: NightId, date: string | null, } | { "type": "reply", night: NightId, person: PersonId, reply: Reply | null, } | { "type": "ask", night: NightId, people: Array<PersonId>, } | { "type": "take_back_offer", night: NightId, person: PersonId, } | { "type": "seat", night: NightId, person: PersonId, } | { "type": "told", night: NightId, person: PersonId, } | { "type": "name_sub", night: NightId, person: PersonId, name: string, } | { "type": "link_party", night: NightId, party: string, code: string | null, token: string, } | { "type": "set_results", night: NightId, outcome: NightOutcome | null, } | { "type": "identify", night: NightId, name: string, person: PersonId, } | { "type": "end_season", sorting: Sorting, } | { "type": "reopen_season", season: number, } | { "type": "enter", kind: EntryKind, person: PersonId | null, cents: number, note: string, } | { "type": "reverse", entry: number, };

export type ClubView = { 
/**
 * Grows with each change, so that a late answer can be told from a newer one.
 */
version: number, settings: Settings, rules: Rules, schedule: Schedule | null, 
/**
 * Such as "Second Tuesday at 7:00 PM".
 */
meets: string | null, today: string, 
/**
 * Null for an organizer's link.
 */
me: PersonId | null, 
/**
 * Opens the calendar feed, and nothing else.
 */
feed: string, 
/**
 * By id.
 */
people: Array<PersonView>, 
/**
 * In the order to ask them.
 */
subs: Array<PersonId>, next: NightId | null, 
/**
 * Every night in order, skipped ones included.
 */
nights: Array<NightView>, 
/**
 * The oldest first. The last is under way.
 */
seasons: Array<SeasonName>, 
/**
 * Null for a member's link.
 */
organizers: Array<OrganizerView> | null, };

/**
 * A command sent again under the same `id` changes nothing more.
 */
export type Command = { id: string, action: Action, };

export type Crowning = { sorting: Sorting, 
/**
 * First place first, as they stood that day.
 */
podium: Array<PodiumPlace>, };

export type EntryKind = "stake_paid" | "stake_owed" | "prize" | "kept" | "unwon" | "dues" | "owes" | "payment" | "deposit" | "expense" | "payout";

export type EntryView = { entry: number, date: string, day: string, kind: EntryKind, what: string, person: PersonId | null, note: string, 
/**
 * What it did to the fund, and to what she owes.
 */
fund: number, owed: number, can_reverse: boolean, };

export type LedgerView = { 
/**
 * `cash` and `owed` add up to it.
 */
fund: number, cash: number, owed: number, 
/**
 * The latest first.
 */
entries: Array<EntryView>, has_more: boolean, };

export type Measure = "wins" | "buncos" | "nights" | "winnings";

export type Message = { subject: string, body: string, to: Array<PersonId>, };

export type Mine = { reply: Reply | null, 
/**
 * False for a sub with no open offer, who can only say no.
 */
can_accept: boolean, 
/**
 * Where she stands, in a sentence.
 */
status: string, };

/**
 * `POST /api/v1/clubs`. `token` is the caller's new secret, and makes her the organizer.
 */
export type NewClub = { token: string, name: string, zone: string, rules?: RulesDraft, };

export type NewPerson = { name: string, 
/**
 * `sub` makes her a sub.
 */
details: GuestDetails, };

/**
 * A night of the schedule goes by its month, as 202701, so it keeps its id whatever its date.
 */
export type NightId = number;

export type NightResults = { 
/**
 * Organizers only, as they could be sent again.
 */
outcome: NightOutcome | null, 
/**
 * Its money was in another currency, and is left out.
 */
other_currency: boolean, 
/**
 * Best first.
 */
rows: Array<ResultsRow>, };

export type NightView = { night: NightId, when: string, starts_at: number, 
/**
 * "Tuesday, January 12", with the year if it is not near.
 */
day: string, 
/**
 * "7:00 PM".
 */
time: string, skipped: boolean, is_past: boolean, hostess: PersonId | null, place: string, note: string, has_results: boolean, 
/**
 * She is an organizer, or this night's hostess.
 */
can_host: boolean, 
/**
 * For those who can host: where its hostess had it last time.
 */
usual_place: string | null, party: PartyView | null, 
/**
 * While it can be answered.
 */
replies: Replies | null, vote: Array<VoteDate> | null, };

export type OfferView = { person: PersonId, lapsed: boolean, 
/**
 * "Thursday, January 7 at 3:15 PM".
 */
until: string | null, };

export type OrganizerView = { organizer: number, 
/**
 * Empty for whoever started the club, or opened its file.
 */
name: string, is_me: boolean, saved_link: boolean, can_remove: boolean, };

export type PartyView = { party: string, code: string | null, 
/**
 * For those who can host.
 */
token: string | null, };

export type PersonId = number;

export type PersonPage = { totals: Totals, hosted: number, 
/**
 * The seasons that she won.
 */
crowns: Array<string>, 
/**
 * The latest first.
 */
nights: Array<PersonsNight>, 
/**
 * For her and for organizers: what she has been charged and has paid, the latest first.
 */
entries: Array<EntryView> | null, };

export type PersonView = { person: PersonId, name: string, role: Role, left: boolean, hosts: boolean, 
/**
 * For her and for organizers. Below zero, she has paid ahead.
 */
owes: number | null, 
/**
 * For organizers.
 */
private: Private | null, };

export type PersonsNight = { night: NightId, day: string, place: number | null, totals: Totals, };

export type PodiumPlace = { place: number, people: Array<PersonId>, score: string, };

export type Private = { details: GuestDetails, 
/**
 * Her link's secret.
 */
token: string, 
/**
 * Her link has been neither sent nor used.
 */
needs_link: boolean, };

export type Question = { "type": "season", season: number | null, sorting: Sorting, } | { "type": "person", person: PersonId, } | { "type": "results", night: NightId, } | { "type": "calendar", night: NightId, } | { "type": "message", topic: Topic, page: string | null, } | { "type": "ledger", most: number, } | { "type": "ledger_csv" } | { "type": "file" };

export type Record = { title: string, figure: string, holders: Array<PersonId>, };

export type Replies = { 
/**
 * "11 coming. One more makes three tables."
 */
head_count: string, tables: number, open_seats: number, invited: boolean, coming: Array<PersonId>, 
/**
 * Subs who said yes to full tables, first in line first.
 */
waiting: Array<PersonId>, maybe: Array<PersonId>, not_coming: Array<PersonId>, 
/**
 * Members who have not answered.
 */
silent: Array<PersonId>, 
/**
 * Each member who named a sub, and that sub.
 */
stand_ins: Array<[PersonId, PersonId]>, 
/**
 * For a member's or a sub's link.
 */
mine: Mine | null, 
/**
 * For organizers.
 */
subs: SubsToAsk | null, };

export type Reply = "yes" | "no" | "maybe";

export type ResultsRow = { 
/**
 * As the night had it.
 */
name: string, person: PersonId | null, place: number | null, totals: Totals, };

export type Role = "member" | "sub" | "guest";

/**
 * "Second Tuesday at 7".
 */
export type Schedule = { 
/**
 * 1 to 5, or -1 for the last. A month with no fifth has no night.
 */
week: number, 
/**
 * From 1 for Monday.
 */
weekday: number, time: string, };

export type SeasonName = { 
/**
 * "2027", or "2026–27".
 */
name: string, 
/**
 * Once it has ended.
 */
crowning: Crowning | null, };

export type SeasonView = { nights: number, standings: Array<Standing>, records: Array<Record>, };

export type Settings = { name: string, 
/**
 * Such as `America/Chicago`.
 */
zone: string, 
/**
 * Members count as coming until they say no.
 */
assume_yes: boolean, 
/**
 * How long a sub has to answer. With null, until the night.
 */
offer_hours: number | null, };

/**
 * How a season's standings are sorted.
 */
export type Sorting = { by: Measure, per_night: boolean, with_subs: boolean, };

export type Standing = { place: number, person: PersonId, 
/**
 * What she is sorted by, such as "7.5 wins a night".
 */
score: string, totals: Totals, };

export type SubsToAsk = { 
/**
 * Whom to ask, if there is a seat that no member and no open offer may fill.
 */
next: PersonId | null, 
/**
 * Those who have neither an open offer nor a reply.
 */
unasked: Array<PersonId>, 
/**
 * Offers not yet answered.
 */
offers: Array<OfferView>, 
/**
 * They got a seat from the line, and have not been told.
 */
to_tell: Array<PersonId>, };

export type Topic = { "about": "invitation", night: NightId, } | { "about": "link", person: PersonId, } | { "about": "nudge", night: NightId, } | { "about": "ask", night: NightId, person: PersonId | null, } | { "about": "seat", night: NightId, person: PersonId, } | { "about": "change", night: NightId, } | { "about": "vote", night: NightId, } | { "about": "results", night: NightId, };

export type Totals = { nights: number, wins: number, buncos: number, winnings: number, };

export type VoteDate = { date: string, label: string, can: Array<PersonId>, cannot: Array<PersonId>, };
