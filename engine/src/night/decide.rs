//! From a command to its events, and the checks that commands and events share.

use super::{Night, Phase};
use crate::chance::Chance;
use crate::limits::{MAX_ARRIVALS, MAX_PLAYERS, MIN_PLAYERS};
use crate::prizes::{self, Stream};
use crate::{Command, Event, Face, Kind, Player, Refusal, Round, Rules, Seating, Seed};

impl Night {
    /// Adds to `events` what `command` would make happen, and changes nothing.
    ///
    /// # Errors
    /// If the command is refused, `events` is left as it was.
    pub fn decide(&self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.phase == Phase::Settled {
            return Err(Refusal::NightOver);
        }
        let rules = &self.rules;
        let event = match command {
            Command::Roll { table, dice } => {
                return self.playing()?.decide_roll(rules, table, dice, events);
            }
            Command::Call { roll } => return self.playing()?.decide_call(roll, true, events),
            Command::MissCall { roll } => return self.playing()?.decide_call(roll, false, events),
            Command::RingBell { by } => return self.playing()?.decide_bell(rules, by, events),
            Command::Seat { draw } => return self.decide_seats(draw, events),
            Command::Arrive { kind: Kind::Ghost } => return Err(Refusal::NotForGhosts),
            Command::Arrive { kind } => {
                self.check_arrival(kind)?;
                Event::Arrived { player: self.roster.next_player(), kind }
            }
            Command::Leave { player } => {
                self.check_presence(player, false)?;
                Event::Left { player }
            }
            Command::Return { player } => {
                self.check_presence(player, true)?;
                Event::Returned { player }
            }
            Command::Swap { a, b } => {
                self.ready()?.swapped(rules, &self.roster, [a, b])?;
                Event::Swapped { a, b }
            }
            Command::StartRound { wild } => {
                Event::RoundStarted { target: self.check_rolled_start(wild)? }
            }
            Command::AddSet => {
                self.longer_rules()?;
                Event::SetAdded
            }
            Command::EndEarly => {
                if !self.keep_hand_round(events) {
                    self.check_early_end()?;
                } else if self.results.len() + 1 == rules.rounds() {
                    return Ok(());
                }
                Event::EndedEarly
            }
            Command::Settle { seed } => {
                let target = self.check_played()?;
                let mut luck = Stream { rules, target, chance: Chance::new(seed) };
                let Ok(settlement) = prizes::settle(rules, self.judge(), &mut luck);
                Event::Settled(Box::new(settlement))
            }
        };
        events.push(event);
        Ok(())
    }

    fn decide_seats(&self, draw: Option<Seed>, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.check_between_rounds()?;
        if self.roster.head_count() < MIN_PLAYERS {
            return Err(Refusal::TooFewPlayers);
        }
        let usher = self.usher();
        let tables = match (&self.next_seating, self.results.last()) {
            (Some(given), _) if self.phase == Phase::Seating => usher.mended_seats(given),
            (Some(_), Some(_)) => return Err(Refusal::AlreadySeated),
            (None, Some(last)) => usher.next_seats(last),
            (_, None) => usher.first_seats(draw),
        };
        let strangers = tables.iter().flatten().filter(|&&p| self.roster.kind(p).is_none());
        events.extend(strangers.map(|&player| Event::Arrived { player, kind: Kind::Ghost }));
        events.push(Event::Seated { tables });
        Ok(())
    }

    fn playing(&self) -> Result<&Round, Refusal> {
        self.in_play().ok_or(Refusal::NoRoundInPlay)
    }

    pub(super) fn check_between_rounds(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Gathering | Phase::Seating | Phase::Ready => Ok(()),
            Phase::Playing => Err(Refusal::RoundInPlay),
            Phase::Played | Phase::Settled => Err(Refusal::NoRoundsLeft),
        }
    }

    /// The seats of a round that could start now.
    pub(super) fn ready(&self) -> Result<&Seating, Refusal> {
        self.check_between_rounds()?;
        self.next_seating.as_ref().filter(|_| self.phase == Phase::Ready).ok_or(Refusal::NotSeated)
    }

    pub(super) fn check_arrival(&self, kind: Kind) -> Result<(), Refusal> {
        // However full the room, seating can always have its three ghosts.
        let (seats, numbers) = match kind {
            Kind::Ghost => (MAX_PLAYERS + 1, MAX_ARRIVALS + 3),
            Kind::Person | Kind::Computer => (MAX_PLAYERS, MAX_ARRIVALS),
        };
        let fits = self.roster.head_count() < seats && self.roster.next_player().index() < numbers;
        if fits { Ok(()) } else { Err(Refusal::RoomFull) }
    }

    /// Whether `player` can become present, or absent.
    pub(super) fn check_presence(&self, player: Player, present: bool) -> Result<(), Refusal> {
        if self.roster.kind(player).ok_or(Refusal::NoSuchPlayer)? == Kind::Ghost {
            return Err(Refusal::NotForGhosts);
        }
        match (self.roster.is_present(player), present) {
            (true, true) => Err(Refusal::AlreadyHere),
            (false, false) => Err(Refusal::AlreadyLeft),
            (false, true) if self.roster.head_count() >= MAX_PLAYERS => Err(Refusal::RoomFull),
            _ => Ok(()),
        }
    }

    /// The next round's target, given the face asked for, if any.
    pub(super) fn check_start(&self, asked: Option<Face>) -> Result<Face, Refusal> {
        self.ready()?;
        match (self.target().face(), asked) {
            (Some(set), Some(asked)) if set != asked => Err(Refusal::TargetIsSet),
            (set, asked) => set.or(asked).ok_or(Refusal::PickNeeded),
        }
    }

    pub(super) fn check_rolled_start(&self, asked: Option<Face>) -> Result<Face, Refusal> {
        if self.book.is_blank() { self.check_start(asked) } else { Err(Refusal::OtherDice) }
    }

    pub(super) fn longer_rules(&self) -> Result<Rules, Refusal> {
        if self.ended_early {
            return Err(Refusal::NightOver);
        }
        self.rules.with_extra_set().ok_or(Refusal::TooManySets)
    }

    pub(super) fn check_early_end(&self) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::NoRoundsLeft)
        } else if self.results.is_empty() {
            Err(Refusal::NothingPlayed)
        } else {
            Ok(())
        }
    }

    /// The last round's target, once no rounds are left.
    pub(crate) fn check_played(&self) -> Result<Face, Refusal> {
        let last = self.results.last().filter(|_| self.phase == Phase::Played);
        last.map(|round| round.target).ok_or(Refusal::RoundsRemain)
    }
}
