//! What a host or a co-host does.

use bunco_engine::night::Phase as NightPhase;
use bunco_engine::rules::StoredRules;
use bunco_engine::{Command, Refusal, Ringer, Rules};

use super::{not_allowed, too_late};
use crate::house_rules;
use crate::limits::WAIT_SECONDS;
use crate::log::Event;
use crate::protocol::{Action, Fill, GuestId, Phase, Problem, Settings};
use crate::state::Party;

impl Party {
    pub(super) fn act_as_host(&mut self, action: Action) -> Result<(), Problem> {
        match action {
            Action::SetSettings { settings } => self.set_settings(settings),
            Action::Pause { on } => self.pause(on),
            Action::Next { round } => {
                self.expect(Phase::Between, round)?;
                self.check_no_final()?;
                if self.fundraiser().on_show.is_some() {
                    self.show_draw(None)?;
                }
                self.move_on()?;
                self.pause(false)
            }
            _ if self.is_own_game() => {
                Err(not_allowed("That is for a party, not a game on one device."))
            }

            Action::SetRules { rules } => {
                self.check_lobby()?;
                let rules = house_rules::from_draft(rules)?;
                self.check_size(&rules)?;
                self.set_rules(rules)
            }
            Action::CheckInAll => self.check_in_all(),
            Action::AddGuests { names, here, another } => {
                if another == Some(false) {
                    self.check_names_free(&names)?;
                }
                self.add_guests(&names, here)
            }
            Action::AddNumbered { count } => self.add_numbered(count.into()),
            Action::SetFill { fill } => self.set_fill(fill),
            Action::Start => {
                self.expect(Phase::Lobby, 0)?;
                self.start()
            }
            Action::RingBell { round } => {
                self.expect(Phase::Playing, round)?;
                self.decide(Command::RingBell { by: Ringer::Host })
            }
            Action::Lock { on } => self.emit(Event::Locked(on)),
            Action::AddSet { .. } if self.phase() == Phase::Lobby => {
                Err(Refusal::NothingPlayed.into())
            }
            Action::AddSet { rounds } if rounds == self.night().round_count() => {
                self.check_size_with_extra_set()?;
                self.decide(Command::AddSet)
            }
            Action::EndEarly => self.end_early(),
            Action::StopPlaying => self.stop_playing(),
            Action::NameWinners { prize, winners } => self.name_winners(prize, winners),
            Action::NextPrize { step } => self.next_prize(step),
            Action::PreviousPrize { step } => self.previous_prize(step),
            Action::Reveal { shown } => self.reveal(shown),
            Action::Swap { a, b } => self.swap(a, b),
            Action::Rename { guest, name } => self.rename(guest, &name),
            Action::Remove { guest } => {
                self.listed(guest)?;
                self.emit(Event::Removed(guest))?;
                self.bar_if_removed(guest)
            }
            Action::LetBack { guest } => self.let_back(guest),
            Action::SetInPot { guest, on } => self.set_in_pot(guest, on),
            Action::SetHere { guest, here } => self.set_here(guest, here),
            Action::AnswerClaim { claim, allow } => self.answer_claim(claim, allow),
            Action::SetCohost { guest, on } => {
                // Anyone could claim a seat that no device holds.
                if on && self.listed(guest)?.key.is_none() {
                    return Err(not_allowed("A co-host must first join on their own phone."));
                }
                self.emit(Event::Cohost { guest, on })
            }
            Action::SetOccasion { occasion } => self.set_occasion(occasion),
            Action::SetPicture { picture } => self.set_picture(picture),
            Action::Enter { kind, cents, note } => self.enter_takings(kind, cents, note),
            Action::Reverse { entry } => self.reverse_takings(entry),
            Action::SeatGroups { groups } => self.seat_groups(groups),
            Action::HoldSeats => self.hold_seats(),
            Action::ReleaseSeats => self.release_seats(),
            Action::Pin { guest, on } => self.pin(guest, on),
            Action::Draw { drawn, title, from, fifty_fifty } => {
                self.draw(drawn, title, from, fifty_fifty)
            }
            Action::DrawAgain { draw } => self.draw_again(draw),
            Action::ShowDraw { draw } => self.show_draw(draw),
            Action::StartFinal { size, drawn, target, cut_winners } => {
                self.start_final(size, drawn, target, cut_winners)
            }
            Action::WinFinalTable { table, winner } => self.win_final_table(table, winner),
            Action::CallOffFinal => self.call_off_final(),
            Action::AddSet { .. } => Err(too_late()),
            _ => Err(not_allowed("That is only for a party with real dice.")),
        }
    }

    pub(super) fn check_lobby(&self) -> Result<(), Problem> {
        if self.phase() == Phase::Lobby {
            return Ok(());
        }
        Err(Problem::new("started", "The house rules cannot change once play has started."))
    }

    fn set_rules(&mut self, rules: Rules) -> Result<(), Problem> {
        self.journal().spent().check_rule_change()?;
        self.emit(Event::RulesSet(Box::new(StoredRules(rules))))
    }

    fn set_fill(&mut self, fill: Fill) -> Result<(), Problem> {
        self.check_lobby()?;
        let short_tables = if fill == Fill::SmallTables { "individual" } else { "ghosts" };
        let rules = house_rules::with(&self.setup().rules, "short_tables", short_tables)?;
        self.set_rules(rules)?;
        self.emit(Event::ComputersFill(fill == Fill::Computers))
    }

    fn set_settings(&mut self, settings: Settings) -> Result<(), Problem> {
        let mut waits = [settings.wait_seconds, settings.countdown_seconds].into_iter().flatten();
        if waits.any(|seconds| !WAIT_SECONDS.contains(&seconds)) {
            let (least, most) = WAIT_SECONDS.into_inner();
            return Err(Problem::new(
                "bad_message",
                format!("A wait is {least} to {most} seconds."),
            ));
        }
        self.emit(Event::SettingsSet(settings))
    }

    pub(super) fn pause(&mut self, on: bool) -> Result<(), Problem> {
        match self.phase() {
            _ if self.clock().is_paused() == on && !self.clock().is_deserted() => Ok(()),
            Phase::Lobby | Phase::Finished if on => Err(too_late()),
            _ => self.emit(Event::Paused(on)),
        }
    }

    fn end_early(&mut self) -> Result<(), Problem> {
        self.check_no_final()?;
        if self.night().phase() != NightPhase::Played {
            self.decide(Command::EndEarly)?;
        }
        self.pause(false)?;
        self.give_prizes()
    }

    fn stop_playing(&mut self) -> Result<(), Problem> {
        if self.rounds_that_count() == 0 {
            return Err(Refusal::NothingPlayed.into());
        }
        if !matches!(self.night().phase(), NightPhase::Played | NightPhase::Settled) {
            self.decide(Command::EndEarly)?;
        }
        self.pause(false)
    }

    fn swap(&mut self, a: GuestId, b: GuestId) -> Result<(), Problem> {
        let players = self.listed(a)?.player.zip(self.listed(b)?.player);
        if self.phase() == Phase::Lobby {
            let held = [(a, self.listed(b)?.held), (b, self.listed(a)?.held)];
            self.emit(Event::Reordered { a, b, by_host: true })?;
            return if held[0].1 == held[1].1 {
                Ok(())
            } else {
                self.emit(Event::Placed(held.into()))
            };
        }
        let (a, b) = players.ok_or(Refusal::NoSeat)?;
        self.decide(Command::Swap { a, b })
    }
}
