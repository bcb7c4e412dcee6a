//! Seats that the host has a say in: first tables that were given out ahead, and pinned guests.

use super::{Event, Night, Phase};
use crate::refusal::Refusal;
use crate::room::{Player, Table};

impl Night {
    /// Adds to `events` the first round's seats, with as many as possible at the tables in `given`.
    /// If the head count needs fewer tables, those at the last ones fill the gaps.
    ///
    /// # Errors
    /// If seats have been given, too few are here, or `given` has anyone twice or who is not here.
    pub fn decide_first_tables(
        &self,
        given: &[Vec<Player>],
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if self.phase() != Phase::Gathering {
            return Err(Refusal::AlreadySeated);
        }
        let mut players = given.concat();
        players.sort_unstable();
        if !players.is_sorted_by(|a, b| a < b)
            || !players.iter().all(|&it| self.roster().is_present(it))
        {
            return Err(Refusal::WrongPlayers);
        }
        self.check_enough()?;
        self.announce_seats(self.seat_planner().mended_seats(given), events);
        Ok(())
    }

    /// Adds to `events` the swaps that put each pinned player back at her table for the next round.
    /// One of those arriving there goes on to the seat that she would have taken.
    pub fn decide_pins(&self, pins: &[(Player, Table)], events: &mut Vec<Event>) {
        let Ok(mut seating) = self.progress.ready().cloned() else { return };
        let (roster, history) = (self.roster(), &self.progress.history);
        let pinned_at = |player| pins.iter().find(|pin| pin.0 == player).map(|pin| pin.1);
        for &(player, table) in pins {
            let is_away = seating.seat_of(player).is_some_and(|(at, _)| at != table);
            let Some((_, seats)) = seating.table(table).filter(|_| is_away) else { continue };
            let before = self.results().last().and_then(|round| round.tables.get(table.index()));
            let others = seats.iter().filter(|&&other| pinned_at(other) != Some(table));
            let swaps = others
                .filter_map(|&other| Some((other, seating.swapped(roster, [player, other]).ok()?)));
            let best = swaps.min_by_key(|&(other, ref after)| {
                let repeats =
                    |it| after.partner_of(it).is_some_and(|p| history.just_partnered(it, p));
                let stayed = before.is_some_and(|it| it.seats.contains(&other));
                (stayed, repeats(player) || repeats(other), pinned_at(other).is_some())
            });
            if let Some((other, after)) = best {
                events.push(Event::Swapped { a: player, b: other });
                seating = after;
            }
        }
    }
}
