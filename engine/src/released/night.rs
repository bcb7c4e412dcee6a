use std::borrow::Cow;
use std::cell::RefCell;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{HandCommand, HandEvent, Settlement, Settling, Sheet, Standing, Totals, forward, twin};
use crate::dice::{Dice, Face, Seed};
use crate::night::{self as now, Command, Event as NewEvent, Play};
use crate::planner::Simulation;
use crate::prizes::{self, Ruling};
use crate::real_dice::{Prompt, RealDice, RungBy};
use crate::refusal::Refusal;
use crate::rolled::Round;
use crate::room::{Kind, Player, Ringer, Roster, Side, Table};
use crate::rules::{Rules, Target};
use crate::seating::Seating;
use crate::standings::RoundResult;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Arrived { player: Player, kind: Kind },
    Left { player: Player },
    Returned { player: Player },
    Seated { tables: Vec<Vec<Player>> },
    Swapped { a: Player, b: Player },
    RoundStarted { target: Face },
    Rolled { table: Table, player: Player, dice: Dice },
    Called { roll: u32 },
    CallMissed { roll: u32 },
    BellRung { by: Ringer },
    TableWon { table: Table, side: Side },
    RoundEnded,
    SetAdded,
    EndedEarly,
    Settled(Box<Settlement>),
    ByHand(HandEvent),
}

/// Converts what a roll can lead to directly, since a roll allocates nothing.
macro_rules! convert {
    ($event:ident: $from:ident => $to:ident) => {
        match *$event {
            $from::Rolled { table, player, dice } => Ok($to::Rolled { table, player, dice }),
            $from::BellRung { by } => Ok($to::BellRung { by }),
            $from::TableWon { table, side } => Ok($to::TableWon { table, side }),
            _ => twin($event),
        }
    };
}

impl Event {
    fn of(event: &NewEvent) -> Result<Self, Refusal> {
        convert!(event: NewEvent => Self)
    }

    pub(super) fn now(&self) -> Result<NewEvent, Refusal> {
        convert!(self: Self => NewEvent)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Gathering,
    Seating,
    Ready,
    Playing,
    Played,
    Settled,
}

/// Its kind of play is open until something happens that only one kind has.
#[derive(Clone, Debug)]
pub struct Night {
    now: now::Night,
    settlement: Option<Settlement>,
    /// For each round with real dice, converted when first asked for.
    sheets: Vec<OnceLock<Vec<Sheet>>>,
}

impl PartialEq for Night {
    fn eq(&self, other: &Self) -> bool {
        self.now == other.now
    }
}

impl Eq for Night {}

impl Night {
    pub fn new(rules: Rules) -> Self {
        Self { now: now::Night::with_rolled_dice(rules), settlement: None, sheets: Vec::new() }
    }

    forward! {
        fn rules() -> &Rules;
        fn roster() -> &Roster;
        fn round_number() -> usize;
        fn round_count() -> usize;
        fn target() -> Target;
        fn round() -> Option<&Round>;
        fn in_play() -> Option<&Round>;
        fn seating() -> Option<&Seating>;
        fn results() -> &[RoundResult];
        fn traveler() -> Option<Player>;
        fn prompt(round: usize, table: Table) -> Option<Prompt>;
    }

    pub fn decide(&self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        convert_into(events, |now| self.now.decide(command, now))
    }

    pub fn decide_by_hand(
        &self,
        command: HandCommand,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        convert_into(events, |now| self.with_real_dice().decide_real_dice(command.now()?, now))
    }

    pub fn play(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let before = events.len();
        self.decide(command, events)?;
        events[before..].iter().try_for_each(|event| self.apply(event))
    }

    pub fn play_by_hand(
        &mut self,
        command: HandCommand,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let before = events.len();
        self.decide_by_hand(command, events)?;
        events[before..].iter().try_for_each(|event| self.apply(event))
    }

