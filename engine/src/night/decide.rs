//! From a command to its events.

use super::{Command, Event, Night, Phase, Play};
use crate::dice::{Chance, Seed};
use crate::limits::MIN_PLAYERS;
use crate::prizes::{self, Kept, Ruling, Rulings, Settling, Stream};
use crate::real_dice::{RealDiceCommand, RealDiceEvent};
use crate::refusal::Refusal;
use crate::rolled::Round;
use crate::room::{Kind, Player, Table};
use crate::seating::{Planned, TableRules};

impl Night {
    /// Adds to `events` what `command` would make happen, and changes nothing.
    ///
    /// # Errors
    /// If the command is refused, `events` is left as it was.
    pub fn decide(&self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (night, rules) = (&self.progress, self.rules());
        let event = match command {
            Command::SetPaid { player, paid } => {
                night.check_person(player)?;
                Event::PaidSet { player, paid }
            }
            Command::Bar { player, barred } => {
                night.check_person(player)?;
                Event::Barred { player, barred }
            }
            _ if night.phase == Phase::Settled => return Err(Refusal::NightOver),
            Command::Roll { table, dice } => {
                return self.playing()?.decide_roll(rules, table, dice, events);
            }
            Command::Call { roll } => return self.playing()?.decide_call(roll, true, events),
            Command::MissCall { roll } => return self.playing()?.decide_call(roll, false, events),
            Command::RingBell { by } => return self.playing()?.decide_bell(rules, by, events),
            Command::Seat { draw } => return self.decide_seats(draw, events),
            Command::EndEarly => return self.decide_early_end(events),
            Command::Arrive { kind: Kind::Ghost } => return Err(Refusal::NotForGhosts),
            Command::Arrive { kind } => Event::Arrived { player: night.roster.next_player(), kind },
            Command::Leave { player } => {
                night.check_presence(player, false)?;
                Event::Left { player }
            }
            Command::Return { player } => {
                night.check_presence(player, true)?;
                Event::Returned { player }
            }
            Command::Swap { a, b } => {
                night.ready()?.swapped(&night.roster, [a, b])?;
                Event::Swapped { a, b }
            }
            Command::StartRound { wild } => match self.play {
                Play::Rolled(_) => Event::RoundStarted { target: night.check_start(wild)? },
                Play::RealDice(_) => return Err(Refusal::OtherDice),
            },
            Command::AddSet => {
                night.check_extra_set()?;
                Event::SetAdded
            }
            Command::Settle { seed } => {
                let (target, payers) = (self.check_settling()?, self.payers().count());
                let mut luck = Stream { rules, target, chance: Chance::new(seed) };
                let judge = self.judge().by_the_rules();
                let Ok(mut settlement) = prizes::settle(rules, judge, payers, &mut luck);
                if !night.entrants.named.is_empty() {
                    let mut luck = Kept { rules, target, seed, by_the_rules: settlement };
                    let Ok(named) = prizes::settle(rules, self.judge(), payers, &mut luck);
                    settlement = named;
                }
                Event::Settled(Box::new(settlement))
            }
        };
        self.check_limits(&event)?;
        events.push(event);
        Ok(())
    }

    /// The same, for a command that only real dice have.
    ///
    /// # Errors
    /// If the command is refused, `events` is left as it was.
    pub fn decide_real_dice(
        &self,
        command: RealDiceCommand,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let facts = self.real_dice().ok_or(Refusal::OtherDice)?.decide(&self.progress, command)?;
        let facts: Vec<_> = facts.into_iter().map(Event::RealDice).collect();
        facts.iter().try_for_each(|event| self.check_limits(event))?;
        events.extend(facts);
        Ok(())
    }

