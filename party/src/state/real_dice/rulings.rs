//! Which of the host's rulings on ties still decide something. A correction can leave one moot.

use bunco_engine::night::Phase as NightPhase;
use bunco_engine::prizes::Settling;
use bunco_engine::real_dice::RealDiceCommand;
use bunco_engine::{Player, PrizeTie};

use crate::state::Party;

impl Party {
    /// Each with its number, its tie and its winner, in the order that the prizes meet them.
    pub(crate) fn rulings_in_force(&self) -> Vec<(usize, PrizeTie, Option<Player>)> {
        let ruled = self.play.real_dice().filter(|it| it.prizes_asked && !it.rulings.is_empty());
        let Some(real) = ruled else { return Vec::new() };
        let mut night = self.night.clone();
        if night.phase() == NightPhase::Settled
            && night.play_real_dice(RealDiceCommand::Unsettle, &mut Vec::new()).is_err()
        {
            return Vec::new();
        }
        let (mut given, mut in_force) = (Vec::new(), Vec::new());
        while let Ok(Settling::Tied(tie)) = night.settle_with_rulings(self.prize_seed(), &given) {
            let standing = real.rulings.iter().enumerate();
            let mut standing = standing.filter_map(|(number, it)| Some((number, it.as_ref()?)));
            let found = standing.rfind(|(_, it)| tie.ruling(it.winner).as_ref() == Some(it));
            let Some((number, ruling)) = found else { break };
            given.push(ruling.clone());
            in_force.push((number, tie, ruling.winner));
        }
        in_force
    }
}
