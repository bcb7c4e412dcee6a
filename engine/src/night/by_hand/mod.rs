//! A night with real dice: what can be read of it, and how it is settled.

mod apply;
mod decide;

use super::{Night, Phase};
use crate::by_hand::{Book, HandRound};
use crate::prizes::{self, Rulings};
use crate::{
    Event, HandBell, HandCommand, Player, Prompt, Refusal, Ruling, Seed, Settling, Sheet, Table,
    Totals,
};

impl Night {
    /// Decides a command and applies its events, as [`play`](Self::play) does.
    ///
    /// # Errors
    /// If the command is refused, neither the night nor `events` changes.
    pub fn play_by_hand(
        &mut self,
        command: HandCommand,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let before = events.len();
        self.decide_by_hand(command, events)?;
        events[before..].iter().try_for_each(|event| self.apply(event))
    }

    /// How many rounds have begun with real dice: those finished, and the one in play.
    pub fn rounds_begun(&self) -> usize {
        self.book.rounds.len()
    }

    /// Every table's sheet in a round, counted from 0; none if it has not begun.
    pub fn sheets(&self, round: usize) -> &[Sheet] {
        self.book.rounds.get(round).map_or(&[], |round| &round.sheets)
    }

    /// One table's sheet in a round, counted from 0.
    pub fn sheet(&self, round: usize, table: Table) -> Option<&Sheet> {
        self.sheets(round).get(table.index())
    }

    /// What rang the bell in a round with real dice, if it has rung.
    pub fn hand_bell(&self, round: usize) -> Option<HandBell> {
        self.book.rounds.get(round)?.bell
    }

    /// What the rules would have a table do now, while its round is in play and it has not reported.
    pub fn prompt(&self, round: usize, table: Table) -> Option<Prompt> {
        let live = self.hand_round().ok().filter(|_| round == self.results.len())?;
        live.sheet(table).ok()?.prompt(&self.rules, table, live.bell)
    }

    /// The paper cards that have been entered, by player number.
    pub fn cards(&self) -> impl Iterator<Item = (Player, Totals)> + '_ {
        self.ledger.cards.iter().map(|(&player, &totals)| (player, totals))
    }

    /// Gives the prizes, or stops at the first roll-off that has no ruling. It changes nothing.
    ///
    /// Each prize has luck of its own from `seed`. So with the same seed, settling again after a
    /// correction changes only what the correction touched.
    ///
    /// # Errors
    /// If rounds remain, or the night is already settled.
    pub fn settle_by_hand(&self, seed: Seed, rulings: &[Ruling]) -> Result<Settling, Refusal> {
        if self.phase == Phase::Settled {
            return Err(Refusal::NightOver);
        }
        let mut luck = Rulings { rules: &self.rules, target: self.check_played()?, seed, rulings };
        Ok(match prizes::settle(&self.rules, self.judge(), &mut luck) {
            Ok(settlement) => Settling::Done(Event::Settled(Box::new(settlement))),
            Err(tie) => Settling::Tied(tie),
        })
    }

    pub(crate) fn traveler_was_handed(&self) -> bool {
        self.book.traveler_was_handed()
    }

    /// The round in play, if it is scored by hand.
    pub(super) fn hand_round(&self) -> Result<&HandRound, Refusal> {
        let last = self.book.rounds.last();
        last.filter(|_| self.phase == Phase::Playing).ok_or(Refusal::NoRoundInPlay)
    }

    /// Who may have rolled the night's first Bunco. Only real dice leave any doubt.
    pub(super) fn first_buncos(&self) -> Vec<Player> {
        if self.book.is_blank() {
            return Vec::from_iter(self.ledger.first_bunco);
        }
        let mut players = Book::first_buncos(&self.results);
        if players.is_empty() {
            players.extend(self.cards().filter(|(_, card)| card.buncos > 0).map(|(p, _)| p));
        }
        players
    }
}
