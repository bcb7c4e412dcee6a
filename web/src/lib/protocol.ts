// Generated from party/src/protocol by `BUNCO_BLESS=1 cargo test -p bunco-party typescript`.

export type Accounts = { 
/**
 * They add up to `net`. What goes out is below zero.
 */
lines: Array<AccountsLine>, net: number, 
/**
 * Guests who are here and have not paid. Nothing is counted for them.
 */
unpaid: number, entries: Array<AccountsEntry>, };

export type AccountsEntry = { label: string, cents: number, note: string, can_reverse: boolean, };

export type AccountsLine = { label: string, cents: number, };

/**
 * `round` is always `room.round` as the sender saw it, so a late tap never lands in a later round.
 */
export type Action = { "type": "join", name: string, another?: boolean, } | { "type": "claim", guest: GuestId, } | { "type": "withdraw_claim" } | { "type": "not_me" } | { "type": "stand_in" } | { "type": "answer_rescue", claim: number, allow: boolean, } | { "type": "stir", entropy: string, } | { "type": "roll", round: number, turn: number, } | { "type": "call", round: number, } | { "type": "ready", round: number, } | { "type": "pick", round: number, target: number, } | { "type": "auto_roll", on: boolean, } | { "type": "hurry", round: number, turn: number, } | { "type": "leave" } | { "type": "set_rules", rules: RulesDraft, } | { "type": "set_fill", fill: Fill, } | { "type": "set_settings", settings: Settings, } | { "type": "start" } | { "type": "next", round: number, } | { "type": "ring_bell", round: number, } | { "type": "pause", on: boolean, } | { "type": "lock", on: boolean, } | { "type": "add_set", rounds: number, } | { "type": "end_early" } | { "type": "stop_playing" } | { "type": "set_in_pot", guest: GuestId, on: boolean, } | { "type": "name_winners", prize: number, winners: Array<GuestId> | null, } | { "type": "next_prize", step: number, } | { "type": "previous_prize", step: number, } | { "type": "reveal", shown: number, } | { "type": "swap", a: GuestId, b: GuestId, } | { "type": "rename", guest: GuestId, name: string, } | { "type": "remove", guest: GuestId, } | { "type": "let_back", guest: GuestId, } | { "type": "set_here", guest: GuestId, here: boolean, } | { "type": "check_in_all" } | { "type": "answer_claim", claim: number, allow: boolean, } | { "type": "set_cohost", guest: GuestId, on: boolean, } | { "type": "add_guests", names: Array<string>, here: boolean, another?: boolean, } | { "type": "add_numbered", count: number, } | { "type": "score", round: number | null, table: number, change: SheetChange, 
/**
 * The sheet's `revision` as the sender saw it. A report that would overwrite something
 * newer is then refused with `sheet_changed`.
 */
seen?: number, 
/**
 * `room.bunco.count` as the sender saw it, or 0. A tap made before hearing of the latest
 * Bunco may have come before it, and counts as `late`.
 */
buncos_heard?: number, } | { "type": "answer_late", round: number, table: number, allow: boolean, } | { "type": "undo_bell", round: number, } | { "type": "undo_start", round: number, } | { "type": "seats_read" } | { "type": "close_round", round: number, } | { "type": "practice", on: boolean, } | { "type": "set_cards_only", on: boolean, } | { "type": "enter_card", guest: GuestId, totals: CardTotals | null, replace?: boolean, 
/**
 * If true, a card that cannot be true is refused, as with `too_many_rounds`.
 */
check?: boolean, } | { "type": "set_paid", guest: GuestId, paid: boolean, 
/**
 * How many tickets that was for, if not one.
 */
tickets?: number, } | { "type": "hand_traveler", guest: GuestId | null, } | { "type": "settle_tie", tie: number, winner: GuestId | null, } | { "type": "undo_tie", tie: number, } | { "type": "new_signs" } | { "type": "signs_printed", tables: number, } | { "type": "set_occasion", occasion: Occasion, } | { "type": "set_picture", picture: string | null, } | { "type": "seat_groups", groups: Array<SeatGroup>, } | { "type": "hold_seats" } | { "type": "release_seats" } | { "type": "pin", guest: GuestId, on: boolean, } | { "type": "check_in", guest: GuestId, here: boolean, } | { "type": "pay", guest: GuestId, payment: Payment | null, } | { "type": "walk_in", name: string, payment: Payment | null, } | { "type": "new_volunteer_links" } | { "type": "enter", kind: Takings, cents: number, note: string, } | { "type": "reverse", entry: number, } | { "type": "draw", drawn: number, title: string, from: DrawFrom, fifty_fifty: boolean, } | { "type": "draw_again", draw: number, } | { "type": "show_draw", draw: number | null, } | { "type": "start_final", size: number, drawn: number, target: number, cut_winners?: Array<GuestId>, } | { "type": "roll_in_final", table: number, turn: number, } | { "type": "win_final_table", table: number, winner: GuestId | null, } | { "type": "call_off_final" };

export type Assumptions = { seconds_per_roll: number, seconds_between_rounds: number, };

/**
 * What an open table does when the bell rings.
 */
export type AtBell = "stop" | "finish_turn" | "everyone_rolls";

export type BellBy = "table" | "timer" | "host";

export type BoardSide = { players: Array<Who>, score: number, };

/**
 * A table on the big screen. As a topic, `board` lists those of `room.round`.
 */
export type BoardTable = { table: number, sides: Array<BoardSide>, 
/**
 * False for a table that keeps its points on paper.
 */
scored: boolean, goal: number, races: boolean, stage: Stage, };

export type BuncoNews = { 
/**
 * How many the night has had; a higher number is a new Bunco.
 */
count: number, name: string, computer: boolean, table: number, };

/**
 * A kind of roll that scores. Which ones a round has depends on the rules and the target.
 */
export type Button = "one" | "two" | "triple" | "low_triple" | "high_triple" | "traveler_triple" | "bunco" | "wipeout" | "run" | "snatch";

/**
 * Enough to draw a tap before the server has heard of it.
 */
export type ButtonView = { button: Button, label: string, points: number, 
/**
 * It sets the side's score to 0.
 */
wipes: boolean, 
/**
 * It wins the table whatever the scores are, so a tie with it is not queried.
 */
wins: boolean, 
/**
 * It is tallied to whoever rolled it, so ask who.
 */
personal: boolean, 
/**
 * A prize, the standings or the traveler depend on it, so a report from paper should have it.
 */
needed: boolean, 
/**
 * What it is called inside a sentence, if it is tallied.
 */
name?: RollName, 
/**
 * It goes to whoever grabs the dice, on any side, so ask who did.
 */
grabbed?: boolean, 
/**
 * It is no roll: offer it only after a Bunco, up to this many times.
 */
after_bunco?: number, };

/**
 * A score card: everyone's rows when the party is one table, else the viewer's own.
 */
export type Card = { 
/**
 * One for every round of the night; null for a wild round not yet picked.
 */
targets: Array<number | null>, rows: Array<CardRow>, };

export type CardCell = { 
/**
 * False when her table did not report its points.
 */
scored: boolean, points: number, won: boolean, buncos: number, };

/**
 * Totals count finished rounds, but tallies such as `buncos` count the round in play too.
 */
export type CardRow = { who: Who, 
/**
 * One for each finished round; null where she sat out, or her table has not reported.
 */
cells: Array<CardCell | null>, wins: number, losses: number, points: number, buncos: number, triples: number, wipeouts: number, runs?: number, travels?: number, head_table?: number, wins_in_a_row?: number, };

export type CardTotals = { wins: number, losses: number, points: number, buncos: number, triples: number, wipeouts: number, runs?: number, travels?: number, head_table?: number, wins_in_a_row?: number, };

