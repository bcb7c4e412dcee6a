//! The commands of a night with real dice.

mod decide;
mod late;
mod scoring;
mod undo;

use bunco_engine::prizes::Settling;
use bunco_engine::real_dice::{RealDiceCommand, RungBy};
use bunco_engine::rules::Target;
use bunco_engine::standings::Totals;
use bunco_engine::{Command, Face, Player, Refusal, Table, night};

use super::{host, not_allowed, too_late};
use crate::log::{Author, Event, FundraiserEvent, RealDiceEvent, SheetId};
use crate::protocol::{Action, Fill, GuestId, PartyKind, Phase, Problem};
use crate::state::{Credentials, Party, Role};

impl Party {
    pub(super) fn act_with_real_dice(
        &mut self,
        who: &Credentials,
        role: Role,
        id: &str,
        action: Action,
    ) -> Result<(), Problem> {
        match action {
            Action::Score { round, table, mut change, seen, buncos_heard } => {
                let buncos = self.latest_bunco().map_or(0, |latest| latest.count);
                if buncos_heard.is_some_and(|heard| heard < buncos) {
                    scoring::mark_late(&mut change);
                }
                self.score(who, role, id, SheetId { round, table: Table::new(table) }, change, seen)
            }
            Action::RingBell { round } => self.ring_bell(role, round),
            Action::UndoBell { round } => self.undo_bell(role, round),
            action => self.host_real_dice(host(who, role)?, action),
        }
    }

    /// Anything that is not special to real dice goes on to the host's usual commands.
    fn host_real_dice(&mut self, by: Author, action: Action) -> Result<(), Problem> {
        match action {
            Action::SetFill { fill: Fill::Computers } => {
                Err(not_allowed("A computer cannot roll real dice."))
            }
            Action::SetCardsOnly { on } => {
                self.check_lobby()?;
                self.emit(RealDiceEvent::CardsOnly(on))
            }
            Action::SetPaid { guest, paid, tickets } => {
                let is_new = self.listed(guest)?.ticket.is_none() && paid;
                self.emit(RealDiceEvent::Paid { guest, paid })?;
                let tickets = tickets.filter(|&tickets| is_new && tickets > 1);
                tickets.map_or(Ok(()), |tickets| {
                    self.emit(FundraiserEvent::PaidAhead { guest, tickets })
                })
            }
            Action::SignsPrinted { tables } => self.emit(FundraiserEvent::SignsPrinted(tables)),
            Action::NewVolunteerLinks => self.emit(FundraiserEvent::NewVolunteerLinks),
            Action::UndoStart { round } => self.undo_start(round),
            Action::UndoTie { tie } => self.undo_tie(tie),
            Action::SeatsRead if self.shown_seats().is_none() => Ok(()),
            Action::SeatsRead => self.emit(RealDiceEvent::SeatsRead),
            Action::NewSigns => self.emit(RealDiceEvent::NewSigns),
            Action::Practice { on } => self.practice(on),
            Action::CloseRound { round } => {
                self.expect(Phase::Playing, round)?;
                if self.is_practising() {
                    self.practice(false)
                } else {
                    self.decide_real_dice(RealDiceCommand::Close)
                }
            }
            Action::EndEarly | Action::StopPlaying if self.is_practising() => {
                Err(not_allowed("End the practice round first."))
            }
            Action::AnswerLate { round, table, allow } => self.answer_late(
                SheetId { round: Some(round), table: Table::new(table) },
                allow,
                by,
            ),
            Action::Swap { a, b } if self.phase() == Phase::Playing && !self.is_practising() => {
                self.decide_real_dice(RealDiceCommand::Exchange {
                    a: self.player_of(a)?,
                    b: self.player_of(b)?,
                })
            }
            Action::HandTraveler { guest } => {
                let player = guest.map(|guest| self.player_of(guest)).transpose()?;
                self.decide_real_dice(RealDiceCommand::HandTraveler { player })
            }
            Action::EnterCard { .. } if !self.is_cards_only() => Err(not_allowed(
                "This party uses score sheets, not score cards alone. Correct a round instead.",
            )),
            Action::EnterCard { guest, replace: Some(false), .. } if self.has_card(guest) => {
                let message = format!("{} already has a card.", self.name_of(guest));
                Err(Problem::new("has_card", message))
            }
            Action::EnterCard { guest, totals, check, .. } => {
                if let Some(card) = totals.filter(|_| check == Some(true)) {
                    self.night().check_card(card.0)?;
                }
                self.enter_card(guest, totals.map(|card| card.0))
            }
            Action::SettleTie { tie, winner } => self.settle_tie(tie, winner),
            action => self.act_as_host(action),
        }
    }

