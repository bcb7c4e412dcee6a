//! About how many rolls a night takes, worked out in microseconds and without playing it.

use std::time::Duration;

use super::{Roll, WAYS};
use crate::dice::Face;
use crate::room::Table;
use crate::rules::{AtBell, RoundEnds, Rules, Score, TablePlan, Target, layout};

const BUNCO: f64 = 1.0 / WAYS as f64;
/// A little over the mean, under any rules.
const ROLLS_IN_A_TURN: f64 = 2.0;

impl Rules {
    /// About how many rolls `head_count` players make in one set, if their tables keep one pace. It
    /// errs on the high side. `roll_time` is that pace, and matters only to timed rounds.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// let rolls = bunco_engine::Rules::default().rolls_in_a_set(12, Duration::from_secs(4));
    /// assert!((900..1_200).contains(&rolls));
    /// ```
    pub fn rolls_in_a_set(&self, head_count: usize, roll_time: Duration) -> u64 {
        let tables = layout(self, head_count);
        let by_face = Face::ALL.map(|face| {
            let is_played = |target: &Target| target.face().is_none_or(|only| only == face);
            let is_needed = !tables.is_empty() && self.targets.iter().any(is_played);
            if is_needed { self.rolls_in_a_round(&tables, face, roll_time) } else { 0.0 }
        });
        let round = |target: &Target| match target.face() {
            Some(face) => by_face[usize::from(face.get()) - 1],
            None => by_face.into_iter().fold(0.0, f64::max),
        };
        self.targets.iter().map(round).sum::<f64>().ceil() as u64
    }

    fn rolls_in_a_round(&self, tables: &[TablePlan], target: Face, roll_time: Duration) -> f64 {
        let roll = Roll::new(self, target);
        let room = tables.len() as f64;
        let at_table = |plan: &TablePlan| {
            let racer = if self.round_ends == RoundEnds::HeadTable { &tables[0] } else { plan };
            let bunco_closes = self.ending(Table::HEAD, racer.goal).closes(self.points.bunco, true);
            let without_buncos = if self.round_ends == RoundEnds::Timer {
                (f64::from(self.round_seconds) / roll_time.as_secs_f64().max(1e-3)).ceil()
            } else {
                racer.sides() as f64 * rolls_to_reach(racer.goal, &roll, bunco_closes)
            };
            // At how many tables a Bunco would end this one's round.
            let rings_anywhere = self.ending(Table::new(1), racer.goal).rings(true, bunco_closes);
            let tables_that_end_it = if rings_anywhere { room } else { f64::from(bunco_closes) };
            let before_bell = cut_short(without_buncos, tables_that_end_it * BUNCO);
            before_bell + self.rolls_after_bell(plan, before_bell)
        };
        let alike = tables.chunk_by(|a, b| (a.seats, a.goal) == (b.seats, b.goal));
        alike.map(|alike| alike.len() as f64 * at_table(&alike[0])).sum()
    }

    fn rolls_after_bell(&self, plan: &TablePlan, before_bell: f64) -> f64 {
        let circuit = plan.seats as f64 * ROLLS_IN_A_TURN;
        let finishing = match self.at_bell {
            AtBell::Stop => 0.0,
            AtBell::FinishTurn => ROLLS_IN_A_TURN,
            AtBell::EveryoneRolls => ROLLS_IN_A_TURN.max(circuit - before_bell),
        };
        // The shorter the round, the likelier a tie, and a roll-off can take several circuits.
        finishing + 1.5 * circuit / (before_bell + 1.0).sqrt()
    }
}

/// The mean number of rolls in which one side reaches `goal`.
fn rolls_to_reach(goal: u32, roll: &Roll, without_buncos: bool) -> f64 {
    // From each score: the rolls until the goal or a wipeout, and the chance that it is a wipeout.
    let mut ahead = vec![(0.0, 0.0); goal as usize];
    for score in (0..ahead.len()).rev() {
        let (mut rolls, mut wiped, mut moves) = (1.0, 0.0, 1.0);
        for (scored, chance) in roll.outcomes() {
            if scored.score == Score::Wipeout {
                wiped += chance;
            } else if scored.points == 0 || (without_buncos && scored.score == Score::Bunco) {
                moves -= chance;
            } else if let Some(then) = ahead.get(score + scored.points as usize) {
                rolls += chance * then.0;
                wiped += chance * then.1;
            }
        }
        ahead[score] = (rolls / moves, wiped / moves);
    }
    ahead.first().map_or(0.0, |(rolls, wiped)| rolls / (1.0 - wiped))
}

/// The mean length of a run of `rolls`, when each has a small `chance` of being the last.
fn cut_short(rolls: f64, chance: f64) -> f64 {
    if chance > 0.0 { -(-chance * rolls).exp_m1() / chance } else { rolls }
}
