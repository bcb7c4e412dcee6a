//! Dates, counts and money as an American hostess writes them.

use bunco_engine::Cents;
use jiff::civil::{Date, DateTime, Time, Weekday};

use crate::protocol::{EntryKind, Measure, Schedule, Sorting};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

fn weekday(day: Weekday) -> &'static str {
    WEEKDAYS[day.to_monday_zero_offset() as usize]
}

pub fn month(date: Date) -> &'static str {
    MONTHS[date.month() as usize - 1]
}

/// "Tuesday, January 12", with the year unless it is this one or is soon.
pub fn day(date: Date, today: Date) -> String {
    let is_soon = date > today && date.duration_since(today).as_hours() < 180 * 24;
    let day = format!("{}, {} {}", weekday(date.weekday()), month(date), date.day());
    if is_soon || date.year() == today.year() { day } else { format!("{day}, {}", date.year()) }
}

/// "Jan 12, 2027".
pub fn short_day(date: Date) -> String {
    format!("{} {}, {}", &month(date)[..3], date.day(), date.year())
}

pub fn time(time: Time) -> String {
    let half = if time.hour() < 12 { "AM" } else { "PM" };
    format!("{}:{:02} {half}", (time.hour() + 11) % 12 + 1, time.minute())
}

pub fn day_and_time(when: DateTime, today: Date) -> String {
    format!("{} at {}", day(when.date(), today), time(when.time()))
}

pub fn schedule(schedule: Schedule) -> Option<String> {
    let weeks = ["First", "Second", "Third", "Fourth", "Fifth"];
    let week = (1..).zip(weeks).find(|it| it.0 == schedule.week).map_or("Last", |it| it.1);
    Some(format!("{week} {} at {}", weekday(schedule.day()?), time(schedule.time)))
}

/// "Ann, Bea and Cy".
pub fn list(items: &[impl AsRef<str>]) -> String {
    match items.iter().map(AsRef::as_ref).collect::<Vec<_>>().split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        only => only.map(|(last, _)| last.to_string()).unwrap_or_default(),
    }
}

fn number(count: usize) -> String {
    let words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    words.get(count.wrapping_sub(1)).map_or_else(|| count.to_string(), |&word| word.into())
}

pub fn head_count(coming: usize, table_size: usize) -> String {
    let tables = coming.div_ceil(table_size);
    let (count, noun) = (number(tables), if tables == 1 { "table" } else { "tables" });
    match tables * table_size - coming {
        _ if coming == 0 => "Nobody has said yes yet.".into(),
        0 => format!("{coming} coming. That makes {count} full {noun}."),
        1 => format!("{coming} coming. One more makes {count} {noun}."),
        more => {
            let mut more = number(more);
            more[..1].make_ascii_uppercase();
            format!("{coming} coming. {more} more make {count} {noun}.")
        }
    }
}

/// "52 wins", or "7.5 wins a night".
pub fn score(sorting: Sorting, total: u64, nights: u64, currency: &str) -> String {
    let (nights, each) = if sorting.is_average() { (nights.max(1), " a night") } else { (1, "") };
    let noun = match sorting.by {
        Measure::Winnings => return Cents(total / nights).format(currency) + each,
        Measure::Wins => "win",
        Measure::Buncos => "Bunco",
        Measure::Nights => "night",
    };
    let figure = (total as f64 / nights as f64 * 100.0).round() / 100.0;
    format!("{figure} {noun}{}{each}", if total == nights { "" } else { "s" })
}

pub fn entry(kind: EntryKind) -> &'static str {
    match kind {
        EntryKind::StakePaid => "Paid in",
        EntryKind::StakeOwed => "Had not paid in",
        EntryKind::Prize => "Prize",
        EntryKind::Kept => "Left after the prizes",
        EntryKind::Unwon => "Prize money nobody won",
        EntryKind::Dues => "Dues",
        EntryKind::Owes => "Owes the cash box",
        EntryKind::Payment => "Payment",
        EntryKind::Deposit => "Money added",
        EntryKind::Expense => "Expense",
        EntryKind::Payout => "Payout",
    }
}