    pub(super) fn player_of(&self, guest: GuestId) -> Result<Player, Problem> {
        Ok(self.guests().get(guest).and_then(|guest| guest.player).ok_or(Refusal::NoSeat)?)
    }

    fn has_card(&self, guest: GuestId) -> bool {
        let mut cards = self.night().real_dice().into_iter().flat_map(|night| night.cards());
        self.player_of(guest).is_ok_and(|player| cards.any(|(owner, _)| owner == player))
    }

    /// A card shows that she played, even if she was never checked in.
    fn enter_card(&mut self, guest: GuestId, totals: Option<Totals>) -> Result<(), Problem> {
        if let Some(player) = self.listed(guest)?.player {
            return self.decide_real_dice(RealDiceCommand::EnterCard { player, totals });
        }
        self.check_room(usize::from(!self.listed(guest)?.here))?;
        let player = self.night().roster().next_player();
        self.correct(|trial, events| {
            trial.play(Command::Arrive { kind: bunco_engine::Kind::Person }, events)?;
            trial.decide_real_dice(RealDiceCommand::EnterCard { player, totals }, events)
        })?;
        self.emit(Event::Entered { guest, player })?;
        self.emit(Event::Here { guest, here: true })
    }

    fn practice(&mut self, on: bool) -> Result<(), Problem> {
        match (on, self.is_practising()) {
            (true, true) | (false, false) => Ok(()),
            (false, true) => self.emit(RealDiceEvent::PracticeEnded),
            (true, false) => {
                let wild = (self.night().target() == Target::Wild).then_some(Face::ONE);
                self.night().decide_real_dice(RealDiceCommand::Begin { wild }, &mut Vec::new())?;
                self.emit(RealDiceEvent::PracticeBegan)?;
                self.decide_in_current_night(RealDiceCommand::Begin { wild })
            }
        }
    }

    fn ring_bell(&mut self, role: Role, round: usize) -> Result<(), Problem> {
        let rules = self.night().rules();
        let by = match role.keeps {
            _ if role.host.is_some() => RungBy::Host,
            Some(table) if rules.races(table) || rules.bunco_rings => RungBy::Table(table),
            _ => return Err(not_allowed("The bell is not this table’s to ring.")),
        };
        self.expect(Phase::Playing, round)?;
        self.decide_in_current_night(RealDiceCommand::RingBell { by })
    }

    fn undo_bell(&mut self, role: Role, round: usize) -> Result<(), Problem> {
        let ringer = self.rung_by(round).and_then(RungBy::table);
        if role.host.is_none() && (ringer.is_none() || ringer != role.keeps || self.prizes_asked())
        {
            return Err(not_allowed(
                "Only the host, or the table that rang it, can take the bell back.",
            ));
        }
        if self.current_sheet_round() != Some(round) {
            return Err(too_late());
        }
        self.decide_in_current_night(RealDiceCommand::UndoBell)
    }

    fn settle_tie(&mut self, number: usize, winner: Option<GuestId>) -> Result<(), Problem> {
        let is_next = self.play().real_dice().is_some_and(|real| real.ties_settled() == number);
        let tie = self.prize_tie().filter(|_| is_next).ok_or_else(too_late)?;
        let winner = winner.map(|guest| self.player_of(guest)).transpose()?;
        let ruling =
            tie.ruling(winner).ok_or_else(|| not_allowed("Choose one of those who are tied."))?;
        self.emit(RealDiceEvent::Ruled(ruling))
    }

    /// Seats that were worked out again and moved nobody are no news.
    pub(super) fn forget_seats_if_unchanged(&mut self) -> Result<(), Problem> {
        let is_seated = self.night().phase() == night::Phase::Ready;
        if is_seated && self.shown_seats().is_some() && self.reseated_players().next().is_none() {
            self.emit(RealDiceEvent::SeatsRead)?;
        }
        Ok(())
    }

    /// Gives the prizes if they have been asked for and no tie is left.
    pub(super) fn settle_if_asked(&mut self) -> Result<(), Problem> {
        // A finished night's pot changes only when the host corrects it.
        if self.prizes_asked() && self.ceremony().finished_at().is_none() {
            self.enter_stakes()?;
            self.leave_numbers_out_of_draws()?;
        }
        let Some(Settling::Done(settled)) = self.settling() else { return Ok(()) };
        self.emit(night::Event::Settled(settled))?;
        if self.setup().kind == PartyKind::QuickScorer {
            self.emit(Event::Finished)
        } else {
            Ok(())
        }
    }
}
