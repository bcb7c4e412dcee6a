//! The parts about tables.

use bunco_engine::night::Phase as NightPhase;
use bunco_engine::{Player, Seat, Side, Table, TablePlay, layout};

use super::ghost;
use crate::commands::Place;
use crate::protocol::{
    BoardSide, BoardTable, Phase, SeatView, Stage, TablePlan, TableView, Who, WhoKind,
};
use crate::state::{Party, Play, Role};

impl Party {
    /// The table she keeps score for, or her own, or else the head table.
    pub fn table_seen_by(&self, role: Role) -> Option<usize> {
        let own = role.guest.and_then(|guest| self.seat_of(guest));
        let table = role.keeps.or(own.map(|(table, _)| table)).unwrap_or(Table::HEAD);
        (self.phase() != Phase::Lobby).then_some(table.index())
    }

    pub(super) fn table_view(&self, index: usize) -> Option<TableView> {
        let table = Table::new(index);
        let play = self.night().round()?.table(table)?;
        let seat = |(seat, &player): (usize, &Player)| SeatView {
            who: self.who(player),
            side: play.plan().side(Seat::new(seat)).index(),
        };
        Some(TableView {
            round: self.night().results().len() - usize::from(self.night().in_play().is_none()),
            table: index,
            seats: play.seats().iter().enumerate().map(seat).collect(),
            scores: play.scores().to_vec(),
            goal: play.plan().goal,
            races: play.races(),
            stage: stage(play),
            turn: play.rolls(),
            holder: play.turn().map(Seat::index),
            roller: self.roller(table).map(|(guest, _)| guest),
            wait_until: self.wait_deadline(table).and_then(|at| self.clock().on_wall(at)),
            recent: self.play().rolled()?.recent(table)?.rolls.iter().copied().collect(),
        })
    }

    pub(super) fn board(&self) -> Vec<BoardTable> {
        match self.play() {
            Play::Rolled(_) => self.board_of_rolls(),
            Play::RealDice(_) => self.board_of_sheets(),
        }
    }

    fn board_of_rolls(&self) -> Vec<BoardTable> {
        let tables = self.night().round().map_or(&[][..], |round| round.tables());
        let view = |(table, play): (usize, &TablePlay)| {
            let side = |(side, &score): (usize, &u32)| {
                let on_side = |&(seat, _): &(usize, &Player)| {
                    play.plan().side(Seat::new(seat)) == Side::new(side)
                };
                let players =
                    play.seats().iter().enumerate().filter(on_side).map(|(_, &p)| self.who(p));
                BoardSide { players: players.collect(), score }
            };
            BoardTable {
                table,
                sides: play.scores().iter().enumerate().map(side).collect(),
                scored: true,
                goal: play.plan().goal,
                races: play.races(),
                stage: stage(play),
            }
        };
        tables.iter().enumerate().map(view).collect()
    }

    pub(super) fn seating(&self) -> Vec<TablePlan> {
        if self.phase() == Phase::Lobby {
            // Held tables are in `people`, and who shares one is known only at the start.
            return if self.guests().holds_tables() { Vec::new() } else { self.lobby_seating() };
        }
        (0..self.table_count()).filter_map(|table| self.next_table(Table::new(table))).collect()
    }

    /// None unless a round is about to be played there.
    pub(super) fn next_table(&self, table: Table) -> Option<TablePlan> {
        // With cards only, people move by the signs and nobody tells us who won.
        let is_known = !self.is_cards_only() || self.night().results().is_empty();
        let is_next = self.night().phase() == NightPhase::Ready && !self.is_practising();
        let seating = self.night().seating().filter(|_| is_next && is_known)?;
        let (plan, seats) = seating.table(table)?;
        Some(TablePlan {
            table: table.index(),
            partners: plan.partners,
            goal: plan.goal,
            seats: self.who_all(seats),
        })
    }

    fn lobby_seating(&self) -> Vec<TablePlan> {
        let tables = self.first_tables();
        let players =
            tables.iter().flatten().filter(|place| !matches!(place, Place::Ghost)).count();
        let who = |place| match place {
            Place::Guest(guest) => self.guest_who(guest),
            Place::Computer => {
                Who { guest: None, name: "Computer".into(), number: None, kind: WhoKind::Computer }
            }
            Place::Ghost => ghost(),
        };
        let plans = tables.into_iter().zip(layout(self.night().rules(), players)).enumerate();
        plans
            .map(|(table, (places, plan))| TablePlan {
                table,
                partners: plan.partners,
                goal: plan.goal,
                seats: places.into_iter().map(who).collect(),
            })
            .collect()
    }
}

fn stage(play: &TablePlay) -> Stage {
    match play.stage() {
        bunco_engine::Stage::Open => Stage::Open,
        bunco_engine::Stage::Finishing => Stage::Finishing,
        bunco_engine::Stage::RollingOff => {
            Stage::RollOff { sides: play.contenders().map(Side::index).collect() }
        }
        bunco_engine::Stage::Won(side) => Stage::Won { side: side.index() },
    }
}