/**
 * `GET /api/v1/odds/casino`: stake on a number, and roll three dice.
 */
export type CasinoOdds = { 
/**
 * By how many dice show the number, from 0 to 3.
 */
outcomes: Array<CasinoOutcome>, 
/**
 * The chips lost over all 216 rolls at one chip each: the edge is this many 216ths.
 */
edge_ways: number, 
/**
 * The part of each stake that the house keeps in the long run.
 */
edge: number, };

export type CasinoOutcome = { matches: number, 
/**
 * Of 216.
 */
ways: number, 
/**
 * What each chip staked gains: -1 when the stake is lost.
 */
pays: number, };

/**
 * The chance of each count, for a chart.
 */
export type Chances = { 
/**
 * `exactly[n]` is the chance of exactly n, from 0. It stops once `more` is under 1 in 10,000,
 * so it has tens of entries for a turn, about 110 for a usual round, and thousands at most.
 */
exactly: Array<number>, 
/**
 * The chance of anything higher.
 */
more: number, };

export type Change = { at: number, by: string, what: string, };

export type CheckedGuest = { 
/**
 * As a party would list it.
 */
name: string, 
/**
 * Equal for names that a party takes to be the same.
 */
key: string, 
/**
 * Why the name or the details would be refused.
 */
problem: string | null, };

/**
 * The answer to `POST /api/v1/rules`, whose body is a rules file in TOML or JSON.
 */
export type CheckedRules = { rules: Rules, summary: Array<RulesSection>, 
/**
 * The same rules as a file to download.
 */
toml: string, 
/**
 * With `?players=N`: the prizes for that many, and their tables' signs.
 */
purse: PurseView | null, signs: Array<TableSign>, columns: Columns, full_table: FullTable, paper: Paper, 
/**
 * What the group calls things, whether or not its rules say.
 */
words: Words, 
/**
 * Every kind of prize, in those words.
 */
prize_choices: Array<PrizeChoice>, };

export type ClaimState = "waiting" | "declined";

export type ClaimView = { claim: number, name: string, 
/**
 * It is the host's seat, and her controls go with it.
 */
hosts_seat?: boolean, };

/**
 * What a client sends. `hello` must come first.
 */
export type ClientMessage = { "type": "hello" } & Hello | { "type": "command", id: string, action: Action, } | { "type": "follow", topics: Array<Topic>, } | { "type": "react", reaction: Reaction, } | { "type": "ping" };

export type Column = { 
/**
 * Its key in a `Standing` or `CardTotals`.
 */
count: Count, label: string, };

export type ColumnKind = "name" | "first" | "last" | "another_guest" | "reply" | "phone" | "email" | "paid" | "tickets" | "table" | "sub" | "note" | "ignore";

/**
 * Which counts to show where, in order.
 */
export type Columns = { 
/**
 * What the standings are sorted by.
 */
ranking: Array<Column>, 
/**
 * The ranking, then whatever else a prize is given for.
 */
standings: Array<Column>, 
/**
 * The totals on a printed score card.
 */
printed: Array<Column>, 
/**
 * What a host types in from such a card.
 */
typed: Array<Column>, 
/**
 * Every count that is kept, whether or not these rules use it.
 */
all: Array<Column>, };

export type CommaMeaning = "between_guests" | "surname_first" | "between_columns";

/**
 * Something counted for each player over a night. Its word is its key wherever it is stored.
 */
export type Count = "wins" | "losses" | "points" | "buncos" | "triples" | "wipeouts" | "runs" | "travels" | "head_table" | "wins_in_a_row";

/**
 * What the host's console needs. A topic, for hosts only.
 */
export type Desk = { 
/**
 * Every table of the round in play, or just played.
 */
sheets: Array<SheetView>, 
/**
 * Tables of finished rounds that never reported.
 */
missing: Array<RoundTable>, 
/**
 * What waits for `answer_late`.
 */
late: Array<LateChanges>, paid: Array<GuestId>, 
/**
 * The cards typed in so far, on a night of cards only.
 */
cards: Array<EnteredCard>, 
/**
 * The round has started, or its pick has, and nothing is scored yet.
 */
can_undo_start: boolean, 
/**
 * The seats changed after they were shown. It stays until `seats_read`, or the round's end.
 */
reseated: Reseated | null, 
/**
 * The ties that a host has settled and that still decide something.
 */
settled_ties: Array<SettledTie>, 
/**
 * With either kind of dice. Null when no money is played for.
 */
stakes: Stakes | null, 
/**
 * Set when a prize depends on who holds the traveler and only `hand_traveler` can say: those it
 * is between, or with cards only an empty list.
 */
traveler_question: Array<Who> | null, 
/**
 * With either kind of dice: the prizes on offer, in order.
 */
prizes: Array<PrizeToName>, 
/**
 * Whom `name_winners` takes: any of `people` or `me.removed` who has played and can win.
 */
in_the_running: Array<GuestId>, 
/**
 * Until the first round begins: those who are not at the tables that were held for them.
 */
moved?: Array<SeatMove>, 
/**
 * The number of tables is not what the signs were printed for.
 */
stale_signs?: StaleSigns, 
/**
 * With no rounds left and no final yet: each that could be played.
 */
finals?: Array<FinalChoice>, draws?: Array<DrawView>, 
/**
 * Once there is a ticket price, a cause or an entry.
 */
accounts?: Accounts, };

export type Direction = "up" | "down" | "stay" | "new";

/**
 * One of the topic `door`.
 */
export type DoorGuest = { guest: GuestId, name: string, here: boolean, 
/**
 * The one held for her, or once play starts where she sits now or next.
 */
table: number | null, payment: Payment | null, };

export type DrawFrom = { "type": "names" } | { "type": "tickets", first: string, last: string, };

export type DrawView = { draw: number, title: string, from: DrawFrom, 
/**
 * Her name, or the ticket's number.
 */
winner: string, who: Who | null, 
/**
 * Screens keep the room guessing until then.
 */
reveal_at: number, 
/**
 * What a 50/50 pays.
 */
jackpot: number | null, 
/**
 * The winner was not here, so it was drawn again.
 */
passed: boolean, };

export type EnteredCard = { guest: GuestId, totals: CardTotals, };

/**
 * What a die shows: always 1 to 6.
 */
export type Face = number;

export type Farewell = "not_found" | "deleted" | "removed" | "replaced" | "full" | "too_large";

/**
 * What to do when the head count does not fill the tables.
 */
export type Fill = "ghosts" | "computers" | "small_tables";

/**
 * How a final would be filled if this many of its seats went by the standings.
 */
export type FinalChoice = { by_standings: number, 
/**
 * The sizes of final that this can be part of.
 */
sizes: Array<number>, 
/**
 * Who would roll off, and for how many seats.
 */
level: Array<GuestId>, seats_left: number, };

export type FinalRoll = { seat: number, dice: [number, number, number], points: number, };

export type FinalTableView = { 
/**
 * Its winner is the champion.
 */
decides: boolean, 
/**
 * From whoever opens.
 */
seats: Array<Who>, winner: GuestId | null, 
/**
 * Empty with real dice.
 */
scores: Array<number>, turn: number, roller: GuestId | null, last_roll: FinalRoll | null, };

export type FinalView = { target: number, goal: number, 
/**
 * The tables of four, and then the last table once it is seated.
 */
tables: Array<FinalTableView>, 
/**
 * Who won a seat in a roll-off at the cut.
 */
rolled_in: Array<Who>, 
/**
 * Whose seats were drawn.
 */
drawn: Array<Who>, champion: Who | null, };

