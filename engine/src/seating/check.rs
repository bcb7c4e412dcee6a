//! Whether seats that another program chose are ones the rules allow.

use super::{SeatPlanner, Seating};
use crate::room::{Player, Table};
use crate::rules::Movement;
use crate::standings::TableResult;

/// A way in which seats break the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    SamePartners([Player; 2]),
    MixRepeats([Player; 2]),
    StalePairing(Table),
    Opening,
    WrongTable(Player, Table),
    NoSeat(Player),
}

fn pairs(seating: &Seating) -> impl Iterator<Item = [Player; 2]> {
    let tables = seating.tables().filter(|(_, plan, _)| plan.partners);
    tables.flat_map(|(_, _, seats)| [[seats[0], seats[2]], [seats[1], seats[3]]])
}

impl SeatPlanner<'_> {
    pub fn check_partners_changed(&self, next: &Seating) -> Result<(), Breach> {
        let kept = pairs(next).find(|&[a, b]| self.history.just_partnered(a, b));
        kept.map_or(Ok(()), |pair| Err(Breach::SamePartners(pair)))
    }

    /// Checks seats for the same players as last round. `undisturbed` says that nothing has
    /// overridden movement all night.
    pub fn check_moves(&self, next: &Seating, undisturbed: bool) -> Result<(), Breach> {
        let Some(last) = self.played.last() else { return Ok(()) };
        if last.is_one_table_of_individuals() {
            return if next.tables == self.moved(last) { Ok(()) } else { Err(Breach::Opening) };
        }
        for (table, result) in (0..).map(Table::new).zip(&last.tables) {
            self.check_table(table, result, next)?;
        }
        if self.rules.movement != Movement::Mix {
            self.check_pairings(next)
        } else if undisturbed {
            self.check_schedule(next)
        } else {
            Ok(())
        }
    }

    fn check_table(&self, from: Table, result: &TableResult, next: &Seating) -> Result<(), Breach> {
        let went = |player| next.seat_of(player).map(|(table, _)| table);
        let moves = self.rules.moves_after(self.played.len());
        let destinations = self.rules.destinations(from, next.table_count());
        let moves_whole = result.seats.len() == 2 && next.plans[0].partners;
        let losers = || result.players().filter(|&(seat, _)| !result.won(seat));
        let lowest = losers().map(|(seat, _)| result.points(seat)).min();
        let worst = || losers().filter(|&(seat, _)| Some(result.points(seat)) == lowest);

        for (seat, player) in result.players() {
            let now = went(player).ok_or(Breach::NoSeat(player))?;
            let allowed = match destinations {
                _ if !moves => now == from,
                None => self.rules.pod(from, next.table_count()).contains(&now),
                Some(to) if result.won(seat) && !moves_whole => now == to.winners,
                Some(to) if result.partners => now == to.losers,
                Some(to) => {
                    // Any one of those level in last place may be the one to go.
                    let owes_move = !moves_whole
                        && worst().any(|(_, p)| p == player)
                        && worst().all(|(_, p)| went(p) != Some(to.losers));
                    [from, to.winners, to.losers].contains(&now) && !owes_move
                }
            };
            if !allowed {
                return Err(Breach::WrongTable(player, now));
            }
        }
        Ok(())
    }

    fn check_pairings(&self, next: &Seating) -> Result<(), Breach> {
        for (table, _, seats) in next.tables().filter(|(_, plan, _)| plan.partners) {
            let mut best = seats.to_vec();
            self.choose_partners(&mut best);
            if best != seats {
                return Err(Breach::StalePairing(table));
            }
        }
        Ok(())
    }

    fn check_schedule(&self, next: &Seating) -> Result<(), Breach> {
        let promised = self.rules.pod_tables == 0
            && self.rules.move_every == 1
            && next.plans.iter().all(|plan| plan.ghosts == 0)
            && self.played.len() + 1 < self.roster.head_count();
        let again = pairs(next).find(|&[a, b]| promised && self.history.times_partnered(a, b) > 0);
        again.map_or(Ok(()), |pair| Err(Breach::MixRepeats(pair)))
    }
}
