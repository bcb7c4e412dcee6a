//! Exact odds for two sides racing at one table: solved, never sampled.
//!
//! Everything follows from [`Rules::score`](crate::Rules::score) over the 216 rolls.
//!
//! ```
//! use bunco_engine::odds::{Race, Roll};
//! use bunco_engine::{Face, Rules};
//!
//! let rules = Rules::default();
//! assert_eq!(Roll::new(&rules, Face::ONE).points(), 151.0 / 216.0);
//!
//! let race = Race::new(&rules, Face::ONE, rules.goal);
//! assert_eq!(format!("{:.4}", race.round().opener_wins()), "0.5177");
//! // Holding the dice at 20 all.
//! assert_eq!(format!("{:.4}", race.holder_wins()[20][20]), "0.6429");
//! ```

pub mod casino;
mod game;
mod margins;
mod race;
mod roll;
mod round;
mod size;
mod turn;

pub use self::game::{Game, Tiebreak};
pub use self::race::Race;
pub use self::roll::Roll;
pub use self::round::Round;
pub use self::turn::Turn;

/// How many ways three dice can fall.
pub const WAYS: u32 = 216;

/// Too small a chance to move any figure by 1e-10, even if it is dropped many times over.
const NEGLIGIBLE: f64 = 1e-15;

/// A count that has no upper bound is listed until less than this is left.
const UNLISTED: f64 = 1e-4;

/// The chance of each value of a count.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    /// The chance of exactly 0, exactly 1, and so on.
    pub exactly: Vec<f64>,
    /// The chance of anything higher: under 1 in 10,000.
    pub more: f64,
}

impl Chances {
    /// Lists a count whose next chance follows from those so far.
    fn list(mut next: impl FnMut(&[f64]) -> f64) -> Self {
        let (mut exactly, mut more) = (Vec::new(), 1.0);
        while more >= UNLISTED {
            let chance = next(&exactly);
            exactly.push(chance);
            more -= chance;
        }
        Self { exactly, more: f64::max(more, 0.0) }
    }
}

/// Adds `chance` times each of `from` to its place in `to`.
fn add_scaled(to: &mut [f64], from: &[f64], chance: f64) {
    for (to, from) in to.iter_mut().zip(from) {
        *to += chance * from;
    }
}