/**
 * A table with every seat taken, for printing before anyone is seated.
 */
export type FullTable = { seats: number, 
/**
 * It plays in partners when it is the only table.
 */
partners_alone: boolean, 
/**
 * It plays in partners when there are other tables.
 */
partners_in_room: boolean, };

export type FurtherTraveler = { holder: Who | null, 
/**
 * Follows her name, such as "has the last Baby Bunco".
 */
caption: string, };

/**
 * Every round of the rules, for the side that opens the first. The opening alternates.
 */
export type GameOdds = { rounds: number, 
/**
 * Who wins the game under these rules, in words.
 */
first_place: string, 
/**
 * These rules go by rounds, then points, then call it a tie, as `win` and `draw` suppose.
 */
points_settle_ties: boolean, 
/**
 * On rounds or else on points. Left out, with `draw`, for the very longest games.
 */
win: number | null, 
/**
 * Tied on rounds and on points.
 */
draw: number | null, 
/**
 * The chance of winning more rounds than the other side.
 */
more_rounds: number, rounds_tied: number, 
/**
 * The chance of rolling at least one Bunco.
 */
own_bunco: number, own_rolls: number, 
/**
 * The mean total of the side's round scores, after any wipeouts.
 */
own_points: number, };

/**
 * Who gets a ghost's tallies and traveler.
 */
export type GhostCredit = "partner" | "nobody";

/**
 * For hosts only: never in a guest's view, a results page, a record or the log.
 */
export type GuestDetails = { phone?: string, email?: string, note?: string, 
/**
 * Her own included.
 */
tickets?: number, table?: string, 
/**
 * She stands in when a regular cannot come.
 */
sub?: boolean, };

/**
 * A guest's number within her party.
 */
export type GuestId = number;

/**
 * The answer to `POST /api/v1/roster?details=true`.
 */
export type GuestList = { 
/**
 * Every line, row or contact card with a letter or a digit in it, in order.
 */
lines: Array<ListLine>, 
/**
 * Null unless the list was read as columns.
 */
sheet: ListSheet | null, 
/**
 * Null where the meaning of a comma cannot be switched.
 */
comma: CommaMeaning | null, 
/**
 * Guesses about the whole list, as sentences.
 */
notes: Array<string>, };

/**
 * One of the list that is the body of `POST /api/v1/guests/check`.
 */
export type GuestToCheck = { name: string, details?: GuestDetails, };

/**
 * Who is asking. Without a token the party knows, `code` is needed, and gives a watcher's view.
 */
export type Hello = { 
/**
 * This device's own secret for this party: 32 to 64 random letters and digits.
 */
token: string, 
/**
 * The token the party was created with, when it is not `token`.
 */
host_token?: string, 
/**
 * From a table's sign: lets this socket keep that table's score.
 */
table_token?: string, 
/**
 * From a volunteer's link.
 */
volunteer_token?: string, code?: string, topics: Array<Topic>, 
/**
 * This is a big screen, so play does not go on for it alone, whatever tokens it holds.
 */
screen?: boolean, 
/**
 * A large part that has changed little may come as a `patch`.
 */
patches?: boolean, };

export type Honor = "first_place" | "champion";

export type HostRole = "host" | "cohost";

export type Job = { "job": "door" } | { "job": "scores", first: number, last: number, };

export type LanAddress = { ip: string, 
/**
 * Its adapter's.
 */
name: string, };

export type Laptop = { 
/**
 * Such as "windows", "macos" or "linux".
 */
system: string, 
/**
 * Those that phones can be let in at, the likeliest first.
 */
addresses: Array<LanAddress>, 
/**
 * Another device has reached the one that links use.
 */
reached: boolean, };

export type LateChanges = { round: number, table: number, changes: Array<Change>, };

export type LeftOut = { 
/**
 * The line or row, from 1.
 */
line: number, 
/**
 * Null when there was only an email address or a phone number.
 */
name: string | null, 
/**
 * Such as "not coming".
 */
reason: string, };

export type LeftOutCode = "not_coming" | "repeated" | "hidden_row" | "too_long" | "no_name" | "heading" | "column_headings" | "total" | "not_a_name";

export type LeftOutGuest = { guest: ListedGuest, code: LeftOutCode, 
/**
 * Such as "not coming".
 */
reason: string, };

/**
 * It has at least one guest, or one entry in `left_out`.
 */
export type ListLine = { 
/**
 * The line or row, from 1.
 */
line: number, text: string, guests: Array<ListedGuest>, left_out: Array<LeftOutGuest>, 
/**
 * What the host should check, as sentences.
 */
doubt: string | null, };

/**
 * What the host says of her list. Whatever is absent is guessed.
 */
export type ListOptions = { 
/**
 * From the left. Columns beyond these are ignored.
 */
columns?: Array<ColumnKind>, has_headings?: boolean, comma?: CommaMeaning, };

export type ListSheet = { 
/**
 * The first few, from the headings on if there are any. Each has a cell for every column.
 */
rows: Array<Array<string>>, columns: Array<ColumnKind>, has_headings: boolean, };

export type ListedGuest = { 
/**
 * Empty only among those left out, when there was no name.
 */
name: string, paid?: boolean, 
/**
 * Her row's Paid cell as written, unless that is only a yes or a no.
 */
payment?: string, details: GuestDetails, };

/**
 * What a player's own rolls scored, beside what that many rolls score on average.
 */
export type Luck = { rolls: number, points: number, expected: number, 
/**
 * One standard deviation of the points.
 */
spread: number, };

export type Me = { 
/**
 * Null for a watcher, and for a host who is not playing.
 */
guest: GuestId | null, name: string | null, host: HostRole | null, 
/**
 * This device has the token that the party was made with, so it may delete the party.
 */
owner: boolean, 
/**
 * For a host whose device has no seat: hers, which she can `claim` without asking.
 */
hosts_seat: Who | null, 
/**
 * For the host, once the night is finished: a `host_token` that works for `again` alone.
 */
next_host_token: string | null, 
/**
 * The table whose score this device keeps.
 */
keeps: number | null, 
/**
 * The volunteer's job that this device has.
 */
helps?: Job, 
/**
 * What this device's entries on a score sheet are signed with.
 */
author: string | null, 
/**
 * Playing, or waiting to be seated at the next round.
 */
here: boolean, 
/**
 * Her seat in `table`. Null while she only watches it, and in a game played together.
 */
seat: number | null, auto_roll: boolean, 
/**
 * The table stopped waiting and is rolling for her. A roll, or `auto_roll` off, ends that.
 */
away: boolean, ready: boolean, can_join: boolean, can_pick: boolean, 
/**
 * True for a player or a host, once a device, until the night's first roll.
 */
can_stir: boolean, 
/**
 * She has a Bunco to call before this time.
 */
call_by: number | null, 
/**
 * Her last Bunco this round went uncalled, so it was not tallied.
 */
missed_call: boolean, 
/**
 * Between rounds and while picking: where she goes.
 */
next: NextSeat | null, 
/**
 * This device has asked for someone's seat, or to stand in for the host.
 */
claim: ClaimState | null, 
/**
 * For hosts: devices asking for someone's seat.
 */
claims: Array<ClaimView>, rescue: Rescue | null, 
/**
 * For hosts: the people who were removed, and can be let back.
 */
removed: Array<Who>, 
/**
 * Once the night is finished, unless it was played together.
 */
outcome: Outcome | null, };

/**
 * One night in ten is shorter than `p10`, and one in ten longer than `p90`.
 */
export type Minutes = { p10: number, median: number, p90: number, };

/**
 * Who changes tables between rounds.
 */
export type Movement = "winners_up" | "ladder" | "losers_move" | "winners_move" | "mix" | "stay";

