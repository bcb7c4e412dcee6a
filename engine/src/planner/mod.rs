//! What to expect of a night, from playing many through the real engine.

mod forecast;
mod simulation;
mod sums;

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub use self::forecast::{Forecast, Length, PrizeForecast};
pub use self::simulation::{SimulatedNight, Simulation};
use self::sums::Sums;
use crate::night::Night;
use crate::refusal::Refusal;

/// Plays many nights and sums them up. Each night's luck follows from the seed and its number, and
/// the sums are whole numbers, so one seed gives one result however the work is shared out.
///
/// ```
/// use bunco_engine::planner::Planner;
/// use bunco_engine::{Rules, Simulation};
///
/// let planner = Planner::new(Simulation::new(Rules::default(), 12), 7);
/// let forecast = planner.forecast(50, || {})?;
/// assert!(forecast.length.p10 < forecast.length.p90);
/// # Ok::<(), bunco_engine::Refusal>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Planner {
    /// Who plays, by what rules and how fast.
    pub simulation: Simulation,
    /// What all the luck follows from.
    pub seed: u64,
    /// For writing down scores and changing tables: [`Self::BETWEEN_ROUNDS`] unless changed.
    pub between_rounds: Duration,
}

impl Planner {
    /// The usual time from one round's end to the next one's start.
    pub const BETWEEN_ROUNDS: Duration = Duration::from_secs(120);

    /// A planner at the usual pace.
    pub fn new(simulation: Simulation, seed: u64) -> Self {
        Self { simulation, seed, between_rounds: Self::BETWEEN_ROUNDS }
    }

    /// Plays `nights`, and at least one, on the current rayon pool, calling `progress` after each.
    /// Memory does not grow with their number.
    ///
    /// # Errors
    /// If there are too few players or too many.
    #[cfg(not(target_family = "wasm"))]
    pub fn forecast(&self, nights: u64, progress: impl Fn() + Sync) -> Result<Forecast, Refusal> {
        use rayon::prelude::*;

        let first_seed = self.first_seed();
        let sums = (0..nights.max(1))
            .into_par_iter()
            .try_fold(
                || Sums::new(self),
                |mut sums, night| {
                    self.play(first_seed.wrapping_add(night), &mut sums, |_| true)?;
                    progress();
                    Ok(sums)
                },
            )
            .try_reduce(|| Sums::new(self), |one, other| Ok(one.merged(other)))?;
        Ok(Forecast::new(self, &sums))
    }

    /// Plays the same nights on this thread, until about `effort` rolls' worth of work is done. A
    /// night once begun is finished, unless it would take all of that by itself: then there is no
    /// forecast, or one from the nights before it.
    ///
    /// # Errors
    /// If there are too few players or too many.
    pub fn forecast_within(&self, nights: u64, effort: u64) -> Result<Option<Forecast>, Refusal> {
        // Seating someone costs a few rolls' work, and judging her for a prize about one.
        let players = self.simulation.players as u64;
        let (seating, judging) = (3 * players, self.simulation.rules.prizes.len() as u64 * players);
        let (first_seed, mut sums, mut spent) = (self.first_seed(), Sums::new(self), 0);
        for night in 0..nights {
            let mut cost = judging;
            let finished = self.play(first_seed.wrapping_add(night), &mut sums, |night| {
                cost += seating + night.round().map_or(0, |round| u64::from(round.rolls()));
                cost <= effort
            })?;
            spent += cost;
            if !finished || spent >= effort {
                break;
            }
        }
        Ok((sums.nights > 0).then(|| Forecast::new(self, &sums)))
    }

    /// Scrambled, so that neighboring seeds share no nights.
    fn first_seed(&self) -> u64 {
        ChaCha8Rng::seed_from_u64(self.seed).random()
    }

    /// Adds one night to `sums`, unless `go_on` gives it up after some round.
    fn play(
        &self,
        seed: u64,
        sums: &mut Sums,
        mut go_on: impl FnMut(&Night) -> bool,
    ) -> Result<bool, Refusal> {
        let mut head_table_rolls = 0;
        let after_round = |night: &Night| {
            head_table_rolls += night.round().map_or(0, |round| round.tables()[0].rolls().into());
            go_on(night)
        };
        let played = self.simulation.run_while(seed, |_, _| {}, after_round)?;
        Ok(played.map(|played| sums.add(&played, head_table_rolls)).is_some())
    }
}
