//! What happens when nobody presses anything.
//!
//! Every deadline follows from the times in the log, so it survives a restart, and a timer that
//! has fired is no longer due.

use bunco_engine::night::Phase as NightPhase;
use bunco_engine::real_dice::{RealDiceCommand, RungBy};
use bunco_engine::rules::{PrizeFor, RoundEnds};
use bunco_engine::{Command, Ringer, Table, WaitingCall};

use super::pace;
use crate::log::Event;
use crate::protocol::{Phase, Problem};
use crate::state::{Party, Play, Rolled};
use crate::time::Millis;

/// After a timer fails, which only a bug can cause, so that it does not spin.
const REST: Millis = 5_000;

/// Rolls by which a table may get ahead of the head table: a quarter of an hour's worth.
const LONGEST_LEAD: u32 = 500;

#[derive(Clone, Copy)]
enum Timer {
    /// The end of the phase: a round's timer, a countdown, a pick or a prize.
    Phase,
    Roll(Table),
    Call(WaitingCall),
    FinalRoll(Table),
}

impl Party {
    /// The time of its log's latest batch.
    pub fn written_at(&self) -> Millis {
        self.clock().logged()
    }

    /// When `tick` next has work, on the wall clock.
    pub fn next_due(&self) -> Option<Millis> {
        let soonest = self.timers().filter_map(|timer| self.due(timer)).min()?;
        self.clock().on_wall(soonest.max(self.clock().resting_until()))
    }

    /// Fires each timer that is due, once. Returns a timer's refusal, which is a bug to report.
    pub fn tick(&mut self, wall: Millis) -> Option<Problem> {
        self.set_time(wall);
        let now = self.clock().now();
        if self.clock().is_paused() || now < self.clock().resting_until() {
            return None;
        }
        let mut refused = None;
        let is_due = |party: &Self, timer| party.due(timer).is_some_and(|at| at <= now);
        let mut due: Vec<_> = self.timers().filter(|&timer| is_due(self, timer)).collect();
        due.sort_by_key(|&timer| self.due(timer));
        for timer in due {
            // An earlier one may have rung the bell, or ended the round.
            if is_due(self, timer)
                && let Err(problem) = self.transact(None, |party| party.fire(timer))
            {
                refused = Some(problem);
                self.rest_timers(REST);
            }
        }
        refused
    }

    fn timers(&self) -> impl Iterator<Item = Timer> {
        let round = self.night().in_play();
        let tables = (0..round.map_or(0, |round| round.tables().len())).map(Table::new);
        let calls = round.into_iter().flat_map(|round| round.waiting_calls()).copied();
        let in_final = (0..self.night().final_races().len()).map(Table::new).map(Timer::FinalRoll);
        calls.map(Timer::Call).chain(tables.map(Timer::Roll)).chain(in_final).chain([Timer::Phase])
    }

    fn due(&self, timer: Timer) -> Option<Millis> {
        match timer {
            Timer::Phase => self.phase_deadline(),
            Timer::Call(call) => self.call_deadline(call),
            Timer::FinalRoll(table) => match self.final_roller(table)? {
                (_, guest) if guest.is_automatic() => Some(
                    self.final_rolled_at(table)?
                        + self.pace().of(self.roll_gap(self.play().rolled()?)),
                ),
                (_, guest) => self.after_wait(self.final_rolled_at(table)?.max(guest.woke_at)),
            },
            Timer::Roll(table) if self.is_too_far_ahead(table) => None,
            Timer::Roll(table) => match self.roller(table)? {
                (_, guest) if guest.is_automatic() => {
                    let rolled = self.play().rolled()?;
                    let recent = rolled.recent(table)?;
                    let pause = match recent.rolls.back() {
                        _ if rolled.is_hurried() => 0,
                        None => pace::OPENING,
                        Some(_) if recent.last_was_bunco() => pace::CELEBRATION,
                        Some(_) => 0,
                    };
                    Some(recent.rolled_at + self.pace().of(self.roll_gap(rolled) + pause))
                }
                _ => self.wait_deadline(table),
            },
        }
    }

    /// While the head table waits forever on someone, the others must not fill the log.
    fn is_too_far_ahead(&self, table: Table) -> bool {
        let Some(round) = self.night().in_play().filter(|round| round.bell().is_none()) else {
            return false;
        };
        round.table(table).zip(round.table(Table::HEAD)).is_some_and(|(play, head)| {
            head.races() && !play.races() && play.rolls() >= head.rolls() + LONGEST_LEAD
        })
    }

