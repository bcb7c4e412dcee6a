//! Two sides racing to a goal, as a chain whose state is their scores and who holds the dice.

use super::{Chances, NEGLIGIBLE, Roll, Round, add_scaled};
use crate::dice::Face;
use crate::room::Table;
use crate::rules::{Rules, Score, Scored};

/// A race that no bell cuts short. Work and memory grow with the square of the goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    /// For each score short of the goal, the rolls that do more than pass the dice.
    pub(super) steps: Vec<Vec<Step>>,
    /// The chance that a roll only passes the dice, as a miss does.
    pub(super) idle: f64,
}

/// What a roll does for the side that holds the dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Step {
    pub chance: f64,
    /// The side's score after it.
    pub total: usize,
    pub then: Then,
    pub is_bunco: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Then {
    Wins,
    RollsAgain,
    Passes,
}

impl Race {
    /// A race to `goal`, which at a short table is not the rules' own. Any roll reaches a goal of 0,
    /// so it counts as 1.
    pub fn new(rules: &Rules, target: Face, goal: u32) -> Self {
        let goal = goal.max(1);
        let roll = Roll::new(rules, target);
        let ending = rules.ending(Table::HEAD, goal).racing();
        let is_idle = |scored: Scored| !scored.again && scored.added_to(1) == 1;
        let steps_from = |own| {
            let steps = roll.outcomes().filter(|&(scored, _)| !is_idle(scored));
            let steps = steps.map(|(scored, chance)| {
                let (total, is_bunco) = (scored.added_to(own), scored.score == Score::Bunco);
                let then = match scored.again {
                    _ if ending.closes(total, is_bunco) => Then::Wins,
                    true => Then::RollsAgain,
                    false => Then::Passes,
                };
                Step { chance, total: total as usize, then, is_bunco }
            });
            steps.collect()
        };
        Self { steps: (0..goal).map(steps_from).collect(), idle: roll.chance(is_idle) }
    }

    /// How a round goes from 0 all.
    pub fn round(&self) -> Round {
        Round::new(self)
    }

    /// The chance that the side holding the dice wins, by its own score and then the other's.
    pub fn holder_wins(&self) -> Vec<Vec<f64>> {
        let (goal, idle) = (self.goal(), self.idle);
        let mut wins = vec![vec![0.5; goal]; goal];
        // Working back from the goal solves it in one sweep, unless wipeouts lead back to 0.
        loop {
            let mut change = 0.0_f64;
            for high in (0..goal).rev() {
                for low in (0..=high).rev() {
                    let [leader, trailer] = [(high, low), (low, high)]
                        .map(|(own, other)| self.wins_by_a_step(&wins, own, other) + idle);
                    // A miss hands the same scores to the other side, so the two are solved together.
                    for (own, other, mine, theirs) in
                        [(high, low, leader, trailer), (low, high, trailer, leader)]
                    {
                        let chance = (mine - idle * theirs) / (1.0 - idle * idle);
                        change = change.max((chance - wins[own][other]).abs());
                        wins[own][other] = chance;
                    }
                }
            }
            // Rounding alone moves a chance by more than `NEGLIGIBLE`.
            if change < 1e3 * NEGLIGIBLE {
                return wins;
            }
        }
    }

    /// The chance of each length of a round, in rolls by both sides.
    pub fn by_rolls(&self) -> Chances {
        let goal = self.goal();
        let nowhere = || vec![vec![0.0; goal]; goal];
        // The chance of each pair of scores after so many rolls, the holder's first.
        let mut now = nowhere();
        now[0][0] = 1.0;
        Chances::list(|shorter| {
            if shorter.is_empty() {
                return 0.0;
            }
            let (mut ends, mut kept, mut passed) = (0.0, nowhere(), nowhere());
            for (own, row) in now.iter().enumerate() {
                add_scaled(&mut passed[own], row, self.idle);
                for step in &self.steps[own] {
                    match step.then {
                        Then::Wins => ends += step.chance * row.iter().sum::<f64>(),
                        Then::RollsAgain => add_scaled(&mut kept[step.total], row, step.chance),
                        Then::Passes => add_scaled(&mut passed[step.total], row, step.chance),
                    }
                }
            }
            for (own, row) in kept.iter_mut().enumerate() {
                row.iter_mut().zip(&passed).for_each(|(chance, other)| *chance += other[own]);
            }
            now = kept;
            ends
        })
    }

    pub(super) fn goal(&self) -> usize {
        self.steps.len()
    }

    /// The chance that the holder's roll is not idle, and that she goes on to win.
    fn wins_by_a_step(&self, wins: &[Vec<f64>], own: usize, other: usize) -> f64 {
        let after = |step: &Step| match step.then {
            Then::Wins => 1.0,
            Then::RollsAgain => wins[step.total][other],
            Then::Passes => 1.0 - wins[other][step.total],
        };
        self.steps[own].iter().map(|step| step.chance * after(step)).sum()
    }
}
