//! One round, from 0 all to its end.

use super::margins::Margins;
use super::race::Then;
use super::{NEGLIGIBLE, Race};

/// How a [`Race`] goes. In each pair the opener comes first.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub(super) sides: [Prospects; 2],
    no_bunco: f64,
}

/// What a round holds for one side.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Prospects {
    pub rolls: f64,
    /// The mean of its final score.
    pub points: f64,
    /// The chance that it rolls no Bunco.
    pub no_bunco: f64,
    /// The chance that it wins by each margin, which a winning Bunco can leave below 0.
    pub wins: Margins,
}

impl Round {
    pub(super) fn new(race: &Race) -> Self {
        let without_buncos_by =
            |barred| follow(race, barred).iter().map(|side| side.wins.chance()).sum();
        let mut sides = follow(race, [false, false]);
        sides[0].no_bunco = without_buncos_by([true, false]);
        sides[1].no_bunco = without_buncos_by([false, true]);
        Self { sides, no_bunco: without_buncos_by([true, true]) }
    }

    /// The mean number of rolls, by both sides together.
    pub fn rolls(&self) -> f64 {
        self.sides[0].rolls + self.sides[1].rolls
    }

    /// The chance that either side rolls a Bunco.
    pub fn has_bunco(&self) -> f64 {
        1.0 - self.no_bunco
    }

    /// The chance that the side which rolls first wins.
    pub fn opener_wins(&self) -> f64 {
        self.sides[0].wins.chance()
    }
}

/// Carries the chance of each pair of scores on to the end of the round, dropping the rounds in
/// which a `barred` side rolls a Bunco.
///
/// Scores only rise, so one sweep upward would do, but for wipeouts: what they send back to 0 waits
/// for the next sweep, and each sweep leaves less than the one before.
fn follow(race: &Race, barred: [bool; 2]) -> [Prospects; 2] {
    let (goal, idle) = (race.goal(), race.idle);
    let mut sides: [Prospects; 2] = Default::default();
    // By the opener's score, the other side's, and who holds the dice.
    let mut waiting = vec![vec![[0.0; 2]; goal]; goal];
    waiting[0][0][0] = 1.0;
    while waiting.iter().flatten().flatten().sum::<f64>() > NEGLIGIBLE {
        for scores in (0..goal).flat_map(|first| (0..goal).map(move |second| [first, second])) {
            let arriving = std::mem::take(&mut waiting[scores[0]][scores[1]]);
            for (holder, other) in [(0, 1), (1, 0)] {
                // Misses pass the dice back and forth at these scores, in a geometric series.
                let rolls = (arriving[holder] + idle * arriving[other]) / (1.0 - idle * idle);
                sides[holder].rolls += rolls;
                for step in &race.steps[scores[holder]] {
                    if step.is_bunco && barred[holder] {
                        continue;
                    }
                    let (chance, mut after) = (rolls * step.chance, scores);
                    after[holder] = step.total;
                    match step.then {
                        Then::RollsAgain => waiting[after[0]][after[1]][holder] += chance,
                        Then::Passes => waiting[after[0]][after[1]][other] += chance,
                        Then::Wins => {
                            let margin = after[holder] as isize - after[other] as isize;
                            sides[holder].wins.add(margin, chance);
                            sides[0].points += chance * after[0] as f64;
                            sides[1].points += chance * after[1] as f64;
                        }
                    }
                }
            }
        }
    }
    sides
}
