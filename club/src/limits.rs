//! Every size a club allows, each well above real use. `docs/clubs.md` lists them.

use std::ops::RangeInclusive;

/// Ever in one club, former members and guests included.
pub const PEOPLE: usize = 1_000;
pub const ORGANIZERS: usize = 10;
/// Ever in one club: forty years of weekly nights.
pub const NIGHTS: usize = 2_500;
/// Months of dates that the schedule gives ahead.
pub const MONTHS_AHEAD: i32 = 12;
/// Dates that have yet to come: two years of weekly nights.
pub const COMING_NIGHTS: usize = 120;
/// Clubs may enter their old notebooks.
pub const YEARS: RangeInclusive<i16> = 1950..=2200;
pub const VOTE_DATES: RangeInclusive<usize> = 2..=6;
pub const TABLES: RangeInclusive<u16> = 1..=250;
/// Up to two weeks.
pub const OFFER_HOURS: RangeInclusive<u16> = 1..=336;
pub const CLUB_NAME_CHARS: usize = 60;
pub const PLACE_CHARS: usize = 200;
pub const NOTE_CHARS: usize = 500;
/// Wins or Buncos, for one player in one night.
pub const COUNT: u32 = 9_999;

/// Changes through one member's link in a day, so that nobody can swell the log.
pub const CHANGES_A_DAY: u32 = 100;
/// People whom one member may ever add as her sub.
pub const SUBS_BROUGHT: u32 = 30;
/// Over twice the log of 200 members who reply and pay every month for ten years.
pub const LOG_BYTES: usize = 16 << 20;
/// Past that, room to erase details and to stop a link from working.
pub const SPARE_BYTES: usize = 1 << 20;
/// That log as a file, with every letter escaped.
pub const FILE_BYTES: usize = 48 << 20;
