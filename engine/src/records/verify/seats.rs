//! Checks who was there and where they sat.

use std::collections::{BTreeMap, BTreeSet};

use super::Replay;
use crate::night::{Command, Event};
use crate::records::fault::require;
use crate::records::{Fault, RoundRecord};
use crate::refusal::Refusal;
use crate::room::{Kind, Player};
use crate::seating::{Breach, Seating};

impl Replay<'_> {
    /// Numbers everyone as the record does, and leaves only the first round's players in the room.
    pub(super) fn gather(&mut self) -> Result<(), Fault> {
        let record = self.record;
        let mut arrives_late = BTreeMap::new();
        for round in &record.rounds {
            let departures = round.departures.iter().map(|&player| (player, false));
            for (player, late) in departures.chain(round.arrivals.iter().map(|&p| (p, true))) {
                arrives_late.entry(player).or_insert(late);
            }
        }
        // Someone who slipped past check-in has a card and no seat, and a payer may never have played.
        let first_seats = record
            .rounds
            .iter()
            .take(1)
            .flat_map(|round| &round.tables)
            .flat_map(|table| &table.seats);
        let first_seats: BTreeSet<_> = first_seats.collect();
        let cards = record.cards.iter().map(|card| &card.player);
        for &player in cards.chain(record.payers.iter().flatten()) {
            if !first_seats.contains(&player) {
                arrives_late.insert(player, true);
            }
        }
        let mut present = Vec::new();
        for (player, member) in (0..).map(Player::new).zip(&record.players) {
            self.night.apply_within_limits(&Event::Arrived { player, kind: member.kind })?;
            if member.kind != Kind::Ghost {
                self.play(Command::Leave { player })?;
                present.extend((arrives_late.get(&player) != Some(&true)).then_some(player));
            }
        }
        present.into_iter().try_for_each(|player| self.play(Command::Return { player }))
    }

    pub(super) fn seat(&mut self, round: &RoundRecord) -> Result<(), Fault> {
        for &player in &round.departures {
            self.play(Command::Leave { player })?;
        }
        for &player in &round.arrivals {
            self.play(Command::Return { player })?;
        }
        let tables: Vec<_> = round.tables.iter().map(|table| table.seats.clone()).collect();
        self.night.apply(&Event::Seated { tables: tables.clone(), plan: None })?;
        // With real dice people sit where they like, and a correction leaves later seats alone.
        if self.night.results().is_empty() || self.record.real_dice {
            return Ok(());
        }

        let refitted = !round.arrivals.is_empty() || !round.departures.is_empty();
        self.undisturbed &= !refitted && !round.reseated && round.swaps.is_empty();
        // Earlier seats, and any swaps made in them, are not in the record.
        if round.reseated {
            return Ok(());
        }
        let given = self.before_swaps(tables, &round.swaps)?;
        let seat_planner = self.night.seat_planner();
        let checked = seat_planner.check_partners_changed(&given).and_then(|()| {
            if refitted { Ok(()) } else { seat_planner.check_moves(&given, self.undisturbed) }
        });
        checked.map_err(|breach| Fault::new(self.describe(breach)))
    }

    fn before_swaps(
        &self,
        mut tables: Vec<Vec<Player>>,
        swaps: &[[Player; 2]],
    ) -> Result<Seating, Fault> {
        let mut seats: BTreeMap<_, _> =
            tables.iter_mut().flatten().map(|seat| (*seat, seat)).collect();
        for &[a, b] in swaps.iter().rev() {
            for player in [a, b] {
                require!(seats.contains_key(&player), "{} has no seat to swap", self.name(player));
            }
            let (seat_a, seat_b) = (seats.remove(&a), seats.remove(&b));
            seats.extend(
                seat_a.map(|seat| (b, seat)).into_iter().chain(seat_b.map(|seat| (a, seat))),
            );
        }
        for (player, seat) in seats {
            *seat = player;
        }
        let seating = self.night.seating().ok_or(Refusal::NotSeated)?;
        Ok(seating.refilled(self.night.roster(), tables)?)
    }

    fn describe(&self, breach: Breach) -> String {
        let both = |[a, b]: [Player; 2]| format!("{} and {}", self.name(a), self.name(b));
        match breach {
            Breach::SamePartners(pair) => format!("{} are partners two rounds running", both(pair)),
            Breach::MixRepeats(pair) => {
                format!("{} are partners again before everyone has partnered everyone", both(pair))
            }
            Breach::StalePairing(table) => {
                format!("table {} had a pairing that had been played less", table.index() + 1)
            }
            Breach::Opening => "the opening did not move one seat on".to_owned(),
            Breach::WrongTable(player, table) => {
                format!("{} should not be at table {}", self.name(player), table.index() + 1)
            }
            Breach::NoSeat(player) => format!("{} has no seat", self.name(player)),
        }
    }
}