/**
 * `POST /api/v1/parties`. `token` is the caller's new secret, and makes her the host.
 */
export type NewParty = { "kind": "solo", token: string, rules?: RulesDraft, 
/**
 * The person and her computers: 2 to 12.
 */
players?: number, speed?: Speed, 
/**
 * Names for the first of the computers.
 */
computers?: Array<string>, } | { "kind": "together", token: string, rules?: RulesDraft, 
/**
 * 2 to 8 names, in playing order.
 */
people: Array<string>, 
/**
 * Up to 4 names.
 */
computers?: Array<string>, speed?: Speed, } | { "kind": "online", token: string, rules?: RulesDraft, 
/**
 * Names for its guest list.
 */
guests?: Array<string>, } | { "kind": "real_dice", token: string, rules?: RulesDraft, 
/**
 * Names for its guest list.
 */
guests?: Array<string>, } | { "kind": "quick_scorer", token: string, } | { "kind": "again", token: string, party: string, host_token: string, };

export type Next = { "type": "round", target: number | null, new_set: boolean, } | { "type": "prizes" } | { "type": "too_few" };

export type NextSeat = { plan: TablePlan, seat: number, partner: Who | null, direction: Direction, 
/**
 * While `room.reseated`: her table or partner is not the one she was first given.
 */
changed: boolean, };

/**
 * `GET /api/v1/parties/{id}/outcome`: a finished night, as a club takes it in.
 */
export type NightOutcome = { 
/**
 * Null for a night that was scored on paper.
 */
party: string | null, finished_at: number, currency: string, 
/**
 * What each in the pot paid in.
 */
stake: number, 
/**
 * Prize money that nobody won.
 */
unwon: number, lines: Array<OutcomeLine>, };

/**
 * The answer to `POST /api/v1/plan?players=N`, whose body is a rules file, and what
 * `bunco simulate --nights K --json` prints. The query may add `seconds_per_roll` (0.5 to 60),
 * `seconds_between_rounds` (0 to 3,600) and `minutes_available`. One request always gets one
 * answer. It is refused with 429 `slow_down` or 503 `busy`, after which try again in a moment, or
 * with 422 `too_long` for a night too large to play through here.
 */
export type NightPlan = { players: number, tables: number, 
/**
 * How many empty seats ghosts fill.
 */
ghosts: number, 
/**
 * The first round's tables, from the head table.
 */
table_sizes: Array<TableSize>, 
/**
 * What to set out for real dice, such as "12 dice, 3 for each table".
 */
supplies: Array<string>, sets: number, rounds: number, assumptions: Assumptions, seed: number, 
/**
 * How many nights were simulated.
 */
nights: number, 
/**
 * In all of them.
 */
rolls: number, head_table_rolls_per_round: number, 
/**
 * Those tallied, in the whole room.
 */
buncos_per_night: number, 
/**
 * From the first roll to the last, without breaks or prizes.
 */
minutes: Minutes, 
/**
 * The same, estimated for 1 set, 2 sets and so on to 20.
 */
minutes_by_sets: Array<Minutes>, 
/**
 * The most sets whose median fits `minutes_available`, if that was given; 0 if none does.
 */
sets_that_fit: number | null, 
/**
 * The share of nights on which first place is tied, before any roll-off.
 */
first_place_tied: number, 
/**
 * One for each prize in the rules, in order.
 */
prizes: Array<PrizePlan>, };

/**
 * What the server sends besides views. Ignore types and fields you do not know.
 */
export type Notice = { "type": "welcome", build: string, now: number, } | { "type": "done", id: string, } | { "type": "refused", id: string | null, problem: Problem, } | { "type": "reaction", name: string, reaction: Reaction, } | { "type": "pong", now: number, } | { "type": "bye", reason: Farewell, };

/**
 * Any of it may be left blank.
 */
export type Occasion = { name: string, 
/**
 * In the host's words, such as "Saturday, March 6 at 6:30".
 */
date: string, 
/**
 * What money is raised for, such as "St. Anne’s".
 */
cause: string, 
/**
 * Thanks to sponsors, shown in turn.
 */
messages: Array<string>, 
/**
 * Shown during a pause.
 */
break_message: string, 
/**
 * In cents. The rules' stake is the part of it that goes to the pot, and with 0 is all of it.
 */
ticket_price: number, };

/**
 * The answer to `POST /api/v1/odds[?target=N]`, whose body is a rules file in TOML or JSON, and
 * what `bunco odds --json` prints. It is for two sides racing to the goal at one table.
 */
export type Odds = { 
/**
 * What `roll`, `turn` and `round` are for: by default the first target, or 1 if that is wild.
 */
target: number, goal: number, roll: RollOdds, turn: TurnOdds, round: RoundOdds, game: GameOdds, 
/**
 * Sentences to show with the figures: what they assume or leave out under these rules.
 */
notes: Array<string>, };

export type Outcome = { 
/**
 * `draw` is a shared first place.
 */
verdict: Verdict, place: number, points: number, };

/**
 * Someone who played, or paid in.
 */
export type OutcomeLine = { name: string, 
/**
 * She went by a number.
 */
unnamed: boolean, played: boolean, place: number | null, wins: number, buncos: number, won: number, in_pot: boolean, 
/**
 * Others were marked as paid, and she was not.
 */
owes: boolean, };

export type PaidBy = "cash" | "check" | "card" | "ahead" | "nothing";

/**
 * What the rules put on printed cards and sheets.
 */
export type Paper = { 
/**
 * What a player marks each round, besides her win or loss.
 */
card_rows: Array<string>, 
/**
 * Every prize's title, if the group has its own name for any.
 */
card_prizes: Array<string>, 
/**
 * The headings of a table's columns for who rolled what, such as "Buncos by".
 */
sheet_tallies: Array<string>, };

export type PartyKind = "solo" | "online" | "real_dice" | "quick_scorer" | "together";

/**
 * A party that was made, or found by its code.
 */
export type PartyLink = { party: string, code: string | null, 
/**
 * When it was found by a table's code.
 */
table: TableKey | null, };

/**
 * The part that seldom changes.
 */
export type PartyView = { kind: PartyKind, 
/**
 * Null in a game with no guests.
 */
code: string | null, 
/**
 * Two players by the `head-to-head` preset: the game that a best total is kept for.
 */
standard: boolean, 
/**
 * The SHA-256 of the secret seed behind the dice, in hex. Null with real dice.
 */
commitment: string | null, rules: Rules, summary: Array<RulesSection>, 
/**
 * What this group calls things, whether or not its rules say.
 */
words: Words, settings: Settings, fill: Fill, locked: boolean, 
/**
 * With real dice: scores are kept on paper cards and typed in at the end, and after the first
 * round the software does not know who sits where.
 */
cards_only: boolean, 
/**
 * A prize or the standings depend on points, so a report from paper should have them.
 */
needs_points: boolean, columns: Columns, full_table: FullTable, paper: Paper, 
/**
 * Tables other than the head table can ring the bell.
 */
others_ring: boolean, 
/**
 * A Bunco can ring the bell without winning its table's race.
 */
bunco_interrupts: boolean, 
/**
 * Once the host has said anything about it.
 */
occasion?: Occasion, 
/**
 * The topic `picture` has one.
 */
has_picture?: boolean, };

export type Payment = { by: PaidBy, cents: number, };

export type Payout = { who: Who, 
/**
 * The titles of her prizes, with any gifts, and a note on those that the host named.
 */
prizes: Array<string>, cents: number, 
/**
 * In whole units of the currency, as far as the same total allows. If the rules round the
 * prizes, it is `cents`.
 */
rounded_cents: number, };