    fn fire(&mut self, timer: Timer) -> Result<(), Problem> {
        match (timer, self.phase()) {
            (Timer::Roll(table), _) => {
                if let Some((guest, _)) =
                    self.roller(table).filter(|(_, guest)| !guest.is_automatic())
                {
                    self.emit(Event::Away { guest, on: true })?;
                }
                self.roll_at(table)
            }
            (Timer::FinalRoll(table), _) => {
                if let Some((guest, _)) =
                    self.final_roller(table).filter(|(_, it)| !it.is_automatic())
                {
                    self.emit(Event::Away { guest, on: true })?;
                }
                self.roll_at_final_table(table)
            }
            (Timer::Call(call @ WaitingCall { roll, .. }), _) if self.calls_by_itself(call) => {
                self.decide(Command::Call { roll })
            }
            (Timer::Call(call), _) => self.decide(Command::MissCall { roll: call.roll }),
            (Timer::Phase, Phase::Playing) => match self.play() {
                Play::Rolled(_) => self.decide(Command::RingBell { by: Ringer::Timer }),
                Play::RealDice(_) => {
                    self.decide_in_current_night(RealDiceCommand::RingBell { by: RungBy::Timer })
                }
            },
            (Timer::Phase, Phase::Picking) => {
                self.start_round(Some(self.rolled_dice()?.dice().cup().wild(self.round())))
            }
            (Timer::Phase, Phase::Between) => self.move_on(),
            (Timer::Phase, Phase::Prizes) => self.announce_next(),
            (Timer::Phase, Phase::Lobby | Phase::Finished) => Ok(()),
        }
    }

    /// When a table stops waiting for a person, and rolls for her.
    pub(crate) fn wait_deadline(&self, table: Table) -> Option<Millis> {
        let (_, guest) = self.roller(table).filter(|(_, guest)| !guest.is_automatic())?;
        self.after_wait(self.play().rolled()?.recent(table)?.rolled_at.max(guest.woke_at))
    }

    fn after_wait(&self, from: Millis) -> Option<Millis> {
        Some(from + self.pace().of_seconds(self.setup().settings.wait_seconds?))
    }

    pub(crate) fn call_deadline(&self, call: WaitingCall) -> Option<Millis> {
        let rolled = self.play().rolled()?.call_began(call)?;
        Some(
            rolled
                + self.pace().of(if self.calls_by_itself(call) {
                    pace::COMPUTER_DELAY
                } else {
                    pace::CALL
                }),
        )
    }

    fn calls_by_itself(&self, call: WaitingCall) -> bool {
        self.guests().playing(call.player).is_none_or(|(_, guest)| guest.is_automatic())
    }

    pub(crate) fn phase_deadline(&self) -> Option<Millis> {
        let began = self.clock().phase_began();
        let span = match self.play() {
            // Only the host moves the night on.
            Play::RealDice(real) => self.round_timer().filter(|_| !real.timer_has_rung()),
            Play::Rolled(rolled) => match self.phase() {
                Phase::Lobby | Phase::Finished => None,
                Phase::Playing => self.round_timer(),
                Phase::Picking if self.pickers().any(|(_, guest)| !guest.is_automatic()) => {
                    return self.after_wait(began);
                }
                Phase::Picking => Some(self.pace().of(pace::COMPUTER_DELAY)),
                Phase::Between if self.night().is_in_final() => None,
                Phase::Between
                    if self.night().phase() == NightPhase::Played && self.waits_for_host() =>
                {
                    let choosing = self.pace().of(pace::HOSTS_CHOICE);
                    self.interval(rolled).map(|usual| usual.max(choosing))
                }
                Phase::Between if self.night().the_final().is_some() => {
                    self.interval(rolled).map(|usual| usual.max(self.pace().of(pace::AFTER_FINAL)))
                }
                Phase::Between => self.interval(rolled),
                Phase::Prizes => Some(self.pace().of(self.prize_time())),
            },
        };
        Some(began + span?)
    }

    fn waits_for_host(&self) -> bool {
        let night = self.night();
        let mut offered = night.offered_prizes().map(|index| night.rules().prizes[index].won_for);
        let needs_final = night.the_final().is_none() && offered.any(|it| it == PrizeFor::Champion);
        self.has_hosts_choice() || needs_final && self.has_guests()
    }

    /// The length of a timed round, until its bell rings.
    fn round_timer(&self) -> Option<Millis> {
        let rules = self.night().rules();
        let is_running = rules.round_ends == RoundEnds::Timer
            && self.phase() == Phase::Playing
            && self.bell().is_none();
        is_running.then(|| self.pace().of_seconds(rules.round_seconds))
    }

    /// How long after a round the night moves on.
    fn interval(&self, rolled: &Rolled) -> Option<Millis> {
        let people = || self.guests().people_here();
        if self.night().phase() == NightPhase::Seating {
            None
        } else if people().all(|guest| guest.ready) && people().next().is_some() {
            Some(0)
        } else if people().all(|guest| guest.ready || guest.is_automatic()) {
            let short_break = self.pace().of(pace::SHORT_BREAK);
            // A host who chose no countdown is not overruled by a room on auto-roll.
            let asked = self.is_own_game() || people().any(|guest| guest.ready);
            self.countdown(rolled)
                .map(|countdown| countdown.min(short_break))
                .or(asked.then_some(short_break))
        } else {
            self.countdown(rolled)
        }
    }
}
