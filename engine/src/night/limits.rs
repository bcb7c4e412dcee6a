//! Today's limits on the size of a night. They bind what is decided and what a record may say, and
//! never the replay of a log, so changing one breaks no stored night.

use super::{Event, Night};
use crate::limits::{MAX_AMOUNT, MAX_ARRIVALS, MAX_FIGURE, MAX_MARKS, MAX_PLAYERS, MAX_TALLIES};
use crate::real_dice::{Entry, RealDiceEvent, ScoreSheet};
use crate::refusal::Refusal;
use crate::room::Kind;
use crate::rules::limits::MAX_SETS;

impl Night {
    /// Applies an event that comes from outside, rather than from a log of the night's own.
    pub(crate) fn apply_within_limits(&mut self, event: &Event) -> Result<(), Refusal> {
        self.check_limits(event)?;
        self.apply(event)
    }

    pub(super) fn check_limits(&self, event: &Event) -> Result<(), Refusal> {
        let roster = self.roster();
        match *event {
            Event::Arrived { kind, .. } => {
                // However full the room, seating can always have its three ghosts.
                let (seats, numbers) = match kind {
                    Kind::Ghost => (MAX_PLAYERS + 1, MAX_ARRIVALS + 3),
                    Kind::Person | Kind::Computer => (MAX_PLAYERS, MAX_ARRIVALS),
                };
                // After the last round she comes only to pay in, and needs no seat.
                let has_seat = roster.head_count() < seats || self.progress.is_over();
                let fits = has_seat && roster.next_player().index() < numbers;
                within(fits, Refusal::RoomFull)
            }
            Event::Returned { .. } => within(roster.head_count() < MAX_PLAYERS, Refusal::RoomFull),
            Event::SetAdded => within(self.rules().sets < MAX_SETS, Refusal::TooManySets),
            Event::RealDice(RealDiceEvent::Changed { round, table, ref entries }) => {
                let sheet = self.real_dice().and_then(|real| real.sheet(round, table));
                sheet.map_or(Ok(()), |sheet| check_entries(sheet, entries))
            }
            Event::RealDice(RealDiceEvent::Exchanged { a, b }) => {
                let round = self.real_dice().and_then(|real| real.rounds.last());
                let after = round.and_then(|it| it.exchanged(self.rules(), roster, [a, b]).ok());
                let mut sheets = after.iter().flat_map(|round| &round.sheets);
                within(sheets.all(|it| it.tallies().len() <= MAX_TALLIES), Refusal::TooManyTallies)
            }
            Event::RealDice(RealDiceEvent::CardEntered { totals: Some(card), .. }) => {
                within(card.iter().all(|(_, number)| number <= MAX_FIGURE), Refusal::FigureTooLarge)
            }
            _ => Ok(()),
        }
    }
}

fn check_entries(sheet: &ScoreSheet, entries: &[Entry]) -> Result<(), Refusal> {
    let (mut marks, mut tallies) = (sheet.next_mark(), sheet.tallies().len());
    for entry in entries {
        if let Entry::Tapped { .. } | Entry::Added { .. } = entry {
            marks += 1;
            within(marks <= MAX_MARKS, Refusal::TooManyMarks)?;
        }
        match *entry {
            Entry::Tapped { button, roller: Some(_), .. } | Entry::Noted(_, button)
                if button.is_tallied() =>
            {
                tallies += 1;
                within(tallies <= MAX_TALLIES, Refusal::TooManyTallies)?;
            }
            Entry::Struck(..) => tallies = tallies.saturating_sub(1),
            Entry::Added { points, .. } => {
                within(points.unsigned_abs() <= MAX_AMOUNT, Refusal::AmountTooLarge)?;
            }
            Entry::Scored(ref scores) => {
                within(scores.iter().all(|&score| score <= MAX_FIGURE), Refusal::FigureTooLarge)?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn within(fits: bool, refusal: Refusal) -> Result<(), Refusal> {
    if fits { Ok(()) } else { Err(refusal) }
}
