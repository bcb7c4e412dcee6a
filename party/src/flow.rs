//! The steps that carry a night from round to round, whoever or whatever asks for them.

use bunco_engine::rules::Target;
use bunco_engine::{Command, Face, HandCommand, Kind, Phase as NightPhase, Refusal, Table};

use super::Party;
use super::event::Event;
use super::guests::Guest;
use super::real_dice::DeskEvent;
use crate::protocol::{GuestId, Problem};

impl Party {
    /// After every command and timer: between rounds, the seats always suit whoever is here.
    pub(crate) fn keep_up(&mut self) -> Result<(), Problem> {
        match self.night.phase() {
            _ if self.is_practising() => Ok(()),
            NightPhase::Seating | NightPhase::Ready => self.seat_those_here(),
            // No table will report.
            NightPhase::Playing if self.desk.cards_only && self.bell().is_some() => {
                self.by_hand(HandCommand::Close)?;
                self.keep_up()
            }
            NightPhase::Played if self.has_real_dice() => self.settle_by_hand(),
            // There is no host to ask about another set.
            NightPhase::Played if self.is_solo() => self.give_prizes(),
            _ => Ok(()),
        }
    }

    fn seat_those_here(&mut self) -> Result<(), Problem> {
        self.refill()?;
        let is_present =
            |guest: &Guest| guest.player.is_some_and(|p| self.night.roster().is_present(p));
        let mut moving: Vec<_> = (self.guests.all())
            .filter(|(_, guest)| guest.here != is_present(guest))
            .map(|(id, guest)| (guest.here, id, guest.player))
            .collect();
        // Leavers first, to make room.
        moving.sort();
        for (here, guest, player) in moving {
            match player {
                None => self.enter(guest)?,
                Some(player) if here => self.play(Command::Return { player })?,
                Some(player) => self.play(Command::Leave { player })?,
            }
        }
        if self.night.phase() == NightPhase::Seating && self.night.roster().head_count() >= 2 {
            self.play(Command::Seat { draw: None })?;
        }
        Ok(())
    }

    pub(crate) fn enter(&mut self, guest: GuestId) -> Result<(), Problem> {
        let computer = self.guests.get(guest).is_some_and(|guest| guest.computer);
        let player = self.night.roster().next_player();
        self.play(Command::Arrive { kind: if computer { Kind::Computer } else { Kind::Person } })?;
        self.emit(Event::Entered { guest, player })
    }

    /// Goes on to the next round, its pick, or the prizes.
    pub(crate) fn move_on(&mut self) -> Result<(), Problem> {
        match (self.night.phase(), self.night.target()) {
            (NightPhase::Played, _) => self.give_prizes(),
            (NightPhase::Seating, _) => Err(Refusal::TooFewPlayers.into()),
            (_, Target::Wild) => self.emit(Event::PickingBegan),
            (_, Target::Face(_)) => self.start_round(None),
        }
    }

    pub(crate) fn start_round(&mut self, wild: Option<Face>) -> Result<(), Problem> {
        if self.has_real_dice() {
            self.by_hand(HandCommand::Begin { wild })
        } else {
            self.play(Command::StartRound { wild })
        }
    }

    /// The guests at the head table of the coming round.
    pub(crate) fn pickers(&self) -> impl Iterator<Item = (GuestId, &Guest)> {
        let head = self.night.seating().and_then(|seating| seating.table(Table::HEAD));
        head.into_iter()
            .flat_map(|(_, seats)| seats)
            .filter_map(|&player| self.guests.playing(player))
    }

    pub(crate) fn roll_at(&mut self, table: Table) -> Result<(), Problem> {
        let turn = self.turn_at(table).ok_or(Refusal::NoRoundInPlay)?;
        self.play(Command::Roll { table, dice: self.shaker.cup.roll(self.round(), table, turn) })
    }

    pub(crate) fn give_prizes(&mut self) -> Result<(), Problem> {
        if self.has_real_dice() {
            return self.emit(Event::Desk(DeskEvent::PrizesAsked));
        }
        self.play(Command::Settle { seed: self.shaker.cup.prizes() })?;
        if self.is_solo() { self.emit(Event::Finished) } else { Ok(()) }
    }

    pub(crate) fn show_next_prize(&mut self) -> Result<(), Problem> {
        let more = self.prizes_shown < self.night.rules().prizes.len();
        self.emit(if more { Event::PrizeShown } else { Event::Finished })
    }
}
