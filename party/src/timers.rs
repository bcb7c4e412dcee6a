//! What happens when nobody presses anything.
//!
//! Every deadline follows from the times in the log, so it survives a restart, and a timer that
//! has fired is no longer due.

use bunco_engine::rules::RoundEnds;
use bunco_engine::{
    Command, HandBell, HandCommand, Phase as NightPhase, Ringer, Table, WaitingCall,
};

use super::event::Event;
use super::guests::Guest;
use super::{Felt, Party, pace};
use crate::protocol::{GuestId, Phase, Problem, ScoreKind};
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
}

impl Felt {
    pub(crate) fn shows_bunco(&self) -> bool {
        self.recent.back().is_some_and(|roll| roll.score == ScoreKind::Bunco)
    }
}

impl Party {
    /// After a time when no server could run the party: its timers go on from where the log left
    /// them, as after a pause.
    pub fn wake(&mut self, wall: Millis) {
        let slept = wall.saturating_sub(self.clock.logged());
        self.clock.set(wall);
        // Real dice roll on without us.
        if !self.has_real_dice() {
            let _ = self.transact(None, |party| party.emit(Event::Slept(slept)));
        }
    }

    /// The time of its log's latest batch.
    pub fn written_at(&self) -> Millis {
        self.clock.logged()
    }

    /// When `tick` next has work, on the wall clock.
    pub fn next_due(&self) -> Option<Millis> {
        let soonest = self.timers().filter_map(|timer| self.due(timer)).min()?;
        self.clock.on_wall(soonest.max(self.clock.resting_until))
    }

    /// Fires each timer that is due, once. Returns a timer's refusal, which is a bug to report.
    pub fn tick(&mut self, wall: Millis) -> Option<Problem> {
        self.clock.set(wall);
        let now = self.clock.now();
        if self.clock.is_paused() || now < self.clock.resting_until {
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
                self.clock.resting_until = now + REST;
            }
        }
        refused
    }

    fn timers(&self) -> impl Iterator<Item = Timer> {
        let round = self.night.in_play();
        let tables = (0..round.map_or(0, |round| round.tables().len())).map(Table::new);
        let calls = round.into_iter().flat_map(|round| round.waiting_calls()).copied();
        calls.map(Timer::Call).chain(tables.map(Timer::Roll)).chain([Timer::Phase])
    }

    fn due(&self, timer: Timer) -> Option<Millis> {
        match timer {
            Timer::Phase => self.phase_deadline(),
            Timer::Call(call) => self.call_deadline(call),
            Timer::Roll(table) if self.has_run_away(table) => None,
            Timer::Roll(table) => match self.roller(table)? {
                (_, guest) if guest.is_automatic() => {
                    let felt = self.felts.get(table.index())?;
                    let pause = match felt.recent.back() {
                        _ if self.hurried => 0,
                        None => pace::OPENING,
                        Some(_) if felt.shows_bunco() => pace::CELEBRATION,
                        Some(_) => 0,
                    };
                    Some(felt.rolled_at + self.pace.of(self.roll_gap() + pause))
                }
                _ => self.wait_deadline(table),
            },
        }
    }

    /// While the head table waits for ever on someone, the others must not fill the log.
    fn has_run_away(&self, table: Table) -> bool {
        let Some(round) = self.night.in_play().filter(|round| round.bell().is_none()) else {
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
            (Timer::Call(call @ WaitingCall { roll, .. }), _) if self.calls_by_itself(call) => {
                self.play(Command::Call { roll })
            }
            (Timer::Call(call), _) => self.play(Command::MissCall { roll: call.roll }),
            (Timer::Phase, Phase::Playing) if self.has_real_dice() => {
                self.by_hand_on_show(HandCommand::RingBell { by: HandBell::Timer })
            }
            (Timer::Phase, Phase::Playing) => self.play(Command::RingBell { by: Ringer::Timer }),
            (Timer::Phase, Phase::Picking) => {
                self.start_round(Some(self.shaker.cup.wild(self.round())))
            }
            (Timer::Phase, Phase::Between) => self.move_on(),
            (Timer::Phase, Phase::Prizes) => self.show_next_prize(),
            (Timer::Phase, Phase::Lobby | Phase::Finished) => Ok(()),
        }
    }

    /// Who throws next at a table in play.
    pub(crate) fn roller(&self, table: Table) -> Option<(GuestId, &Guest)> {
        self.guests.playing(self.night.in_play()?.table(table)?.roller()?)
    }

    /// When a table stops waiting for a person, and rolls for her.
    pub(crate) fn wait_deadline(&self, table: Table) -> Option<Millis> {
        let (_, guest) = self.roller(table).filter(|(_, guest)| !guest.is_automatic())?;
        self.after_wait(self.felts.get(table.index())?.rolled_at.max(guest.woke_at))
    }

    fn after_wait(&self, from: Millis) -> Option<Millis> {
        Some(from + self.pace.of_seconds(self.settings.wait_seconds?))
    }

    pub(crate) fn call_deadline(&self, call: WaitingCall) -> Option<Millis> {
        let rolled = self.calls.get(&call.roll)?;
        Some(
            rolled
                + self.pace.of(if self.calls_by_itself(call) { pace::THOUGHT } else { pace::CALL }),
        )
    }

    fn calls_by_itself(&self, call: WaitingCall) -> bool {
        self.guests.playing(call.player).is_none_or(|(_, guest)| guest.is_automatic())
    }

    pub(crate) fn phase_deadline(&self) -> Option<Millis> {
        let rules = self.night.rules();
        let span = match self.phase() {
            Phase::Lobby | Phase::Finished => None,
            Phase::Playing => {
                let running = rules.round_ends == RoundEnds::Timer
                    && self.bell().is_none()
                    && !self.desk.timer_spent;
                running.then(|| self.pace.of_seconds(rules.round_seconds))
            }
            // With real dice, only a press moves the night on.
            _ if self.has_real_dice() => None,
            Phase::Picking if self.pickers().any(|(_, guest)| !guest.is_automatic()) => {
                return self.after_wait(self.since);
            }
            Phase::Picking => Some(self.pace.of(pace::THOUGHT)),
            Phase::Between => self.interval(),
            Phase::Prizes => Some(self.pace.of(self.prize_time())),
        };
        Some(self.since + span?)
    }

    /// How long after a round the night moves on.
    fn interval(&self) -> Option<Millis> {
        let people = || self.guests.people_here();
        if self.night.phase() == NightPhase::Seating {
            None
        } else if people().all(|guest| guest.ready) && people().next().is_some() {
            Some(0)
        } else if people().all(|guest| guest.ready || guest.is_automatic()) {
            let breather = self.pace.of(pace::BREATHER);
            // A host who chose no countdown is not overruled by a room on auto-roll.
            let asked = self.is_solo() || people().any(|guest| guest.ready);
            self.countdown().map(|countdown| countdown.min(breather)).or(asked.then_some(breather))
        } else {
            self.countdown()
        }
    }

    fn prize_time(&self) -> Millis {
        let Some(settlement) = self.night.settlement() else { return 0 };
        let (base, roll_off) = match self.prizes_shown.checked_sub(1) {
            None => (pace::DRUM_ROLL, settlement.first_place.as_ref()),
            Some(shown) => (
                pace::PRIZE,
                settlement.prizes.get(shown).and_then(|award| award.roll_off.as_ref()),
            ),
        };
        let rolls = roll_off.map_or(0, |roll_off| roll_off.rolls.len() as Millis);
        base + (rolls * pace::ROLL_OFF_ROLL).min(pace::LONGEST_ROLL_OFF)
    }
}