    pub fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        if let Event::ByHand(_) = event
            && let Cow::Owned(mut switched) = self.with_real_dice()
        {
            switched.apply_within_limits(&event.now()?)?;
            if switched.real_dice() != Some(&RealDice::default()) {
                self.now = switched;
            }
        } else {
            self.now.apply_within_limits(&event.now()?)?;
        }
        self.settlement = self.now.settlement().map(twin).transpose()?;
        self.sheets = vec![OnceLock::new(); self.rounds_begun()];
        Ok(())
    }

    fn with_real_dice(&self) -> Cow<'_, now::Night> {
        let mut night = Cow::Borrowed(&self.now);
        if night.real_dice().is_none() && night.round().is_none() && night.results().is_empty() {
            night.to_mut().play = Play::RealDice(RealDice::default());
        }
        night
    }

    pub fn phase(&self) -> Phase {
        match self.now.phase() {
            now::Phase::Gathering => Phase::Gathering,
            now::Phase::Seating => Phase::Seating,
            now::Phase::Ready => Phase::Ready,
            now::Phase::Playing => Phase::Playing,
            now::Phase::Played => Phase::Played,
            now::Phase::Settled => Phase::Settled,
        }
    }

    pub fn totals(&self, player: Player) -> Totals {
        Totals::of(self.now.totals(player))
    }

    pub fn standings(&self) -> Vec<Standing> {
        let rows = self.now.standings().into_iter();
        rows.map(|it| Standing {
            player: it.player,
            place: it.place,
            totals: Totals::of(it.totals),
        })
        .collect()
    }

    pub fn settlement(&self) -> Option<&Settlement> {
        self.settlement.as_ref()
    }

    pub fn rounds_begun(&self) -> usize {
        self.now.real_dice().map_or(0, RealDice::rounds_begun)
    }

    pub fn sheets(&self, round: usize) -> &[Sheet] {
        self.sheets.get(round).zip(self.now.real_dice()).map_or(&[], |(sheets, real)| {
            sheets.get_or_init(|| real.sheets(round).iter().map(Sheet::of).collect())
        })
    }

    pub fn sheet(&self, round: usize, table: Table) -> Option<&Sheet> {
        self.sheets(round).get(table.index())
    }

    pub fn hand_bell(&self, round: usize) -> Option<RungBy> {
        self.now.real_dice()?.bell(round)
    }

    pub fn cards(&self) -> impl Iterator<Item = (Player, Totals)> + '_ {
        let cards = self.now.real_dice().into_iter().flat_map(RealDice::cards);
        cards.map(|(player, totals)| (player, Totals::of(totals)))
    }

    pub fn settle_by_hand(&self, seed: Seed, rulings: &[Ruling]) -> Result<Settling, Refusal> {
        Ok(match self.now.settle_with_rulings(seed, rulings)? {
            prizes::Settling::Done(settled) => Settling::Done(Event::Settled(twin(&settled)?)),
            prizes::Settling::Tied(tie) => Settling::Tied(tie),
        })
    }
}

fn convert_into(
    events: &mut Vec<Event>,
    decide: impl FnOnce(&mut Vec<NewEvent>) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    thread_local! {
        /// Reused, so that a roll allocates nothing.
        static DECIDED: RefCell<Vec<NewEvent>> = const { RefCell::new(Vec::new()) };
    }
    DECIDED.with_borrow_mut(|decided| {
        decide(decided)?;
        let before = events.len();
        let converted =
            decided.drain(..).try_for_each(|it| Event::of(&it).map(|it| events.push(it)));
        converted.inspect_err(|_| events.truncate(before))
    })
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Simulated {
    pub night: Night,
    pub rolls: u64,
}

impl Simulation {
    #[deprecated(note = "use `run`")]
    pub fn play(
        &self,
        seed: u64,
        mut watch: impl FnMut(&Night, &Event),
    ) -> Result<Simulated, Refusal> {
        let (mut night, mut followed) = (Night::new(self.rules.clone()), Ok(()));
        let played = self.run(seed, |_, event| {
            followed = followed
                .and(Event::of(event))
                .and_then(|event| night.apply(&event).map(|()| watch(&night, &event)));
        })?;
        followed.map(|()| Simulated { night, rolls: played.rolls })
    }
}
