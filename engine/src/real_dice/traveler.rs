//! Who holds the traveler. That follows from the order of rolls, which is known for taps made as
//! they happened, and not for paper or for taps that arrived late.

use super::RealDice;
use super::order::EntryOrder;
use crate::room::{Player, Roster};
use crate::rules::Rules;

/// Who has had the traveler since when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Holding {
    rounds_begun: usize,
    order: u32,
    player: Option<Player>,
}

impl RealDice {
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

    /// Forgets the round in play. A hand-over made in it stands.
    pub(crate) fn drop_round(&mut self) -> Option<super::SheetRound> {
        let dropped = self.rounds.pop();
        if let Some(handed) = self.handed.filter(|it| it.rounds_begun > self.rounds.len()) {
            self.hand_traveler(handed.player, false);
        }
        dropped
    }

    /// Who may hold the traveler, by player number, if the order of rolls leaves it between several.
    pub(crate) fn traveler_doubt(&self, rules: &Rules, roster: &Roster) -> Vec<Player> {
        let Some(latest) = self.handed.max(self.earned()) else { return Vec::new() };
        let round = latest.rounds_begun.checked_sub(1).map(|index| &self.rounds[index]);
        let sheets = round.into_iter().flat_map(|round| &round.sheets);
        let rivals = sheets.flat_map(|sheet| sheet.credits(rules, roster));
        let rivals =
            rivals.filter(|it| it.traveler && EntryOrder::may_follow(it.order, latest.order));
        let mut players: Vec<_> = rivals.map(|tally| tally.player).chain(latest.player).collect();
        players.sort_unstable();
        players.dedup();
        if players.len() > 1 { players } else { Vec::new() }
    }

    pub(crate) fn traveler(&self) -> Option<Player> {
        self.handed.max(self.earned())?.player
    }

    /// Whether a hand-over, and not a roll, has the last word on the traveler.
    pub fn traveler_was_handed(&self) -> bool {
        self.handed > self.earned()
    }

    fn earned(&self) -> Option<Holding> {
        self.rounds.iter().enumerate().rev().find_map(|(index, round)| {
            let (order, player) = round.traveler?;
            Some(Holding { rounds_begun: index + 1, order, player: Some(player) })
        })
    }
}
