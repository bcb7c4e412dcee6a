//! Drives a night for one person and a room of computers.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Context, Result};
use bunco_engine::night::{Event, Night, Phase};
use bunco_engine::rules::{RoundEnds, Target};
use bunco_engine::{Command, Dice, Face, Kind, Ringer, Round, Rules, Seed, Table};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::YOU;
use super::console::{Console, Reply};
use super::narrator::Narrator;

/// A timed round is counted in rolls, so that one seed gives one game however fast you type.
const SECONDS_PER_ROLL: u32 = 4;

const TIME_TO_CALL: Duration = Duration::from_secs(5);
const BEFORE_THEIR_ROLL: Duration = Duration::from_millis(550);
const BETWEEN_ROUNDS: Duration = Duration::from_millis(1500);

/// `Break` when the person has stopped playing.
type Step = Result<ControlFlow<()>>;

pub struct Game {
    night: Night,
    seed: u64,
    chance: ChaCha8Rng,
    console: Console,
    narrator: Narrator,
    events: Vec<Event>,
}

impl Game {
    pub fn new(rules: Rules, players: usize, seed: u64) -> Result<Self> {
        let mut game = Self {
            night: Night::with_rolled_dice(rules),
            seed,
            chance: ChaCha8Rng::seed_from_u64(seed),
            console: Console::new(),
            narrator: Narrator::new(),
            events: Vec::new(),
        };
        game.act(Command::Arrive { kind: Kind::Person })?;
        for _ in 1..players {
            game.act(Command::Arrive { kind: Kind::Computer })?;
        }
        Ok(game)
    }

    pub fn play(mut self) -> Result<()> {
        self.narrator.welcome(&self.night)?;
        while self.night.phase() != Phase::Played {
            self.act(Command::Seat { draw: None })?;
            if self.start_round()?.is_break() || self.play_round()?.is_break() {
                return Ok(self.narrator.stopped(&self.night, self.seed)?);
            }
            self.console.pause(BETWEEN_ROUNDS);
        }
        let seed = Seed(self.chance.random());
        self.act(Command::Settle { seed })?;
        Ok(self.narrator.finished(&self.night, self.seed)?)
    }

    /// Plays a command, and tells what came of it.
    fn act(&mut self, command: Command) -> Result<()> {
        self.events.clear();
        self.night.play(command, &mut self.events)?;
        Ok(self.narrator.tell(&self.night, &self.events)?)
    }

    fn start_round(&mut self) -> Step {
        let mut wild = None;
        if self.night.target() == Target::Wild {
            wild = Some(Face::ALL[self.chance.random_range(..6_usize)]);
            let seat = self.night.seating().and_then(|seating| seating.seat_of(YOU));
            if seat.is_some_and(|(table, _)| table == Table::HEAD) {
                match self.console.ask_for_target()? {
                    Reply::Quit => return Ok(ControlFlow::Break(())),
                    Reply::Pick(face) => wild = Some(face),
                    Reply::Roll | Reply::Call => {}
                }
            }
        }
        self.act(Command::StartRound { wild }).map(ControlFlow::Continue)
    }

    /// Every table in play rolls once, again and again until the round ends.
    fn play_round(&mut self) -> Step {
        let rules = self.night.rules();
        let mut clock = (rules.round_ends == RoundEnds::Timer).then_some(rules.round_seconds);
        while let Some(round) = self.night.in_play() {
            clock = clock.filter(|_| round.bell().is_none());
            if clock == Some(0) {
                self.act(Command::RingBell { by: Ringer::Timer })?;
                continue;
            }
            for table in (0..round.tables().len()).map(Table::new) {
                if self.roll_at(table, clock)?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            clock = clock.map(|seconds| seconds.saturating_sub(SECONDS_PER_ROLL));
        }
        Ok(ControlFlow::Continue(()))
    }

    fn roll_at(&mut self, table: Table, clock: Option<u32>) -> Step {
        let play = self.round()?.tables()[table.index()];
        match play.roller() {
            None => return Ok(ControlFlow::Continue(())),
            Some(YOU) => {
                let whose = if play.holder() == Some(YOU) { "" } else { " for the ghost" };
                let left = clock.map(|s| format!(" ({}:{:02} to the bell)", s / 60, s % 60));
                let (target, left) = (self.round()?.target(), left.unwrap_or_default());
                let prompt = format!("  Press Enter to roll {target}s{whose}{left} ");
                if self.console.ask(&prompt)? == Reply::Quit {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Some(_) if play.seats().contains(&YOU) => self.console.pause(BEFORE_THEIR_ROLL),
            Some(_) => {}
        }
        let dice = Dice::from_index(self.chance.random_range(..216_usize));
        self.act(Command::Roll { table, dice })?;

        if let Some(&call) = self.round()?.waiting_calls().first() {
            let roll = call.roll;
            let called = call.player != YOU || self.console.hears_call(TIME_TO_CALL)?;
            if call.player == YOU {
                self.narrator.your_call(called)?;
            }
            self.act(if called { Command::Call { roll } } else { Command::MissCall { roll } })?;
        }
        Ok(ControlFlow::Continue(()))
    }

    fn round(&self) -> Result<&Round> {
        self.night.round().context("no round has started")
    }
}
