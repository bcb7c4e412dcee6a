//! Fills in the sheets of a night with real dice, so that what follows from them can be checked.

use super::Replay;
use crate::night::Event;
use crate::real_dice::{Entry, RealDiceEvent, When};
use crate::records::fault::require;
use crate::records::{CardRecord, Fault, RoundRecord, TallyRecord};
use crate::refusal::Refusal;
use crate::room::{Side, Table};

impl Replay<'_> {
    pub(super) fn fill_sheets(&mut self, told: &RoundRecord) -> Result<(), Fault> {
        require!(told.rolls.is_empty(), "a night with real dice has no rolls");
        self.enter(RealDiceEvent::Begun { target: told.target })?;
        for &TallyRecord { player, roll: button, paper } in &told.tallies {
            let place = self.night.seating().and_then(|seating| seating.seat_of(player));
            let (table, seat) = place.ok_or_else(|| {
                Fault::new(format!("{} has a tally but no seat", self.name(player)))
            })?;
            // The table's scores are given below, so no matter which side gets a tap's points.
            let tapped =
                Entry::Tapped { side: Side::FIRST, button, roller: Some(seat), when: When::Now };
            self.write(table, vec![if paper { Entry::Noted(seat, button) } else { tapped }])?;
        }
        let round = self.night.results().len();
        for (table, told) in (0..).map(Table::new).zip(&told.tables) {
            let sheet = self.night.real_dice().and_then(|real| real.sheet(round, table));
            let sheet = sheet.ok_or(Refusal::NoSuchTable)?;
            // Unknown scores count as 0, whatever the taps above came to.
            let scores = match told.scores.as_slice() {
                [] => vec![0; sheet.scores().len()],
                scores => scores.to_vec(),
            };
            let won = told.winner.map(Entry::Won);
            self.write(table, [Entry::Scored(scores)].into_iter().chain(won).collect())?;
        }
        self.enter(RealDiceEvent::Ended)
    }

    pub(super) fn enter_cards_and_traveler(&mut self) -> Result<(), Fault> {
        let record = self.record;
        for &CardRecord { player, totals } in &record.cards {
            self.enter(RealDiceEvent::CardEntered { player, totals: Some(totals) })?;
        }
        if record.traveler_handed {
            self.enter(RealDiceEvent::TravelerHanded { player: record.traveler })?;
        }
        Ok(())
    }

    fn write(&mut self, table: Table, entries: Vec<Entry>) -> Result<(), Fault> {
        let round = self.night.results().len();
        self.enter(RealDiceEvent::Changed { round, table, entries }).map_err(|fault| {
            Fault::new(format!("at table {}, {}", table.index() + 1, fault.problem))
        })
    }

    fn enter(&mut self, event: RealDiceEvent) -> Result<(), Fault> {
        Ok(self.night.apply_within_limits(&Event::RealDice(event))?)
    }
}
