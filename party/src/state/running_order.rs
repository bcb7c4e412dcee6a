//! The order in which the prizes are announced: from the least up, and first place last.

use std::cmp::Reverse;

use bunco_engine::prizes::Settlement;
use bunco_engine::rules::{PrizeFor, Reward};
use bunco_engine::{Player, RollOff};

use super::Party;
use crate::house_rules;
use crate::log::Announcement;

/// One step of the show.
pub struct Step {
    pub what: Announcement,
    /// Indexes into the rules' prizes: the one announced, or any that come with an honor.
    pub prizes: Vec<usize>,
}

impl Step {
    pub fn roll_off<'a>(&self, settlement: &'a Settlement) -> Option<&'a RollOff> {
        let own = settlement.first_place.iter().filter(|_| self.what == Announcement::FirstPlace);
        let others = self.prizes.iter().flat_map(|&prize| &settlement.prizes[prize].roll_off);
        own.chain(others).find(|race| !race.rolls.is_empty())
    }
}

/// The whole show, and how far it has come.
#[derive(Default)]
pub struct RunningOrder {
    pub steps: Vec<Step>,
    /// Which step is on stage, from 1. At the opening it is 0.
    pub at: usize,
    /// How many steps the room has seen, which going back does not lessen.
    pub seen: usize,
}

impl RunningOrder {
    pub fn step(&self, number: usize) -> Option<&Step> {
        self.steps.get(number.checked_sub(1)?)
    }
}

impl Party {
    /// What was announced keeps its place, so that a correction never moves a prize past the room.
    pub(crate) fn running_order(&self) -> RunningOrder {
        let Some(settlement) = self.night().settlement() else { return RunningOrder::default() };
        let announced = self.ceremony().announced();
        let heard_at = |what| announced.iter().position(|&it| it == what);
        let mut steps = self.least_first(settlement);
        steps.sort_by_key(|step| heard_at(step.what).unwrap_or(usize::MAX));
        let heard = || steps.iter().filter_map(|step| heard_at(step.what));
        let on_stage = self.ceremony().on_stage().and_then(heard_at);
        let (at, seen) = (heard().filter(|&it| Some(it) <= on_stage).count(), heard().count());
        RunningOrder { steps, at, seen }
    }

    fn least_first(&self, settlement: &Settlement) -> Vec<Step> {
        let (night, rules) = (self.night(), self.night().rules());
        let ranked_by = house_rules::columns(rules).ranking.first().map(|column| column.count);
        let is_for_rank = |prize: usize| {
            rules.prizes[prize].won_for.count().is_some_and(|count| Some(count) == ranked_by)
        };
        let is_for_final = |prize: usize| rules.prizes[prize].won_for == PrizeFor::Champion;
        let top = night.offered_prizes().find(|&prize| is_for_rank(prize));

        let mut prizes: Vec<_> = night.offered_prizes().collect();
        prizes.sort_by_key(|&prize| {
            let winners = &settlement.prizes[prize].winners;
            let is_forfeit = matches!(rules.prizes[prize].reward, Some(Reward::Forfeit(_)));
            let cents: u64 = winners.iter().map(|winner| winner.cents.0).sum();
            // The top prize all but names first place, so it waits whatever it is worth.
            (!winners.is_empty(), !is_forfeit, Some(prize) == top, cents, Reverse(prize))
        });

        // A prize that would give an honor away is announced with it.
        let mut honor = |what, holders: &[Player], is_for_it: &dyn Fn(usize) -> bool| {
            let comes_with = |prize: &mut usize| {
                let winners = &settlement.prizes[*prize].winners;
                is_for_it(*prize)
                    && winners.len() == holders.len()
                    && winners.iter().all(|winner| holders.contains(&winner.player))
                    && !self.ceremony().announced().contains(&Announcement::Prize(*prize))
            };
            let mut prizes: Vec<_> = prizes.extract_if(.., comes_with).collect();
            prizes.sort_unstable();
            Step { what, prizes }
        };
        let leaders = self.ceremony().standings().iter().take_while(|row| row.place == 1);
        let leaders: Vec<_> = leaders.map(|row| row.player).collect();
        // One step has time for one roll-off.
        let is_rolled = |race: &Option<RollOff>| race.iter().any(|it| !it.rolls.is_empty());
        let first = honor(Announcement::FirstPlace, &leaders, &|prize| {
            is_for_rank(prize)
                && !(is_rolled(&settlement.first_place)
                    && is_rolled(&settlement.prizes[prize].roll_off))
        });
        let champion = (night.the_final().and_then(|it| it.champion()))
            .map(|player| honor(Announcement::Champion, &[player], &is_for_final));

        let alone = |prize| Step { what: Announcement::Prize(prize), prizes: vec![prize] };
        prizes.into_iter().map(alone).chain([first]).chain(champion).collect()
    }
}
