//! What keeps the scores of a night with real dice from telling who won a prize.

use bunco_engine::real_dice::{RealDice, ScoreSheet};
use bunco_engine::rules::{Count, PrizeFor};
use bunco_engine::text::count;

use crate::state::Party;

impl Party {
    /// What the host should know before she lets a prize go by the rules.
    pub(super) fn doubt_about(&self, prize: PrizeFor) -> Option<String> {
        let real = self.night().real_dice()?;
        if self.is_cards_only() {
            return self.doubt_on_cards(real, prize);
        }
        match prize.count()? {
            Count::Points => self.missing_points(real),
            Count::Travels => self.travels_are_unordered(real).then(|| {
                "The scores don’t show the order of the rolls, so this count may be off. Ask the room."
                    .into()
            }),
            _ => None,
        }
    }

    fn doubt_on_cards(&self, real: &RealDice, prize: PrizeFor) -> Option<String> {
        if prize.travels() {
            return Some("Score cards don’t show who rolled it last. Ask the room.".into());
        }
        // She is invited to type in only the likely winners, and thinks of the high scores.
        let (typed, people) = (real.cards().count(), self.night().head_count());
        (prize.is_for_fewest() && typed < people).then(|| {
            format!(
                "Cards typed in: {typed} of {people}. Make sure that the lowest are among them."
            )
        })
    }

    fn missing_points(&self, real: &RealDice) -> Option<String> {
        let sheets = (0..self.night().results().len()).flat_map(|round| real.sheets(round));
        let missing = sheets.filter(|it| it.winner().is_some() && !it.is_scored()).count();
        (missing > 0).then(|| {
            format!(
                "{} came in without points. Add them under “Correct a round”, or name the winner.",
                count(missing, "result")
            )
        })
    }

    fn travels_are_unordered(&self, real: &RealDice) -> bool {
        self.night().results().iter().enumerate().any(|(round, result)| {
            let rolls = result.tables.iter().flat_map(|table| &table.tallies);
            let mut entered = real.sheets(round).iter().flat_map(ScoreSheet::tallies);
            rolls.filter(|it| it.traveler).count() > 1 && entered.any(|it| !it.is_timed())
        })
    }
}
