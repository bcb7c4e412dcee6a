//! A night with real dice, scored on sheets. The people are the authority: a sheet prompts, and
//! never polices whose turn it is.

mod button;
mod command;
mod event;
mod order;
mod round;
mod sheet;
mod traveler;

use std::collections::BTreeMap;

pub use self::button::{Button, ScoreButton};
pub use self::command::{RealDiceCommand, Report, SeatTally, SheetChange};
pub use self::event::{Entry, RealDiceEvent, RungBy, When};
pub(crate) use self::order::is_timed;
pub(crate) use self::round::SheetRound;
pub use self::sheet::{Mark, Prompt, ScoreSheet, SheetTally};
use self::traveler::Holding;
use crate::room::{Player, Table};
use crate::standings::Totals;

/// What only a night with real dice has: every round's sheets, and the paper cards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RealDice {
    pub(crate) rounds: Vec<SheetRound>,
    /// They stand in for what the rounds add up to.
    pub(crate) cards: BTreeMap<Player, Totals>,
    handed: Option<Holding>,
}

impl RealDice {
    /// How many rounds have begun: those finished, and the one in play.
    pub fn rounds_begun(&self) -> usize {
        self.rounds.len()
    }

    /// Every table's sheet in a round, counted from 0; none if it has not begun.
    pub fn sheets(&self, round: usize) -> &[ScoreSheet] {
        self.rounds.get(round).map_or(&[], |round| &round.sheets)
    }

    /// One table's sheet in a round, counted from 0.
    pub fn sheet(&self, round: usize, table: Table) -> Option<&ScoreSheet> {
        self.sheets(round).get(table.index())
    }

    /// What rang the bell in a round, if it has rung.
    pub fn bell(&self, round: usize) -> Option<RungBy> {
        self.rounds.get(round)?.bell
    }

    /// The paper cards that have been entered, by player number.
    pub fn cards(&self) -> impl Iterator<Item = (Player, Totals)> + '_ {
        self.cards.iter().map(|(&player, &totals)| (player, totals))
    }
}
