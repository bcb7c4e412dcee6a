//! A night with real dice, scored on sheets. The people are the authority: a sheet prompts, and
//! never polices whose turn it is.

mod button;
mod command;
mod event;
mod order;
mod round;
mod sheet;

use std::collections::BTreeMap;

pub use self::button::{Button, ScoreButton};
pub use self::command::{RealDiceCommand, Report, SeatTally, SheetChange};
pub use self::event::{Entry, RealDiceEvent, RungBy};
use self::order::EntryOrder;
pub(crate) use self::round::SheetRound;
pub use self::sheet::{Mark, Prompt, ScoreSheet, SheetTally};
use crate::room::{Player, Table};
use crate::rules::Count;
use crate::standings::{RoundResult, Tally, Totals};

/// What only a night with real dice has: every round's sheets, and the paper cards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RealDice {
    pub(crate) rounds: Vec<SheetRound>,
    /// They stand in for what the rounds add up to.
    pub(crate) cards: BTreeMap<Player, Totals>,
    handed: Option<Holding>,
}

/// Who has had the traveler since when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Holding {
    rounds_begun: usize,
    order: u32,
    player: Option<Player>,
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

    pub(crate) fn hand_traveler(&mut self, player: Option<Player>, in_play: bool) {
        let live = self.rounds.last_mut().filter(|_| in_play);
        let order = live.map_or(EntryOrder::AFTERWARDS, |round| round.order.now());
        self.handed = Some(Holding { rounds_begun: self.rounds.len(), order, player });
    }

    /// With the last round back in play, new taps come after a hand-over made since it ended.
    pub(crate) fn resume(&mut self) {
        if let Some(Holding { rounds_begun, order: EntryOrder::AFTERWARDS, player }) = self.handed
            && rounds_begun == self.rounds.len()
        {
            self.hand_traveler(player, true);
        }
    }

    pub(crate) fn traveler(&self) -> Option<Player> {
        self.handed.max(self.earned())?.player
    }

    /// Whether a hand-over, and not a roll, has the last word on the traveler.
    pub(crate) fn traveler_was_handed(&self) -> bool {
        self.handed > self.earned()
    }

    fn earned(&self) -> Option<Holding> {
        self.rounds.iter().enumerate().rev().find_map(|(index, round)| {
            let (order, player) = round.traveler?;
            Some(Holding { rounds_begun: index + 1, order, player: Some(player) })
        })
    }

    /// Who may have rolled the first Bunco in these results, by player number. Taps are in order,
    /// but one from paper could have come at any time in its round, and one on a card at any time.
    pub(crate) fn first_buncos(&self, results: &[RoundResult]) -> Vec<Player> {
        let in_round = |round: &RoundResult| {
            let tallies = round.tables.iter().flat_map(|table| &table.tallies);
            let (paper, tapped): (Vec<&Tally>, Vec<_>) = tallies
                .filter(|tally| tally.count == Count::Buncos)
                .partition(|tally| EntryOrder::is_paper(tally.order));
            let first_tapped = tapped.into_iter().min_by_key(|tally| tally.order);
            let mut players: Vec<_> = paper.iter().chain(&first_tapped).map(|t| t.player).collect();
            players.sort_unstable();
            players.dedup();
            players
        };
        results.iter().map(in_round).find(|players| !players.is_empty()).unwrap_or_else(|| {
            self.cards().filter(|(_, card)| card[Count::Buncos] > 0).map(|(p, _)| p).collect()
        })
    }
}
