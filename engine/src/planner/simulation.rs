//! Whole nights played from a seed.

use std::time::Duration;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::dice::{Dice, Face, Seed};
use crate::night::{Command, Event, Night, Phase};
use crate::odds::WAYS;
use crate::refusal::Refusal;
use crate::room::{Kind, Ringer, Table};
use crate::rules::{RoundEnds, Rules, Target};

/// Nobody rolls faster, and a timed round needs time to pass.
const FASTEST_ROLL: Duration = Duration::from_millis(100);

/// How many Buncos in 100 people forget to call under `must_call`.
const UNCALLED_PERCENT: u32 = 10;

/// How simulated people play a night through the real [`Night`].
///
/// Time passes in beats. In each, every table in play rolls once, in an order drawn for the round,
/// and then each waiting Bunco is called or missed.
///
/// ```
/// use bunco_engine::night::Event;
/// use bunco_engine::{Rules, Simulation};
///
/// let mut bells = 0;
/// let played = Simulation::new(Rules::default(), 12)
///     .run(7, |_, event| bells += usize::from(matches!(event, Event::BellRung { .. })))?;
/// assert_eq!((bells, played.night.results().len()), (12, 12));
/// # Ok::<(), bunco_engine::Refusal>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Simulation {
    /// The rules they play by.
    pub rules: Rules,
    /// How many they are.
    pub players: usize,
    /// The time from one roll to the next at a table: 4 seconds unless changed.
    pub roll_time: Duration,
}

/// A night that has been played to its prizes.
#[derive(Clone, Debug)]
pub struct SimulatedNight {
    /// Its final state.
    pub night: Night,
    /// How many rolls the room made.
    pub rolls: u64,
    /// How long its rounds took, without the time between them.
    pub(crate) playing_time: Duration,
}

impl Simulation {
    /// A simulation at the usual pace.
    pub fn new(rules: Rules, players: usize) -> Self {
        Self { rules, players, roll_time: Duration::from_secs(4) }
    }

    /// Plays one night, handing each event to `watch` once the night has applied it. One seed
    /// always gives the same night.
    ///
    /// # Errors
    /// If there are too few players or too many.
    pub fn run(
        &self,
        seed: u64,
        watch: impl FnMut(&Night, &Event),
    ) -> Result<SimulatedNight, Refusal> {
        let played = self.run_while(seed, watch, |_| true)?;
        Ok(played.expect("a night that is never given up is finished"))
    }

    /// The same, but gives the night up unless `go_on` agrees after each round.
    pub(crate) fn run_while(
        &self,
        seed: u64,
        watch: impl FnMut(&Night, &Event),
        mut go_on: impl FnMut(&Night) -> bool,
    ) -> Result<Option<SimulatedNight>, Refusal> {
        let mut run = Run {
            night: Night::with_rolled_dice(self.rules.clone()),
            luck: ChaCha8Rng::seed_from_u64(seed),
            events: Vec::new(),
            watch,
        };
        for _ in 0..self.players {
            run.play(Command::Arrive { kind: Kind::Person })?;
        }
        let draw = Some(Seed(run.luck.random()));
        let (mut rolls, mut playing_time) = (0, Duration::ZERO);
        while run.night.phase() != Phase::Played {
            run.play(Command::Seat { draw })?;
            playing_time = playing_time.saturating_add(run.play_round(self)?);
            rolls += run.night.round().map_or(0, |round| u64::from(round.rolls()));
            if !go_on(&run.night) {
                return Ok(None);
            }
        }
        let seed = Seed(run.luck.random());
        run.play(Command::Settle { seed })?;
        Ok(Some(SimulatedNight { night: run.night, rolls, playing_time }))
    }
}

struct Run<W> {
    night: Night,
    luck: ChaCha8Rng,
    events: Vec<Event>,
    watch: W,
}

impl<W: FnMut(&Night, &Event)> Run<W> {
    fn play(&mut self, command: Command) -> Result<(), Refusal> {
        self.events.clear();
        self.night.decide(command, &mut self.events)?;
        for event in &self.events {
            self.night.apply(event)?;
            (self.watch)(&self.night, event);
        }
        Ok(())
    }

    /// Plays the round that is ready, and says how long it took.
    fn play_round(&mut self, habits: &Simulation) -> Result<Duration, Refusal> {
        let is_wild = self.night.target() == Target::Wild;
        let wild = is_wild.then(|| Face::ALL[self.luck.random_range(0..6)]);
        self.play(Command::StartRound { wild })?;

        let table_count = self.night.round().map_or(0, |round| round.tables().len());
        let mut tables: Vec<_> = (0..table_count).map(Table::new).collect();
        tables.shuffle(&mut self.luck);
        let timer = (habits.rules.round_ends == RoundEnds::Timer)
            .then(|| Duration::from_secs(habits.rules.round_seconds.into()));

        let mut elapsed = Duration::ZERO;
        while let Some(round) = self.night.in_play() {
            if round.bell().is_none() && timer.is_some_and(|limit| elapsed >= limit) {
                self.play(Command::RingBell { by: Ringer::Timer })?;
                continue;
            }
            if round.tables_in_play() < tables.len() {
                tables.retain(|&table| self.is_in_play(table));
            }
            for &table in &tables {
                if self.is_in_play(table) {
                    let dice = Dice::from_index(self.luck.random_range(0..WAYS) as usize);
                    self.play(Command::Roll { table, dice })?;
                }
            }
            if habits.rules.must_call {
                self.answer_calls()?;
            }
            elapsed = elapsed.saturating_add(habits.roll_time.max(FASTEST_ROLL));
        }
        Ok(elapsed)
    }

    fn is_in_play(&self, table: Table) -> bool {
        let play = self.night.in_play().and_then(|round| round.table(table));
        play.is_some_and(|play| play.winner().is_none())
    }

    fn answer_calls(&mut self) -> Result<(), Refusal> {
        while let Some(calls @ [_, ..]) = self.night.in_play().map(|round| round.waiting_calls()) {
            let roll = calls[self.luck.random_range(0..calls.len())].roll;
            let forgets = self.luck.random_range(0..100) < UNCALLED_PERCENT;
            self.play(if forgets { Command::MissCall { roll } } else { Command::Call { roll } })?;
        }
        Ok(())
    }
}
