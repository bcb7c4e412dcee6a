//! Any rule set in plain English, briefly enough to pin on a wall.

mod play;
mod prizes;
mod winning;

use serde::Serialize;

use super::{Purse, Rules, ShortTables, Teams, layout};

/// A rule set as a few headed groups of short sentences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// In reading order. None is empty.
    pub sections: Vec<Section>,
}

/// One heading and what is said under it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Section {
    /// What it is about, for a program to find it by.
    pub topic: Topic,
    /// Such as "Scoring".
    pub heading: &'static str,
    /// One point each, in whole sentences.
    pub lines: Vec<String>,
}

/// What a [`Section`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RulesTopic"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    /// The tables, the rounds and a turn.
    Game,
    /// What each roll is worth.
    Scoring,
    /// The bell and ties.
    RoundEnd,
    /// Who changes seats between rounds.
    Movement,
    /// The order of the standings.
    Winning,
    /// The pot and the prizes.
    Prizes,
}

impl Rules {
    /// Tells the rules in plain English. Given a head count, it leaves out whatever cannot come up,
    /// such as changing tables when there is only one.
    pub fn explain(&self, players: Option<usize>) -> Explanation {
        self.explain_for(Room::new(self, players))
    }

    /// The same when all of `people` pay in, with each share of the pot told as the sum it comes to.
    pub fn explain_in_money(&self, people: usize) -> Explanation {
        let room = Room::new(self, Some(people));
        self.explain_for(Room { purse: room.players.map(|people| self.purse(people)), ..room })
    }

    fn explain_for(&self, room: Room) -> Explanation {
        let sections = [
            (Topic::Game, "The game", play::game(self, &room)),
            (Topic::Scoring, "Scoring", play::scoring(self, &room)),
            (Topic::RoundEnd, "Ending a round", play::round_end(self, &room)),
            (Topic::Movement, "Between rounds", play::movement(self, &room)),
            (Topic::Winning, "Winning", winning::standings(self, &room)),
            (Topic::Prizes, "Prizes", prizes::prizes(self, &room)),
        ];
        let sections = sections
            .into_iter()
            .filter(|(.., lines)| !lines.is_empty())
            .map(|(topic, heading, lines)| Section { topic, heading, lines })
            .collect();
        Explanation { sections }
    }
}

/// What can come up with a given head count, or with any if it is not known.
struct Room {
    players: Option<usize>,
    /// `usize::MAX` when the head count is not known.
    tables: usize,
    partners: bool,
    ghosts: bool,
    /// Whether some play for themselves, to the small goal, for want of a full table.
    short_tables: bool,
    /// The money, if shares are to be told as sums.
    purse: Option<Purse>,
}

impl Room {
    fn new(rules: &Rules, players: Option<usize>) -> Self {
        let plans = players.map_or_else(Vec::new, |players| layout(rules, players));
        if plans.is_empty() {
            let partners = rules.teams != Teams::Never;
            let ghosts = partners && rules.short_tables == ShortTables::Ghosts;
            let short_tables = partners && !ghosts;
            return Self {
                players: None,
                tables: usize::MAX,
                partners,
                ghosts,
                short_tables,
                purse: None,
            };
        }
        Self {
            players,
            tables: plans.len(),
            partners: plans.iter().any(|plan| plan.partners),
            ghosts: plans.iter().any(|plan| plan.ghosts > 0),
            short_tables: plans.iter().any(|plan| plan.goal != rules.goal)
                || (plans[0].partners && plans.iter().any(|plan| !plan.partners)),
            purse: None,
        }
    }

    /// What to call those who share a score.
    fn side(&self) -> &'static str {
        if self.partners { "team" } else { "player" }
    }
}