    /// Gives the prizes, or stops at the first roll-off that has no ruling. It changes nothing.
    ///
    /// Each prize has luck of its own from `seed`. So with the same seed, settling again after a
    /// correction changes only what the correction touched.
    ///
    /// # Errors
    /// If rounds remain, or the night is already settled.
    pub fn settle_with_rulings(&self, seed: Seed, rulings: &[Ruling]) -> Result<Settling, Refusal> {
        if self.phase() == Phase::Settled {
            return Err(Refusal::NightOver);
        }
        let mut luck =
            Rulings { rules: self.rules(), target: self.check_settling()?, seed, rulings };
        Ok(match prizes::settle(self.rules(), self.judge(), self.payers().count(), &mut luck) {
            Ok(settlement) => Settling::Done(Box::new(settlement)),
            Err(tie) => Settling::Tied(tie),
        })
    }

    fn decide_seats(&self, draw: Option<Seed>, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let night = &self.progress;
        night.check_between_rounds()?;
        self.check_enough()?;
        let planner = self.seat_planner();
        let seats = match (&night.next_seating, night.results.last()) {
            (Some(given), _) if night.phase == Phase::Seating => {
                planner.mended_seats(given.by_table())
            }
            (Some(_), Some(_)) => return Err(Refusal::AlreadySeated),
            (None, Some(last)) => planner.next_seats(last),
            (_, None) => planner.first_seats(draw),
        };
        self.announce_seats(seats, events);
        Ok(())
    }

    pub(super) fn check_enough(&self) -> Result<(), Refusal> {
        if self.roster().head_count() < MIN_PLAYERS { Err(Refusal::TooFewPlayers) } else { Ok(()) }
    }

    pub(super) fn announce_seats(&self, seats: Planned, events: &mut Vec<Event>) {
        let night = &self.progress;
        let (plan, tables): (_, Vec<_>) =
            seats.into_iter().map(|(plan, seats)| (TableRules::from(plan), seats)).unzip();
        let new_ghosts = tables.iter().flatten().filter(|&&p| night.roster.kind(p).is_none());
        events.extend(new_ghosts.map(|&player| Event::Arrived { player, kind: Kind::Ghost }));
        let is_afresh = night.next_seating.is_none();
        let swaps = if is_afresh { self.swaps_to_repeat(&tables) } else { Vec::new() };
        events.push(Event::Seated { tables, plan: Some(plan) });
        events.extend(swaps);
    }

    /// When a correction has seats worked out again, each of the host's swaps is made again if
    /// both players are at the tables that she moved them from.
    fn swaps_to_repeat(&self, tables: &[Vec<Player>]) -> Vec<Event> {
        let roster = self.roster();
        let mut tables = tables.to_vec();
        let repeat = |swap: &[(Player, Table); 2]| {
            let [(a, here), (b, there)] = swap.map(|(player, table)| (player, table.index()));
            let seat = |table: usize, player| tables.get(table)?.iter().position(|&p| p == player);
            let (seat_a, seat_b) = (seat(here, a)?, seat(there, b)?);
            // Moving a ghost could leave two as partners.
            let facing = |table: usize, seat: usize| tables[table].get(seat ^ 2).copied();
            let is_ghost = |player| !roster.is_present(player);
            if (is_ghost(a) && facing(there, seat_b).is_some_and(is_ghost))
                || (is_ghost(b) && facing(here, seat_a).is_some_and(is_ghost))
            {
                return None;
            }
            (tables[here][seat_a], tables[there][seat_b]) = (b, a);
            Some(Event::Swapped { a, b })
        };
        self.progress.swaps.iter().filter_map(repeat).collect()
    }

    fn decide_early_end(&self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let keeps_round = match &self.play {
            Play::Rolled(_) => false,
            Play::RealDice(real) => real.keeps_round_at_early_end(&self.progress),
        };
        if keeps_round {
            events.push(Event::RealDice(RealDiceEvent::Ended));
            if self.results().len() + 1 == self.rules().rounds() {
                return Ok(());
            }
        } else {
            self.progress.check_early_end()?;
        }
        events.push(Event::EndedEarly);
        Ok(())
    }

    fn playing(&self) -> Result<&Round, Refusal> {
        self.in_play().ok_or(Refusal::NoRoundInPlay)
    }
}
