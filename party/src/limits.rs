//! Every size a party allows, each well above real use. Replay applies none of them.

use std::ops::RangeInclusive;
use std::time::Duration;

/// Playing at once.
pub const PLAYERS: usize = 1_000;
/// Two at each.
pub const TABLES: usize = PLAYERS / 2;
/// Ever on one guest list, those who left included.
pub const GUESTS: usize = 2_000;
/// The person and her computers.
pub const SOLO_PLAYERS: RangeInclusive<usize> = 2..=12;
/// Who can pass one device around. With the computers, they fill the largest table.
pub const TOGETHER_PEOPLE: RangeInclusive<usize> = 2..=8;
pub const TOGETHER_COMPUTERS: usize = 4;
/// Letters as a reader counts them.
pub const NAME_LETTERS: usize = 30;
/// Thirty letters in any script, without endless stacked accents.
pub const NAME_BYTES: usize = 240;
/// Room for a home, a work and a cell number.
pub const PHONE_CHARS: usize = 100;
/// The longest address that mail can be sent to.
pub const EMAIL_CHARS: usize = 254;
/// A short paragraph about one guest.
pub const NOTE_CHARS: usize = 500;
/// A table's number, or whom she wants to sit with.
pub const TABLE_CHARS: usize = 60;
/// One guest may have bought every seat.
pub const TICKETS: usize = PLAYERS;
/// A party's name, or what it raises money for.
pub const OCCASION_CHARS: usize = 60;
/// Sponsors' messages, each a line on the big screen.
pub const MESSAGES: usize = 30;
pub const MESSAGE_CHARS: usize = 120;
/// A picture as a data URL: a logo, or a small photo. It fits in one socket message.
pub const PICTURE_BYTES: usize = 60_000;
/// Each stays in the log.
pub const PICTURES: u32 = 30;
/// Each stores all the messages.
pub const OCCASION_CHANGES: u32 = 300;
/// Names and tickets drawn in one night, those who were not there included.
pub const DRAWS: usize = 1_000;
/// The digits of a raffle ticket.
pub const TICKET_DIGITS: usize = 9;
/// Donations, takings and expenses, with their corrections.
pub const LEDGER_ENTRIES: usize = 2_000;
/// One amount of money: ten million of any currency.
pub const CENTS: u64 = 1_000_000_000;
/// For a wait or a countdown.
pub const WAIT_SECONDS: RangeInclusive<u16> = 5..=600;

/// The rolls that a night is expected to take: 1,000 players for five sets of the classic rules.
pub const NIGHT_ROLLS: u64 = 500_000;

/// Requests for a seat waiting on the host.
pub const OPEN_CLAIMS: usize = 50;
/// The same in a whole night, since each can be withdrawn and made again.
pub const CLAIMS: u32 = 5_000;
/// How long a host has to refuse a rescue: time to hear her phone and take it out.
pub const HOST_ANSWERS_WITHIN: Duration = Duration::from_secs(60);
/// The guests who must then agree to it, so that none decides alone.
pub const BACKERS: usize = 2;
/// Late changes to one sheet, waiting on the host: a whole round tapped offline.
pub const HELD_CHANGES: usize = 200;
/// Commands other than rolls from one guest in one night, so that nobody can swell the log.
pub const GUEST_COMMANDS: u32 = 5_000;
/// The same for a table's phones, whose every tap is one.
pub const TABLE_COMMANDS: u32 = 50_000;
/// The same for a host, who may check in and correct a whole hall.
pub const HOST_COMMANDS: u32 = 200_000;
/// The same for everyone together. The largest night with real dice takes under half of it.
pub const PARTY_COMMANDS: u32 = 1_000_000;
/// Each one stores all the rules.
pub const RULE_CHANGES: u32 = 1_000;
/// Each round, arrival or departure stores all the seats. After this many, nobody else comes in.
pub const SEATINGS: u32 = 10_000;

/// Everyone on two devices, and as many watching.
pub const SOCKETS_PER_PARTY: usize = 4_000;
pub const COMMAND_ID_BYTES: usize = 64;

/// Enough to place the median length within about a minute.
pub const PLAN_NIGHTS: u64 = 400;
/// One plan's work, in rolls: a fraction of a second, and several nights of the largest hall.
pub const PLAN_ROLLS: u64 = 2_000_000;
pub const SECONDS_PER_ROLL: RangeInclusive<f64> = 0.5..=60.0;
pub const SECONDS_BETWEEN: RangeInclusive<f64> = 0.0..=3_600.0;
/// Up to a week.
pub const MINUTES_AVAILABLE: RangeInclusive<f64> = 1.0..=10_080.0;

/// How long a code works for a party that nobody opens.
pub const CODE_LIFE: Duration = Duration::from_secs(60 * 24 * 60 * 60);
/// How long a code still works after the last prize.
pub const CODE_AFTERLIFE: Duration = Duration::from_secs(12 * 60 * 60);
