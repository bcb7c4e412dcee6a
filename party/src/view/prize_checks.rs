//! What a host checks before the prizes: the pot, the fuzzy die, the winners she names, and the
//! rounds that count.

use bunco_engine::night::{Event as NightEvent, Phase as NightPhase};
use bunco_engine::real_dice::RealDiceEvent;
use bunco_engine::rules::PrizeFor;
use bunco_engine::{Command, Player};

use crate::protocol::{GuestId, PrizeToName, Stakes, Who};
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
        let is_for_it = |index: usize| {
            night.rules().prizes[index].won_for == PrizeFor::Traveler
                && night.named_winners(index).is_none()
        };
        if !is_played || !night.offered_prizes().any(is_for_it) {
            return None;
        }
        let doubt = night.traveler_doubt();
        let is_unknown =
            self.is_cards_only() && !night.real_dice().is_some_and(|it| it.traveler_was_handed());
        (is_unknown || !doubt.is_empty()).then(|| self.who_all(&doubt))
    }

    /// Whether a prize on offer is the host's to choose.
    pub(crate) fn has_hosts_choice(&self) -> bool {
        let night = self.night();
        let mut prizes = night.rules().prizes.iter();
        prizes.any(|it| it.won_for == PrizeFor::HostsChoice && it.is_offered(night.head_count()))
    }

    pub(super) fn prizes_to_name(&self) -> Vec<PrizeToName> {
        let (night, people) = (self.night(), self.night().head_count());
        let order = self.running_order();
        let is_announced = |prize| {
            self.ceremony().finished_at().is_some()
                || order.steps[..order.seen].iter().any(|step| step.prizes.contains(&prize))
        };
        let view = |prize: usize| {
            let won_for = night.rules().prizes[prize].won_for;
            let shown = night.settlement().filter(|_| is_announced(prize));
            let winners = match (night.named_winners(prize), shown) {
                (_, Some(settled)) => Some(
                    settled.prizes[prize].winners.iter().map(|it| self.who(it.player)).collect(),
                ),
                (Some(named), None) => {
                    let named = named.iter().filter(|&&player| self.is_in_the_running(player));
                    Some(named.map(|&player| self.who(player)).collect())
                }
                (None, None) => None,
            };
            PrizeToName {
                prize,
                title: night.rules().prize_title_among(prize, people),
                winners,
                named: night.named_winners(prize).is_some(),
                hosts_choice: won_for == PrizeFor::HostsChoice,
                doubt: self.doubt_about(won_for),
            }
        };
        night.offered_prizes().map(view).collect()
    }

    pub(super) fn in_the_running(&self) -> Vec<GuestId> {
        let people = self.guests().all().filter(|(_, guest)| !guest.computer);
        let able = people.filter(|(_, it)| it.player.is_some_and(|it| self.is_in_the_running(it)));
        able.map(|(id, _)| id).collect()
    }

    fn is_in_the_running(&self, player: Player) -> bool {
        self.night().has_played(player) && !self.night().is_barred(player)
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
