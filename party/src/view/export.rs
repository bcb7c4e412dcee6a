//! A night as files to take away.

use bunco_engine::night::Event as NightEvent;
use bunco_engine::records::Record;
use bunco_engine::rules::Count;

use crate::csv_file::{self, as_text};
use crate::log::{Event, Stored};
use crate::protocol::{GuestId, ResultsPage, RoundLog, Standing, WhoKind};
use crate::state::{Party, last_roll};
use crate::time::Pace;

/// The record that `bunco verify` checks.
pub fn record(stored: Stored, pace: Pace) -> Result<Vec<u8>, String> {
    let mut events = Vec::new();
    let party = Party::replay_with(stored, pace, |_, event| {
        if let Event::Night(event) = event {
            events.push(event.clone());
        }
    })?;
    let night = party.play().new_night(party.setup().rules.clone());
    let record = Record::new(night, &events, |player| party.who(player).name);
    let mut record = record.map_err(|error| error.to_string())?;
    // With real dice the seed stays secret, since play can resume and the tables' codes follow from it.
    let rolled = party.play().rolled().filter(|_| party.ceremony().finished_at().is_some());
    record.dice = rolled.map(|rolled| rolled.dice().proof());
    serde_json::to_vec(&record).map_err(|error| error.to_string())
}

/// Every roll at the table of the person playing the computer.
pub fn roll_log(stored: Stored, pace: Pace) -> Result<Vec<RoundLog>, String> {
    let mut rounds: Vec<RoundLog> = Vec::new();
    Party::replay_with(stored, pace, |party, event| {
        let Event::Night(event) = event else { return };
        let Some((round, (own, _))) = party.night().round().zip(party.seat_of(GuestId(0))) else {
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
/// With `mark_computers`, a night that computers played in has a last column that says which.
pub fn spreadsheet(page: &ResultsPage, mark_computers: bool) -> Vec<u8> {
    let mut header = vec!["Place".into(), "Name".into()];
    header.extend(page.columns.all.iter().map(|column| match column.count {
        // Programs know this column by the heading that it was released with.
        Count::Travels => "Travels".into(),
        _ => as_text(&column.label),
    }));
    header.extend(["Prizes".into(), format!("Won ({})", page.results.currency)]);
    let is_computer = |row: &Standing| row.who.kind == WhoKind::Computer;
    let has_computers = mark_computers && page.standings.iter().any(is_computer);
    header.extend(has_computers.then(|| "Computer".into()));
    let amount = |cents: u64| csv_file::amount(cents, page.rules.counts_cents());
    let mut rows = vec![header];
    for row in &page.standings {
        let payout = page.results.payouts.iter().find(|payout| payout.who.guest == row.who.guest);
        let (prizes, cents) =
            payout.map_or((String::new(), 0), |payout| (payout.prizes.join(", "), payout.cents));
        let mut cells = vec![row.place.to_string(), as_text(&row.who.name)];
        cells.extend(page.columns.all.iter().map(|column| row.totals.0[column.count].to_string()));
        cells.extend([as_text(&prizes), amount(cents)]);
        cells.extend(has_computers.then(|| if is_computer(row) { "Yes" } else { "No" }.into()));
        rows.push(cells);
    }
    // The first release had a row for each player and no other, so its rules still get none.
    if page.rules.keep_each.0 > 0 || !page.rules.kept_for.is_empty() {
        let mut cells = vec![String::new(); rows[0].len()];
        cells[1] = as_text(page.results.kept_for.as_deref().unwrap_or("Kept back"));
        cells[page.columns.all.len() + 3] = amount(page.results.pot.kept);
        rows.push(cells);
    }
    csv_file::write(&rows)
}
