//! What the rules make of a sheet: whether it rings the bell, and what its table should do.

use super::ScoreSheet;
use crate::real_dice::{Button, Entry, RungBy};
use crate::room::{Side, Table};
use crate::rules::{AtBell, Rules, Tie};

/// What the rules would have a table do now. It is advice, and nothing enforces it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prompt {
    /// Such as "The bell has rung. Finish your turn."
    pub message: String,
    /// The side that wins if play stops now.
    pub leader: Option<Side>,
}

impl ScoreSheet {
    /// Whether what stands on the sheet would ring the bell.
    pub(crate) fn rings(&self) -> bool {
        let reached_goal = self.scores().iter().any(|&score| self.ending.wins_race(score));
        let finished = self.winner().is_some() || reached_goal;
        self.rings_with(self.sides_with_buncos().next().is_some(), finished)
    }

    /// Whether `entry`, which made this sheet from `before`, rings it. A bell that was taken back
    /// is not rung again by what was already there.
    pub(crate) fn is_rung_by(&self, entry: &Entry, before: &Self) -> bool {
        let reached_goal = |side: Side| {
            let score = self.scores()[side.index()];
            self.ending.wins_race(score) && score > before.scores()[side.index()]
        };
        let (bunco, finished) = match *entry {
            Entry::Tapped { side, button, .. } => (button == Button::Bunco, reached_goal(side)),
            Entry::Added { side, .. } => (false, reached_goal(side)),
            Entry::Noted(_, button) => (button == Button::Bunco, false),
            Entry::Won(_) => (false, before.winner().is_none()),
            _ => (false, false),
        };
        self.rings_with(bunco, finished)
    }

    fn rings_with(&self, bunco: bool, finished: bool) -> bool {
        self.ending.rings(bunco, finished || (bunco && self.ending.bunco_wins()))
    }

    pub(crate) fn prompt(
        &self,
        rules: &Rules,
        table: Table,
        bell: Option<RungBy>,
    ) -> Option<Prompt> {
        if self.winner().is_some() {
            return None;
        }
        let won = |message, side| Some(Prompt { message, leader: Some(side) });
        if let Some(side) = self.sides_with_buncos().next().filter(|_| self.ending.bunco_wins()) {
            return won("A Bunco wins the table.".to_owned(), side);
        }
        let leaders = if self.is_scored() { self.leaders() } else { Vec::new() };
        let (leader, tied) = match leaders[..] {
            [side] => (Some(side), false),
            _ => (None, !leaders.is_empty()),
        };
        let rung_elsewhere = bell.is_some_and(|bell| bell.table() != Some(table));
        let ending = if rung_elsewhere { self.ending.after_bell() } else { self.ending };
        if let Some(side) = leader.filter(|side| ending.wins_race(self.scores()[side.index()])) {
            return won(format!("The goal of {} is reached. Stop rolling.", self.goal()), side);
        }

        bell?;
        let first = match rules.at_bell {
            AtBell::Stop if tied => "",
            AtBell::Stop => " Stop rolling.",
            AtBell::FinishTurn => " Finish your turn.",
            AtBell::EveryoneRolls => {
                " Finish your turn, and keep playing until everyone has had one."
            }
        };
        let how = match rules.tie {
            Tie::Circuit => "each tied player takes one more turn, and the highest score wins",
            Tie::SuddenDeath => "keep rolling in turn, and the first to pull ahead wins",
        };
        let then = match (leader, rules.at_bell) {
            (Some(_), _) => String::new(),
            _ if !tied => format!(" If it is a tie, roll off: {how}."),
            (None, AtBell::Stop) => format!(" It is a tie, so roll off: {how}."),
            (None, _) => format!(" If it is still a tie, roll off: {how}."),
        };
        Some(Prompt { message: format!("The bell has rung.{first}{then}"), leader })
    }
}
