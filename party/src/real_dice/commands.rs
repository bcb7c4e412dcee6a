//! What a host does on a night with real dice, and the bell.

use bunco_engine::rules::Target;
use bunco_engine::{
    Command, Face, HandBell, HandCommand, Player, Refusal, Settling, Table, Totals,
};

use super::{Author, DeskEvent, SheetId};
use crate::commands::{not_allowed, too_late};
use crate::event::{Event, Kind};
use crate::protocol::{Action, CardTotals, GuestId, Phase, Problem};
use crate::{Party, Role};

impl Party {
    /// Anything that is not special to real dice goes on to the host's usual commands.
    pub(crate) fn act_at_desk(&mut self, by: Author, action: Action) -> Result<(), Problem> {
        match action {
            Action::SetCardsOnly { on } => {
                self.check_lobby()?;
                self.emit(Event::Desk(DeskEvent::CardsOnly(on)))
            }
            Action::SetPaid { guest, paid } => {
                self.listed(guest)?;
                self.emit(Event::Desk(DeskEvent::Paid { guest, paid }))
            }
            Action::NewSigns => self.emit(Event::Desk(DeskEvent::NewSigns)),
            Action::Practice { on } => self.practice(on),
            Action::CloseRound { round } => {
                self.expect(Phase::Playing, round)?;
                if self.is_practising() {
                    self.practice(false)
                } else {
                    self.by_hand(HandCommand::Close)
                }
            }
            Action::EndEarly if self.is_practising() => {
                Err(not_allowed("End the practice round first."))
            }
            Action::AnswerLate { round, table, allow } => self.answer_late(
                SheetId { round: Some(round), table: Table::new(table) },
                allow,
                by,
            ),
            Action::Swap { a, b } if self.phase() == Phase::Playing && !self.is_practising() => {
                self.by_hand(HandCommand::Exchange { a: self.player_of(a)?, b: self.player_of(b)? })
            }
            Action::HandTraveler { guest } => {
                let player = guest.map(|guest| self.player_of(guest)).transpose()?;
                self.by_hand(HandCommand::HandTraveler { player })
            }
            Action::EnterCard { .. } if !self.desk.cards_only => Err(not_allowed(
                "This party uses score sheets, not score cards alone. Correct a round instead.",
            )),
            Action::EnterCard { guest, totals } => {
                let totals =
                    totals.map(|CardTotals { wins, losses, points, buncos, triples, wipeouts }| {
                        Totals { wins, losses, points, buncos, triples, wipeouts }
                    });
                self.enter_card(guest, totals)
            }
            Action::SettleTie { tie, winner } => self.settle_tie(tie, winner),
            action => self.act_as_host(action),
        }
    }

    fn player_of(&self, guest: GuestId) -> Result<Player, Problem> {
        Ok(self.guests.get(guest).and_then(|guest| guest.player).ok_or(Refusal::NoSeat)?)
    }

    /// A card shows that she played, even if she slipped past check-in.
    fn enter_card(&mut self, guest: GuestId, totals: Option<Totals>) -> Result<(), Problem> {
        if let Some(player) = self.listed(guest)?.player {
            return self.by_hand(HandCommand::EnterCard { player, totals });
        }
        self.check_room(usize::from(!self.listed(guest)?.here))?;
        let player = self.night.roster().next_player();
        self.correct(|trial, events| {
            trial.play(Command::Arrive { kind: bunco_engine::Kind::Person }, events)?;
            trial.decide_by_hand(HandCommand::EnterCard { player, totals }, events)
        })?;
        self.emit(Event::Entered { guest, player })?;
        self.emit(Event::Here { guest, here: true })
    }

    fn practice(&mut self, on: bool) -> Result<(), Problem> {
        match (on, self.is_practising()) {
            (true, true) | (false, false) => Ok(()),
            (false, true) => self.emit(Event::Desk(DeskEvent::PracticeEnded)),
            (true, false) => {
                let wild = (self.night.target() == Target::Wild).then_some(Face::ONE);
                self.night.decide_by_hand(HandCommand::Begin { wild }, &mut Vec::new())?;
                self.emit(Event::Desk(DeskEvent::PracticeBegan))?;
                self.by_hand_on_show(HandCommand::Begin { wild })
            }
        }
    }

    pub(crate) fn ring_by_hand(&mut self, role: Role, round: usize) -> Result<(), Problem> {
        let rules = self.night.rules();
        let by = match role.keeps {
            _ if role.host.is_some() => HandBell::Host,
            Some(table) if rules.races(table) || rules.bunco_rings => HandBell::Table(table),
            _ => return Err(not_allowed("The bell is not this table’s to ring.")),
        };
        self.expect(Phase::Playing, round)?;
        self.by_hand_on_show(HandCommand::RingBell { by })
    }

    pub(crate) fn undo_bell(&mut self, role: Role, round: usize) -> Result<(), Problem> {
        let ringer = self.night_on_show().hand_bell(round).and_then(HandBell::table);
        if role.host.is_none()
            && (ringer.is_none() || ringer != role.keeps || self.desk.prizes_asked)
        {
            return Err(not_allowed(
                "Only the host, or the table that rang it, can take the bell back.",
            ));
        }
        if self.round_on_show() != Some(round) {
            return Err(too_late());
        }
        self.by_hand_on_show(HandCommand::UndoBell)
    }

    fn settle_tie(&mut self, number: usize, winner: Option<GuestId>) -> Result<(), Problem> {
        let tie =
            self.prize_tie().filter(|_| number == self.desk.rulings.len()).ok_or_else(too_late)?;
        let winner = winner.map(|guest| self.player_of(guest)).transpose()?;
        let ruling =
            tie.ruling(winner).ok_or_else(|| not_allowed("Choose one of those who are tied."))?;
        self.emit(Event::Desk(DeskEvent::Ruled(ruling)))
    }

    /// Gives the prizes if they have been asked for and no tie is left.
    pub(crate) fn settle_by_hand(&mut self) -> Result<(), Problem> {
        let Some(Settling::Done(settled)) = self.settling() else { return Ok(()) };
        self.emit(Event::Night(settled))?;
        if self.kind == Kind::QuickScorer { self.emit(Event::Finished) } else { Ok(()) }
    }
}
