//! A night as files to take away.

use bunco_engine::Event as NightEvent;
use bunco_engine::record::Record;

use super::event::Event;
use super::view::last_roll;
use super::{Pace, Party};
use crate::Stored;
use crate::protocol::{GuestId, ResultsPage, RoundLog};

/// The record that `bunco verify` checks.
pub fn record(stored: Stored, pace: Pace) -> Result<Vec<u8>, String> {
    let mut events = Vec::new();
    let party = Party::retell(stored, pace, |_, event| {
        if let Event::Night(event) = event {
            events.push(event.clone());
        }
    })?;
    let record = Record::new(party.house_rules.clone(), &events, |player| party.who(player).name);
    let mut record = record.map_err(|error| error.to_string())?;
    record.dice = party.proof();
    serde_json::to_vec(&record).map_err(|error| error.to_string())
}

/// Every roll at the table of the person playing the computer.
pub fn roll_log(stored: Stored, pace: Pace) -> Result<Vec<RoundLog>, String> {
    let mut rounds: Vec<RoundLog> = Vec::new();
    Party::retell(stored, pace, |party, event| {
        let Event::Night(event) = event else { return };
        let Some((round, (own, _))) = party.night.round().zip(party.seat_of(GuestId(0))) else {
            return;
        };
        let Some(play) = round.table(own) else { return };
        match (event, rounds.last_mut()) {
            (NightEvent::RoundStarted { target }, _) => rounds.push(RoundLog {
                round: party.round(),
                target: target.get(),
                seats: party.who_all(play.seats()),
                rolls: Vec::new(),
            }),
            (&NightEvent::Rolled { table, .. }, Some(log)) if table == own => {
                log.rolls.extend(last_roll(play))
            }
            _ => {}
        }
    })?;
    Ok(rounds)
}

/// The standings with each player's prizes, as CSV that Excel opens properly.
pub fn spreadsheet(page: &ResultsPage) -> Vec<u8> {
    // Without the byte order mark, Excel misreads every accent.
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(b"\xef\xbb\xbf".to_vec());
    let money = format!("Won ({})", page.results.currency);
    let header = [
        "Place",
        "Name",
        "Wins",
        "Losses",
        "Points",
        "Buncos",
        "Baby Buncos",
        "Wipeouts",
        "Prizes",
        &money,
    ];
    let mut rows = vec![header.map(String::from)];
    for row in &page.standings {
        let payout = page.results.payouts.iter().find(|payout| payout.who.guest == row.who.guest);
        let (prizes, cents) =
            payout.map_or((String::new(), 0), |payout| (payout.prizes.join(", "), payout.cents));
        let [wins, losses, points, buncos, triples, wipeouts] =
            [row.wins, row.losses, row.points, row.buncos, row.triples, row.wipeouts]
                .map(|n| n.to_string());
        let (place, name, won) = (
            row.place.to_string(),
            as_text(&row.who.name),
            format!("{}.{:02}", cents / 100, cents % 100),
        );
        rows.push([place, name, wins, losses, points, buncos, triples, wipeouts, prizes, won]);
    }
    rows.iter().try_for_each(|row| sheet.write_record(row)).expect("memory takes any write");
    sheet.into_inner().expect("memory takes any write")
}

/// A spreadsheet would run a cell that starts like a formula. The apostrophe keeps it text.
fn as_text(cell: &str) -> String {
    let mark =
        if cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { "'" } else { "" };
    format!("{mark}{cell}")
}
