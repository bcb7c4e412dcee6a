//! What a night tells the judge of its prizes, and the host's last word on them.

use super::{Event, Night, Play};
use crate::finals::Final;
use crate::prizes::Judge;
use crate::real_dice::is_timed;
use crate::refusal::Refusal;
use crate::room::{Player, Table};
use crate::rules::{Basis, Count, End, PrizeFor};
use crate::standings::{Tally, at_end};

impl Night {
    /// Adds to `events` the host's naming of a prize's winners, and changes nothing. `prize` is a
    /// position in the rules. With `None` it goes by the rules again. Applying the event takes back
    /// any prizes already given, to be settled again.
    ///
    /// # Errors
    /// If the prize is not on offer, or a winner has not played or cannot win.
    pub fn decide_winners(
        &self,
        prize: usize,
        mut winners: Option<Vec<Player>>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if !self.offered_prizes().any(|offered| offered == prize) {
            return Err(Refusal::NoSuchPrize);
        }
        if let Some(winners) = &mut winners {
            winners.sort_unstable();
            winners.dedup();
            for &winner in &*winners {
                self.progress.check_person(winner)?;
                if !self.has_played(winner) || self.is_barred(winner) {
                    return Err(Refusal::NotInTheRunning);
                }
            }
        }
        events.push(Event::WinnersNamed { prize, winners });
        Ok(())
    }

    /// The winners that the host has named for a prize, if she has.
    pub fn named_winners(&self, prize: usize) -> Option<&[Player]> {
        self.progress.entrants.named.get(&prize).map(Vec::as_slice)
    }

    /// For a prize that goes to whoever last rolled something, who that is so far. Nobody, if the
    /// finished rounds leave it between several.
    pub fn holder(&self, won_for: PrizeFor) -> Option<Player> {
        let Basis::Rolled(End::Last, count) = won_for.basis() else { return None };
        let last = |tallies: &mut dyn Iterator<Item = Tally>| {
            let counted = tallies.filter(|it| it.count == count && !self.is_barred(it.player));
            counted.max_by_key(|tally| tally.order).map(|tally| tally.player)
        };
        let live = match &self.play {
            Play::Rolled(_) => self.in_play().and_then(|round| {
                let tables = (0..round.tables().len()).map(Table::new);
                last(&mut tables.flat_map(|table| round.tallies(table)).copied())
            }),
            Play::RealDice(real) => real.in_play(&self.progress).ok().and_then(|round| {
                last(
                    &mut round.sheets.iter().flat_map(|it| it.credits(self.rules(), self.roster())),
                )
            }),
        };
        live.or_else(|| match self.may_have_rolled(End::Last, count)[..] {
            [holder] => Some(holder),
            _ => None,
        })
    }

    pub(crate) fn judge(&self) -> Judge<'_> {
        let played: Vec<_> = self.roster().all().filter(|&(p, _)| self.has_played(p)).collect();
        let holders = |basis| match basis {
            Basis::Rolled(end, count) => self.may_have_rolled(end, count),
            Basis::Traveler => Vec::from_iter(self.traveler()),
            Basis::Champion => Vec::from_iter(self.the_final().and_then(Final::champion)),
            _ => Vec::new(),
        };
        let named = &self.progress.entrants.named;
        Judge::new(self.rules(), &played, self.standings(), holders, named)
            .without(|player| self.is_barred(player))
            .without_draws_for(self.left_out_of_draws())
    }

    /// Who may have made the night's first or last such roll. One on a card has no place in time.
    fn may_have_rolled(&self, end: End, count: Count) -> Vec<Player> {
        let counts = |tally: &Tally| tally.count == count && !self.is_barred(tally.player);
        let Some(real) = self.real_dice() else {
            return at_end(self.results(), end, counts, |_| true);
        };
        let mut players = at_end(self.results(), end, counts, is_timed);
        if players.is_empty() {
            let cards = real.cards().filter(|&(p, card)| card[count] > 0 && !self.is_barred(p));
            players.extend(cards.map(|(player, _)| player));
        }
        players
    }
}
