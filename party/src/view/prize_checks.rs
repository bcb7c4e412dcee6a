//! What a host checks before the prizes: the pot, the fuzzy die, and the rounds that count.

use bunco_engine::Command;
use bunco_engine::night::{Event as NightEvent, Phase as NightPhase};
use bunco_engine::real_dice::RealDiceEvent;
use bunco_engine::rules::PrizeFor;

use crate::protocol::{Stakes, Who};
use crate::state::Party;

impl Party {
    pub(super) fn stakes(&self) -> Option<Stakes> {
        let payers = self.guests().all().filter(|(_, guest)| self.is_in_pot(guest));
        let payers: Vec<_> = payers.map(|(id, _)| id).collect();
        let total = self.night().rules().purse(payers.len()).total.0;
        (self.night().rules().stake.0 > 0).then_some(Stakes { total, payers })
    }

    /// Until the last round is over, the next Bunco may settle it.
    pub(super) fn traveler_question(&self) -> Option<Vec<Who>> {
        let night = self.night();
        let is_played = matches!(night.phase(), NightPhase::Played | NightPhase::Settled);
        let is_for_it = |index: usize| night.rules().prizes[index].won_for == PrizeFor::Traveler;
        if !is_played || !night.offered_prizes().any(is_for_it) {
            return None;
        }
        let doubt = night.traveler_doubt();
        let is_unknown =
            self.is_cards_only() && !night.real_dice().is_some_and(|it| it.traveler_was_handed());
        (is_unknown || !doubt.is_empty()).then(|| self.who_all(&doubt))
    }

    /// How many rounds would count if the night ended now.
    pub(crate) fn rounds_that_count(&self) -> usize {
        let mut events = Vec::new();
        let keeps_round = self.night().decide(Command::EndEarly, &mut events).is_ok()
            && events.contains(&NightEvent::RealDice(RealDiceEvent::Ended))
            // The engine keeps a first round with no reports, for the sake of cards only.
            && self.current_sheets().all(|(_, sheet)| sheet.winner().is_some());
        self.night().results().len() + usize::from(keeps_round)
    }
}