/**
 * The guest list. A topic.
 */
export type People = { guests: Array<Person>, 
/**
 * In the lobby: the head count leaves seats empty, so `party.fill` matters.
 */
short: boolean, 
/**
 * In the lobby: there are enough players to start.
 */
can_start: boolean, 
/**
 * In the lobby: things a host should know first, such as prizes the pot cannot cover.
 */
warnings: Array<string>, 
/**
 * In the lobby, with real dice: a sentence naming the prizes that the chosen way of scoring
 * may not know.
 */
scoring_note?: string, };

export type Person = { guest: GuestId, name: string, 
/**
 * With a bare head count: the number she goes by until she is given a name.
 */
number?: number, kind: WhoKind, 
/**
 * Playing, as opposed to expected or gone home.
 */
here: boolean, 
/**
 * A device holds her seat.
 */
has_device: boolean, 
/**
 * That device is connected just now.
 */
online: boolean, ready: boolean, rolled_for: boolean, host: boolean, cohost: boolean, 
/**
 * Until the first round begins: the table that is held for her.
 */
table?: number, 
/**
 * She stays at her table whatever her result.
 */
pinned?: boolean, };

export type Phase = "lobby" | "picking" | "playing" | "between" | "prizes" | "finished";

export type PlannedPrize = { title: string, cents: number, 
/**
 * Its gift or forfeit.
 */
thing: string | null, 
/**
 * It is for a larger or a smaller party.
 */
not_offered?: boolean, 
/**
 * What it is won for cannot happen under the other rules.
 */
unwinnable?: boolean, };

/**
 * What each kind of roll is worth.
 */
export type Points = { 
/**
 * One die on the target.
 */
one: number, 
/**
 * Two dice on the target.
 */
two: number, 
/**
 * Three of a face below the target.
 */
low_triple: number, 
/**
 * Three of a face above the target.
 */
high_triple: number, 
/**
 * Three dice on the target.
 */
bunco: number, };

/**
 * Paid, kept and unawarded add up to the total.
 */
export type Pot = { total: number, kept: number, unawarded: number, };

/**
 * One of `GET /api/v1/presets`.
 */
export type PresetView = { name: string, title: string, blurb: string, rules: Rules, };

/**
 * One entry of `prizes`.
 */
export type Prize = { for: PrizeFor, name?: string, amount?: number, share?: number, gift?: string, forfeit?: string, min_players?: number, max_players?: number, };

export type PrizeChoice = { value: PrizeFor, label: string, };

/**
 * What a prize is won for.
 */
export type PrizeFor = "most_wins" | "most_losses" | "most_buncos" | "most_triples" | "most_wipeouts" | "most_points" | "fewest_points" | "first_bunco" | "traveler" | "even_split" | "draw" | "most_runs" | "most_travels" | "most_head_table" | "most_wins_in_a_row" | "fewest_buncos" | "last_triple" | "last_wipeout" | "hosts_choice" | "champion";

/**
 * On what share of nights each thing happens to a prize.
 */
export type PrizePlan = { title: string, 
/**
 * Several have an equal claim, before the tie is broken. A drawing is never tied.
 */
tied: number, 
/**
 * It is still shared after that.
 */
shared: number, 
/**
 * Nobody wins it.
 */
unclaimed: number, 
/**
 * It is for a larger or a smaller party.
 */
not_offered?: boolean, };

/**
 * How a tie for a prize is settled.
 */
export type PrizeTies = "ranking" | "split" | "roll_off";

/**
 * A prize, whose winners a host may name.
 */
export type PrizeToName = { 
/**
 * Names it in `name_winners`.
 */
prize: number, title: string, 
/**
 * Null until it is named or has been shown.
 */
winners: Array<Who> | null, 
/**
 * A host has named its winners.
 */
named: boolean, 
/**
 * Nobody wins it unless she does.
 */
hosts_choice: boolean, 
/**
 * Why the scores may not tell who won it, and what she can do about that.
 */
doubt: string | null, };

export type PrizeView = { 
/**
 * Such as "Most wins".
 */
title: string, 
/**
 * What won it, such as "9 wins", and how a tie was settled.
 */
reason: string | null, gift: string | null, forfeit: string | null, 
/**
 * Empty when nobody won it.
 */
winners: Array<PrizeWinner>, roll_off: RollOff | null, 
/**
 * The host named its winners, as `reason` says.
 */
named_by_host?: boolean, };

export type PrizeWinner = { who: Who, cents: number, };

/**
 * Why something was refused, on the socket or as the body of an HTTP error.
 */
export type Problem = { 
/**
 * Stable, for programs.
 */
code: string, 
/**
 * A sentence to show to a person.
 */
message: string, 
/**
 * With `name_taken`: who has the name.
 */
guest?: GuestId, 
/**
 * With `bad_rules`: the key at fault, if one is.
 */
key?: string, 
/**
 * With `bad_rules`: what `key` takes, such as "a whole number from 1 to 100".
 */
allowed?: string, 
/**
 * With `bad_rules`: the position in `prizes`, from 0, of the prize at fault.
 */
prize?: number, };

export type Prompt = { 
/**
 * Such as "The bell has rung. Finish your turn."
 */
message: string, 
/**
 * The side that wins if play stops now.
 */
leader: number | null, };

/**
 * The little that every phone shows of the rest of the room. Sent at most once a second.
 */
export type Pulse = { 
/**
 * People playing, not counting computers.
 */
here: number, 
/**
 * How many of them are ready for the next round.
 */
ready: number, 
/**
 * The best score among the tables that can ring the bell, when there are several tables.
 */
race: Race | null, 
/**
 * With a cause: what has come in, less all that goes out, if that is above zero.
 */
raised?: number, 
/**
 * The winner’s half of a 50/50.
 */
jackpot?: number, };

/**
 * What the prizes would be worth for a head count.
 */
export type PurseView = { total: number, kept: number, prizes: Array<PlannedPrize>, };

/**
 * The answer to `POST /api/v1/qr`, whose body is the text to encode.
 */
export type QrCode = { 
/**
 * The side of the square, quiet zone included.
 */
size: number, 
/**
 * SVG path data for the dark modules.
 */
path: string, };

export type Race = { table: number, score: number, goal: number, };

/**
 * The answer to `POST /api/v1/odds/race[?target=N&goal=N]`, whose body is a rules file. Give the
 * table's own goal. It holds at a table of two sides that `races`, while its stage is `open`, and
 * supposes that no bell cuts the race short.
 */
export type RaceOdds = { target: number, goal: number, 
/**
 * `holder_wins[own][other]`, each from 0 to `goal - 1`: the chance, to four places, that the
 * side holding the dice wins the round from those scores. The other side has the rest.
 */
holder_wins: Array<Array<number>>, };

/**
 * One step in the order of the standings.
 */
export type Ranking = "wins" | "buncos" | "points" | "roll_off" | "losses";

export type RankingChoice = { value: Ranking, label: string, 
/**
 * It leaves nobody tied, so no step can follow it.
 */
last: boolean, };

export type Reach = "this_computer" | "this_network" | "anyone";

export type Reaction = "cheer" | "clap" | "laugh" | "groan";

/**
 * A table's result. What it leaves out stays as the sheet has it.
 */
export type Report = { 
/**
 * One seat, or at a table of partners any two.
 */
winners: Array<Seat>, 
/**
 * The score of each seat's side.
 */
points?: Array<number>, 
/**
 * Every tallied roll at the table, with those already tapped.
 */
tallies?: Array<SeatTally>, 
/**
 * If true, accepts winners who are tied or behind.
 */
sure?: boolean, };

/**
 * A request that guests who have been playing may answer, if the host does not.
 */
