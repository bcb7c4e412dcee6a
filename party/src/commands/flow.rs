//! The steps that carry a night from round to round, whoever or whatever asks for them.

use bunco_engine::night::Phase as NightPhase;
use bunco_engine::real_dice::RealDiceCommand;
use bunco_engine::rules::Target;
use bunco_engine::{Command, Face, Kind, Refusal, Table};

use crate::log::{Event, RealDiceEvent};
use crate::protocol::{GuestId, Problem};
use crate::state::{Guest, Party, Play};

impl Party {
    /// Runs after every command and timer, and takes the steps that nobody has to ask for.
    pub(super) fn advance(&mut self) -> Result<(), Problem> {
        match self.night().phase() {
            _ if self.is_practising() => Ok(()),
            NightPhase::Gathering => self.hold_tables_for_arrivals(),
            NightPhase::Seating | NightPhase::Ready => {
                self.seat_those_here()?;
                self.forget_seats_if_unchanged()
            }
            // No table will report.
            NightPhase::Playing if self.is_cards_only() && self.bell().is_some() => {
                self.decide_real_dice(RealDiceCommand::Close)?;
                self.advance()
            }
            NightPhase::Played => match self.play() {
                // There is no host to ask about another set.
                Play::Rolled(_) if self.is_own_game() => self.give_prizes(),
                Play::Rolled(_) => Ok(()),
                Play::RealDice(_) => self.settle_if_asked(),
            },
            _ => Ok(()),
        }
    }

    fn seat_those_here(&mut self) -> Result<(), Problem> {
        self.refill()?;
        let is_present =
            |guest: &Guest| guest.player.is_some_and(|p| self.night().roster().is_present(p));
        let mut moving: Vec<_> = (self.guests().all())
            .filter(|(_, guest)| guest.here != is_present(guest))
            .map(|(id, guest)| (guest.here, id, guest.player))
            .collect();
        // Leavers first, to make room.
        moving.sort();
        for (here, guest, player) in moving {
            match player {
                None => self.enter(guest)?,
                Some(player) if here => self.decide(Command::Return { player })?,
                Some(player) => self.decide(Command::Leave { player })?,
            }
        }
        if self.night().phase() == NightPhase::Seating && self.night().roster().head_count() >= 2 {
            let pins = self.pins();
            self.decide(Command::Seat { draw: None })?;
            self.keep_pins(&pins)?;
        }
        Ok(())
    }

    pub(super) fn enter(&mut self, guest: GuestId) -> Result<(), Problem> {
        let computer = self.guests().get(guest).is_some_and(|guest| guest.computer);
        let player = self.night().roster().next_player();
        self.decide(Command::Arrive {
            kind: if computer { Kind::Computer } else { Kind::Person },
        })?;
        self.emit(Event::Entered { guest, player })
    }

    /// Goes on to the next round, its pick, or the prizes.
    pub(super) fn move_on(&mut self) -> Result<(), Problem> {
        match (self.night().phase(), self.night().target()) {
            (NightPhase::Played, _) => self.give_prizes(),
            (NightPhase::Seating, _) => Err(Refusal::TooFewPlayers.into()),
            (_, Target::Wild) => self.emit(Event::PickingBegan),
            (_, Target::Face(_)) => self.start_round(None),
        }
    }

    pub(super) fn start_round(&mut self, wild: Option<Face>) -> Result<(), Problem> {
        match self.play() {
            Play::Rolled(_) => self.decide(Command::StartRound { wild }),
            Play::RealDice(_) => self.decide_real_dice(RealDiceCommand::Begin { wild }),
        }
    }

    /// The guests at the head table of the coming round.
    pub(super) fn pickers(&self) -> impl Iterator<Item = (GuestId, &Guest)> {
        let head = self.night().seating().and_then(|seating| seating.table(Table::HEAD));
        head.into_iter()
            .flat_map(|(_, seats)| seats)
            .filter_map(|&player| self.guests().playing(player))
    }

    pub(super) fn roll_at(&mut self, table: Table) -> Result<(), Problem> {
        let turn = self.turn_at(table).ok_or(Refusal::NoRoundInPlay)?;
        let dice = self.rolled_dice()?.dice().cup().roll(self.round(), table, turn);
        self.decide(Command::Roll { table, dice })
    }

    pub(super) fn give_prizes(&mut self) -> Result<(), Problem> {
        match self.play() {
            Play::Rolled(_) => {
                self.enter_stakes()?;
                self.leave_numbers_out_of_draws()?;
                self.settle_rolled()?;
                if self.is_own_game() { self.emit(Event::Finished) } else { Ok(()) }
            }
            Play::RealDice(_) => self.emit(RealDiceEvent::PrizesAsked),
        }
    }

    /// After a correction took the prizes back.
    pub(super) fn settle_again(&mut self) -> Result<(), Problem> {
        match self.play() {
            Play::Rolled(_) => self.settle_rolled(),
            // These follow by themselves, once no tie is left.
            Play::RealDice(_) => Ok(()),
        }
    }

    fn settle_rolled(&mut self) -> Result<(), Problem> {
        self.decide(Command::Settle { seed: self.rolled_dice()?.dice().cup().prizes() })
    }
}
