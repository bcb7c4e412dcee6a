//! A night as a club takes it in.

use std::collections::HashMap;

use bunco_engine::rules::Count;

use crate::protocol::{NightOutcome, OutcomeLine};
use crate::state::{Guest, Party};

impl Party {
    /// None until the night is finished, and while a correction has it open again.
    pub fn night_outcome(&self) -> Option<NightOutcome> {
        let night = self.night();
        let (settlement, finished_at) = night.settlement().zip(self.ceremony().finished_at())?;
        let places: HashMap<_, _> =
            self.ceremony().standings().iter().map(|row| (row.player, row.place)).collect();
        let won: HashMap<_, _> =
            settlement.payouts().into_iter().map(|paid| (paid.player, paid.exact.0)).collect();
        let people = || self.guests().all().map(|(_, guest)| guest).filter(|it| !it.computer);
        // A host who marks only a few as paid is not keeping track, so then nobody owes.
        let payers = || people().filter(|it| it.player.is_some_and(|player| night.pays(player)));
        let is_tracked = 2 * payers().filter(|it| it.paid).count() > payers().count();
        let line = |guest: &Guest| {
            let player = guest.player?;
            let (totals, in_pot) = (night.totals(player), night.pays(player));
            let played = night.has_played(player) && !night.is_barred(player);
            (played || in_pot).then(|| OutcomeLine {
                name: guest.name.clone(),
                unnamed: guest.number.is_some(),
                played,
                place: places.get(&player).copied().filter(|_| played),
                wins: totals[Count::Wins],
                buncos: totals[Count::Buncos],
                won: won.get(&player).copied().unwrap_or(0),
                in_pot,
                owes: in_pot && is_tracked && !guest.paid && guest.in_pot.is_none(),
            })
        };
        Some(NightOutcome {
            party: Some(self.header().id.to_string()),
            finished_at,
            currency: night.rules().currency.clone(),
            stake: night.rules().stake.0,
            unwon: settlement.pot.unawarded.0,
            lines: people().filter_map(line).collect(),
        })
    }
}