export type Rescue = { claim: number, kind: RescueKind, name: string, 
/**
 * This device is the one asking.
 */
mine: boolean, can_answer: boolean, 
/**
 * When this viewer may answer; for the one asking, when the guests may.
 */
opens_at: number, 
/**
 * How many more guests must agree. At 0 none is able to, and only a host can.
 */
needed: number, };

export type RescueKind = "new_phone" | "stand_in";

export type ReseatCause = "result" | "guests";

export type Reseated = { cause: ReseatCause, 
/**
 * Everyone whose table or partner is not the one she was given.
 */
moves: Array<SeatMove>, };

/**
 * Null until the prizes begin.
 */
export type Results = { 
/**
 * Once the night is finished: opens `/results/{key}` for anyone.
 */
key: string | null, 
/**
 * Who came in first.
 */
champions: Array<Who>, 
/**
 * Who won the final, if one was played.
 */
final_winner?: Who, 
/**
 * How a shared first place was settled, if the rules settle it.
 */
first_place_roll_off: RollOff | null, 
/**
 * Until the night is finished: what is being announced.
 */
show?: Show, 
/**
 * The start of the prize list, in the order of the rules. It grows as the show goes on, and is
 * whole once the night is finished. One that is not offered to this many is left out.
 */
prizes: Array<PrizeView>, prize_count: number, currency: string, pot: Pot, 
/**
 * What the kept money is called, if the rules name it.
 */
kept_for?: string, 
/**
 * Once the night is finished: who gets what.
 */
payouts: Array<Payout>, };

/**
 * `GET /api/v1/results/{key}`.
 */
export type ResultsPage = { finished_at: number, rounds: number, 
/**
 * How many played.
 */
players: number, 
/**
 * The standings then list only those whose cards were typed in.
 */
cards_only: boolean, results: Results, standings: Array<Standing>, columns: Columns, rules: Rules, 
/**
 * The rules for as many as are in `standings`. Prefer `played_by`.
 */
summary: Array<RulesSection>, 
/**
 * The rules in words, for as many as played.
 */
played_by: Array<RulesSection>, occasion?: Occasion, picture?: string, 
/**
 * As in `Pulse`.
 */
raised?: number, };

export type Roll = { 
/**
 * The table's `turn` when it was rolled.
 */
turn: number, seat: number, dice: [number, number, number], score: ScoreKind, points: number, 
/**
 * The side's score after it.
 */
total: number, 
/**
 * The same seat rolls next.
 */
again: boolean, };

/**
 * Such as "wipeout" and "wipeouts".
 */
export type RollName = { one: string, many: string, };

/**
 * Points here and in a turn are those scored, ignoring what a wipeout takes away.
 */
export type RollOdds = { ways: Ways, 
/**
 * The mean. After n rolls, expect `n * points`, give or take `sqrt(n * variance)`.
 */
points: number, variance: number, };

/**
 * Tied players take turns until one reaches `goal`.
 */
export type RollOff = { target: number, goal: number, players: Array<Who>, rolls: Array<RollOffRoll>, };

export type RollOffRoll = { 
/**
 * An index into `players`.
 */
player: number, dice: [number, number, number], total: number, };

/**
 * Where the night has got to. Sent at once when it changes.
 */
export type Room = { phase: Phase, 
/**
 * The round being picked for or played; afterward, the round just played.
 */
round: number, 
/**
 * How many rounds are finished. With real dice, the first seats are shown while this is 0.
 */
played: number, 
/**
 * How many would count if the night ended now.
 */
counted: number, 
/**
 * The host cut the night short, so no round can be added or go back in play.
 */
ended_early: boolean, rounds: number, rounds_per_set: number, 
/**
 * A round has yet to start, so whoever joins now gets a seat.
 */
seats_to_come: boolean, tables: number, 
/**
 * The target of `round`. Null in the lobby and while picking.
 */
target: number | null, 
/**
 * Between rounds: what comes next.
 */
next: Next | null, 
/**
 * Who rang the bell that ends `round`.
 */
bell: BellBy | null, 
/**
 * When the round's timer, the countdown, the pick or this prize runs out. Null while paused.
 */
deadline: number | null, paused: boolean, 
/**
 * The pause is because no player or host is connected, and ends when one is.
 */
deserted: boolean, 
/**
 * While paused: the milliseconds that were left until `deadline`.
 */
paused_left: number | null, 
/**
 * With real dice: the round in play does not count.
 */
practice: boolean, 
/**
 * With real dice: the round in play had ended, and its bell or a result was taken back.
 */
resumed: boolean, 
/**
 * With real dice: seats that were shown have changed, and the host has yet to read them out.
 */
reseated: boolean, 
/**
 * With real dice: a tie to settle before the prizes.
 */
tie: TieView | null, traveler: Who | null, 
/**
 * The prizes that pass from hand to hand as the traveler does, in the order of the rules.
 */
further_travelers?: Array<FurtherTraveler>, 
/**
 * A prize is the host's to choose. With rolled dice, the prizes wait longer for her `next`.
 */
hosts_choice?: boolean, 
/**
 * The latest Bunco in the room.
 */
bunco: BuncoNews | null, 
/**
 * From when a final begins. The phase stays `between` while it is played.
 */
final?: FinalView, 
/**
 * A drawing, while the host is showing it.
 */
draw?: DrawView, };

/**
 * The answer to `POST /api/v1/roster`, whose body is a guest list: text, CSV or xlsx.
 */
export type Roster = { 
/**
 * In the list's order. Namesakes are all kept.
 */
names: Array<string>, left_out: Array<LeftOut>, 
/**
 * Guesses that were made, and other things to check, as sentences.
 */
notes: Array<string>, };

/**
 * What ends a round.
 */
export type RoundEnds = "head_table" | "any_table" | "each_table" | "timer";

/**
 * Every roll at the player's table in one round.
 */
export type RoundLog = { round: number, target: number, seats: Array<Who>, rolls: Array<Roll>, };

export type RoundOdds = { 
/**
 * The mean number of rolls, by both sides together.
 */
rolls: number, 
/**
 * The chance that either side rolls a Bunco.
 */
has_bunco: number, opener_wins: number, by_rolls: Chances, };

export type RoundTable = { round: number, table: number, };

/**
 * A rule set that has been checked and can be played. It dereferences to its [`Settings`].
 */
export type Rules = { 
/**
 * The target of each round in a set.
 */
targets: Array<Target>, 
/**
 * How many times the targets are played through.
 */
sets: number, 
/**
 * The score that wins at a racing table.
 */
goal: number, 
/**
 * What each roll is worth.
 */
points: Points, 
/**
 * Whether the dice pass after a triple has scored.
 */
triple_ends_turn: boolean, 
/**
 * What three 1s do.
 */
wipeout: Wipeout, 
/**
 * Whether people play as partners.
 */
teams: Teams, 
/**
 * Seats at a table. Always 4 unless `teams` is [`Teams::Never`].
 */
table_size: number, 
/**
 * What becomes of a table of partners that is not full.
 */
short_tables: ShortTables, 
/**
 * The goal at a short table of individuals.
 */
small_goal: number, 
/**
 * What ends a round.
 */
round_ends: RoundEnds, 
/**
 * The length of a timed round.
 */
round_seconds: number, 
/**
 * Whether a Bunco at any table rings the bell.
 */
bunco_rings: boolean, 
/**
 * Whether a Bunco wins its table at once.
 */
bunco_wins: boolean, 
/**
 * What open tables do when the bell rings.
 */
at_bell: AtBell, 
/**
 * How a tied table rolls off.
 */
tie: Tie, 
/**
 * Who changes tables.
 */
movement: Movement, 
/**
 * Tables change after every this many rounds; at least 1.
 */
move_every: number, 
/**
 * Movement stays within each run of this many tables; 0 for the whole room.
 */
pod_tables: number, 
/**
 * Who gets a ghost's tallies and traveler.
 */
ghost_credit: GhostCredit, 
/**
 * What earns the traveler.
 */
traveler: Traveler, 
/**
 * Whether a Bunco must be called to be tallied.
 */
must_call: boolean, 
/**
 * What grabbing real dice after a Bunco is worth.
 */
snatch?: Snatch, 
/**
 * The group's own names for things.
 */
words?: Words, 
/**
 * The order of the standings.
 */
ranking: Array<Ranking>, 
/**
 * What each person chips in.
 */
stake: number, 
/**
 * The currency's code, such as `USD`.
 */
currency: string, 
/**
 * What is set aside from each stake; at most `stake`.
 */
keep_each?: number, 
/**
 * The part of the rest that is set aside too, 0 to 100.
 */
keep_percent: number, 
/**
 * What the money set aside is called, such as "Christmas fund". It may be empty.
 */
kept_for?: string, 
/**
 * Prizes are paid in multiples of this, or with 0 in the currency's smallest coin. Rules
 * without it pay to the cent in every currency, as nights of the first release did.
 */
round_to?: number, 
/**
 * The prizes, in the order they are settled.
 */
prizes: Array<Prize>, 
/**
 * How a tie for a prize is settled.
 */
prize_ties: PrizeTies, 
/**
 * Whether those who share a place share its runner-up prizes too.
 */
tied_places?: TiedPlaces, 
/**
 * Whether a winner is passed over for later prizes.
 */
one_prize_each: boolean, };

/**
 * `GET /api/v1/rules/choices`: the lists that a rules editor offers, each in the order to show.
 */
export type RulesChoices = { prizes: Array<PrizeChoice>, ranking: Array<RankingChoice>, };

export type RulesDraft = Unchecked<Rules> & { preset?: string };

/**
 * A few sentences of the rules in plain English.
 */
export type RulesSection = { topic: RulesTopic, heading: string, lines: Array<string>, };

/**
 * What a [`Section`] is about.
 */
export type RulesTopic = "game" | "scoring" | "round_end" | "movement" | "winning" | "prizes";

export type ScoreKind = "miss" | "one" | "two" | "triple" | "wipeout" | "bunco";

/**
 * One of the 216 rolls, as `POST /api/v1/rules/rolls[?target=N]` scores it.
 */
export type ScoredRoll = { dice: [number, number, number], score: ScoreKind, points: number, again: boolean, };

/**
 * A place at a table, in playing order from whoever opens.
 */
export type Seat = number;

export type SeatGroup = { 
/**
 * With null, wherever they fit.
 */
table: number | null, guests: Array<GuestId>, };

export type SeatMove = { who: Who, 
/**
 * Tables. They are the same if only her partner has changed.
 */
from: number, to: number, partner: Who | null, };

/**
 * A tallied roll in a [`Report`].
 */
export type SeatTally = { 
/**
 * Whose roll it was, even a ghost's.
 */
seat: Seat, 
/**
 * What was rolled.
 */
button: Button, };

export type SeatView = { side: number, 
/**
 * Null for a ghost.
 */
guest: GuestId | null, name: string, 
/**
 * With a bare head count: the number she goes by until she is given a name.
 */
number?: number, kind: WhoKind, };

/**
 * `GET /api/v1/server`: who can reach this server.
 */
export type ServerInfo = { reach: Reach, 
/**
 * What links for other people should start with, without a final slash.
 */
url: string, 
/**
 * `POST /api/v1/server/lan` would let phones on this network in.
 */
can_open_lan: boolean, 
/**
 * `url` is borrowed, and stops working for good when the server stops.
 */
only_tonight?: boolean, 
/**
 * Only for the server's own computer, and without `--public-url`.
 */
laptop?: Laptop, };

/**
 * How a party is paced, as opposed to how it is scored.
 */
export type Settings = { 
/**
 * How fast computers and auto-roll go.
 */
speed: Speed, 
/**
 * How long a table waits before someone is rolled for: 5 to 600, or null for ever.
 */
wait_seconds: number | null, 
/**
 * The countdown between rounds: 5 to 600, or null to wait for everyone or the host.
 */
countdown_seconds: number | null, 
/**
 * The bell and others' Buncos sound on the big screen alone, for a video call.
 */
quiet_phones: boolean, };

export type SettledTie = { 
/**
 * Names it in `undo_tie`.
 */
tie: number, title: string, 
/**
 * Null if it is rolled on screen.
 */
winner: Who | null, };

/**
 * A change to a [`ScoreSheet`](super::ScoreSheet), in the form that a phone sends and a log keeps.
 * `M` names a mark: the engine goes by its number, and a caller may have ids of its own.
 */
export type SheetChange = { "type": "tap", 
/**
 * Who gets its points.
 */
side: Side, 
/**
 * What was rolled.
 */
button: Button, 
/**
 * Who rolled it. Without one, nothing is tallied.
 */
roller?: Seat, 
/**
 * True if it was not entered as it was rolled, as when it waited on an offline phone.
 */
late?: boolean, } | { "type": "add", 
/**
 * Who gets it.
 */
side: Side, 
/**
 * At most 999 either way.
 */
points: number, } | { "type": "undo", 
/**
 * Which one.
 */
tap: string, } | { "type": "pair", 
/**
 * The partner of seat 0.
 */
partner: Seat, } | { "type": "report" } & Report | { "type": "reopen" };

export type SheetSide = { 
/**
 * Indexes into `seats`.
 */
seats: Array<number>, score: number, };

/**
 * One table's score in one round, shared by every device that keeps it.
 */
export type SheetView = { 
/**
 * Null in a practice round.
 */
round: number | null, table: number, 
/**
 * Goes up with every change to the sheet.
 */
revision: number, target: number, seats: Array<Who>, sides: Array<SheetSide>, 
/**
 * False while the table keeps its points on paper, so the scores here mean nothing.
 */
scored: boolean, 
/**
 * A report gave the scores, so they are known even with no taps.
 */
points_reported: boolean, goal: number, 
/**
 * Reaching the goal wins here. Other tables play on until the bell.
 */
races: boolean, 
/**
 * The rules give this table a reason to ring the bell.
 */
can_ring: boolean, 
/**
 * This table rang the bell, so it may take it back.
 */
rang: boolean, 
/**
 * A report whose winners have fewer points is not queried.
 */
winner_may_trail: boolean, buttons: Array<ButtonView>, 
/**
 * What the rules would have the table do now. It is advice, and nothing enforces it.
 */
prompt: Prompt | null, 
/**
 * The winning side, once the table has reported.
 */
winner: number | null, 
/**
 * The table had reported, and its result was taken back.
 */
reopened: boolean, 
/**
 * The tallied rolls, whether tapped or reported.
 */
tallies: Array<SeatTally>, 
/**
 * The latest taps that stand, oldest first. Empty in `desk`.
 */
taps: Array<TapView>, 
/**
 * Reports and corrections, oldest first. Empty in `desk`.
 */
history: Array<Change>, 
/**
 * How many of this table's taps and reports, in any round, came too late and wait for the host.
 */
held: number, };

/**
 * What a room of partners does when the head count is not a multiple of four.
 */
export type ShortTables = "ghosts" | "individual";

/**
 * The prizes are announced from the least up, then first place, then the champion of any final.
 */
export type Show = { 
/**
 * From 1 to `steps`, or 0 at the opening, when nothing is announced.
 */
step: number, steps: number, honor: Honor | null, 
/**
 * The one prize being announced, or any that come with the `honor`.
 */
prizes: Array<PrizeView>, 
/**
 * `next_prize` is refused before this time.
 */
next_at: number, };

/**
 * Who shares a score at a table: two partners across from each other, or one player.
 */
export type Side = number;

/**
 * What grabbing the dice after a Bunco is worth. Dice on a screen cannot be grabbed.
 */
export type Snatch = "bunco" | number;

export type Speed = "relaxed" | "normal" | "fast";

export type Stage = { "type": "open" } | { "type": "finishing" } | { "type": "roll_off", sides: Array<number>, } | { "type": "won", side: number, };

/**
 * The pot as it stands. `set_in_pot` corrects it.
 */
export type Stakes = { total: number, 
/**
 * Any of `people` or `me.removed`.
 */
payers: Array<GuestId>, };

export type StaleSigns = { 
/**
 * Tables whose sign is missing, or sends people the wrong way.
 */
reprint: Array<number>, 
/**
 * Tables that have a sign and no players.
 */
take_away: Array<number>, };

/**
 * One row of the standings. As a topic, `standings` lists them best first.
 */
export type Standing = { 
/**
 * From 1. Equal players share a place.
 */
place: number, who: Who, 
/**
 * Once the prizes are settled, unless the dice were real.
 */
luck: Luck | null, wins: number, losses: number, points: number, buncos: number, triples: number, wipeouts: number, runs?: number, travels?: number, head_table?: number, wins_in_a_row?: number, };

/**
 * Lets a device keep one table's score.
 */
export type TableKey = { table: number, 
/**
 * To type where a party's code goes, such as "KTRWB-DFGHJK".
 */
code: string, 
/**
 * For `hello.table_token`, and the fragment of `/table/ID#TOKEN`.
 */
token: string, };

/**
 * Who will sit at a table. As a topic, `seating` lists the tables in the lobby, between rounds and
 * while picking, and is empty otherwise.
 */
export type TablePlan = { table: number, 
/**
 * Seats 0 and 2 play seats 1 and 3.
 */
partners: boolean, goal: number, seats: Array<Who>, };

/**
 * What goes on a table's sign.
 */
export type TableSign = { table: number, 
/**
 * Null when the room is not divided into pods.
 */
pod: number | null, 
/**
 * Tables. Null when results do not decide who moves.
 */
winners_to: number | null, losers_to: number | null, 
/**
 * Null without a party.
 */
key: TableKey | null, };

export type TableSize = { people: number, ghosts: number, };

/**
 * The viewer's table, or the head table for someone without a seat. It stays as it ended until
 * the next round starts.
 */
export type TableView = { round: number, table: number, 
/**
 * In playing order.
 */
seats: Array<SeatView>, 
/**
 * By side.
 */
scores: Array<number>, goal: number, 
/**
 * Reaching the goal wins here. Other tables play on until the bell.
 */
races: boolean, stage: Stage, 
/**
 * How many rolls the table has made this round.
 */
turn: number, 
/**
 * The seat holding the dice.
 */
holder: number | null, 
/**
 * Who may roll now: the holder, or a ghost's partner.
 */
roller: GuestId | null, 
/**
 * When the table stops waiting and she is rolled for.
 */
wait_until: number | null, 
/**
 * The last few rolls, oldest first.
 */
recent: Array<Roll>, };

export type Takings = "donation" | "fifty_fifty" | "expense";

export type TapView = { 
/**
 * The `id` of the command that made it.
 */
tap: string, side: number, 
/**
 * Null for any other amount.
 */
button: Button | null, points: number, 
/**
 * The seat that rolled it.
 */
roller: number | null, 
/**
 * The side's score before it.
 */
before: number, 
/**
 * Scores were reported after it, so undoing it changes none.
 */
superseded: boolean, 
/**
 * Who entered it, as `me.author` names them.
 */
by: string, };

/**
 * The face that scores in a round.
 */
export type Target = "wild" | Face;

/**
 * Whether people play as partners.
 */
export type Teams = "auto" | "always" | "never";

/**
 * How a tied table rolls off.
 */
export type Tie = "circuit" | "sudden_death";

/**
 * A tie that holds up the prizes until a host sends `settle_tie`.
 */
export type TieView = { 
/**
 * Names it in `settle_tie`.
 */
tie: number, 
/**
 * Such as "Most wins" or "First place".
 */
title: string, players: Array<Who>, 
/**
 * How to settle it with real dice.
 */
message: string, };

/**
 * What becomes of the runner-up prizes when several share a place.
 */
export type TiedPlaces = "pass_down" | "pool";

/**
 * The parts of a view that grow with the room, sent only to sockets that ask.
 */
export type Topic = "people" | "seating" | "board" | "standings" | "desk" | "door" | "sheets" | "picture";

/**
 * What earns the traveler.
 */
export type Traveler = "bunco" | "triple" | "wipeout" | "off" | Face;

/**
 * A turn that the end of the round does not cut short.
 */
export type TurnOdds = { 
/**
 * The mean number of rolls, the last included.
 */
rolls: number, 
/**
 * The mean.
 */
points: number, 
/**
 * The chance that it opens with five scoring rolls in a row.
 */
five_running: number, 
/**
 * The goal divided by `points`: how many turns it takes at the average pace.
 */
turns_to_goal: number, by_rolls: Chances, by_points: Chances, };

export type Verdict = "won" | "draw" | "lost";

/**
 * Everything a socket has been told. A `view` message carries the parts that changed; the first
 * has them all, except topics that are not followed.
 */
export type View = { party: PartyView, room: Room, pulse: Pulse, me: Me, table: TableView | null, 
/**
 * With real dice, in place of `table`: the sheet this device keeps, or that of her own table.
 */
sheet: SheetView | null, card: Card | null, results: Results | null, 
/**
 * The server cannot save just now, so play waits. It recovers by itself.
 */
stalled: boolean, people?: People, seating?: Array<TablePlan>, board?: Array<BoardTable>, standings?: Array<Standing>, desk?: Desk, door?: Array<DoorGuest>, sheets?: Array<SheetView>, 
/**
 * A data URL of a PNG or a JPEG.
 */
picture?: string | null, };

/**
 * How many of the 216 rolls are of each kind.
 */
export type Ways = { miss: number, one: number, two: number, triple: number, wipeout: number, bunco: number, };

/**
 * Someone in a seat.
 */
export type Who = { 
/**
 * Null for a ghost.
 */
guest: GuestId | null, name: string, 
/**
 * With a bare head count: the number she goes by until she is given a name.
 */
number?: number, kind: WhoKind, };

export type WhoKind = "person" | "computer" | "ghost";

/**
 * What three 1s do when the target is not 1.
 */
export type Wipeout = "off" | "zero" | "zero_and_pass";

/**
 * A group's names for things, each as it would stand in the middle of a sentence.
 */
export type Words = { 
/**
 * Usually "Baby Bunco".
 */
triple: string, 
/**
 * Usually "fuzzy die".
 */
traveler: string, 
/**
 * Usually "wipeout".
 */
wipeout: string, };

/** Any key may be left out, and what was typed for a number may not be one. */
export type Unchecked<T> = T extends number ? T | string : T extends Array<infer Item> ? ReadonlyArray<Unchecked<Item>> : T extends object ? { [Key in keyof T]?: Unchecked<T[Key]> } : T;

export type ServerMessage = Notice | ({ type: "view", patch?: Edit[] } & Partial<View>);

/** At a path in the view: a new value, or in a list where to start, how many go and what comes. */
export type Edit = [path: string[], value: unknown] | [path: string[], at: number, gone: number, items: unknown[]];
