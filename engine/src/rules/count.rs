//! What is counted for each player, and which of those counts a rule set uses.

use serde::{Deserialize, Serialize};

use super::choices::{Choice, choice};
use super::{Ranking, Rules, Score, Traveler, Wipeout};
use crate::text::{capitalized, plural};

choice! {
    /// Something counted for each player over a night. Its word is its key wherever it is stored.
    #[non_exhaustive]
    #[derive(PartialOrd, Ord)]
    Count {
        /// Rounds won.
        Wins = "wins",
        /// Rounds lost.
        Losses = "losses",
        /// Her side's scores, summed over rounds won and lost.
        Points = "points",
        /// Buncos tallied.
        Buncos = "buncos",
        /// Triples tallied.
        Triples = "triples",
        /// Wipeouts tallied.
        Wipeouts = "wipeouts",
        /// Rolls of 1, 2 and 3, in any order.
        Runs = "runs",
        /// Times that a roll brought her the traveler, from nobody or from someone else.
        Travels = "travels",
        /// Rounds at the head table.
        HeadTable = "head_table",
        /// Her longest run of rounds won.
        WinsInARow = "wins_in_a_row",
    }
}

impl Count {
    /// Whether every night keeps it. Any other is kept only under rules that [need](Rules::needs)
    /// it, so that nights from before it was added are stored and shown as they always were.
    pub const fn is_always_kept(self) -> bool {
        self as usize <= Self::Wipeouts as usize
    }

    /// Whether it counts single rolls, each credited to whoever rolled it.
    pub const fn is_tally(self) -> bool {
        matches!(self, Self::Buncos | Self::Triples | Self::Wipeouts | Self::Runs)
    }

    /// The tally that a kind of roll adds to, if any.
    pub const fn of(score: Score) -> Option<Self> {
        match score {
            Score::Bunco => Some(Self::Buncos),
            Score::Triple => Some(Self::Triples),
            Score::Wipeout => Some(Self::Wipeouts),
            Score::Miss | Score::One | Score::Two => None,
        }
    }
}

impl Ranking {
    /// The name to show, such as "Most wins".
    pub const fn title(self) -> &'static str {
        match self {
            Self::Wins => "Most wins",
            Self::Losses => "Most losses",
            Self::Buncos => "Most Buncos",
            Self::Points => "Most points",
            Self::RollOff => "A roll-off for first place",
        }
    }

    /// The count that this step compares, unless it is the roll-off.
    pub const fn count(self) -> Option<Count> {
        match self {
            Self::Wins => Some(Count::Wins),
            Self::Losses => Some(Count::Losses),
            Self::Buncos => Some(Count::Buncos),
            Self::Points => Some(Count::Points),
            Self::RollOff => None,
        }
    }
}

impl Rules {
    /// What the standings are sorted by, in order.
    pub fn ranking_counts(&self) -> impl Iterator<Item = Count> + '_ {
        self.ranking.iter().filter_map(|step| step.count())
    }

    /// The counts worth a column in the standings: those ranked by, then those with a prize.
    pub fn counts(&self) -> Vec<Count> {
        let prized = self.prizes.iter().filter_map(|prize| prize.won_for.count());
        let mut counts = Vec::new();
        for count in self.ranking_counts().chain(prized) {
            if !counts.contains(&count) {
                counts.push(count);
            }
        }
        counts
    }

    /// Every count that a night by these rules keeps.
    pub fn kept_counts(&self) -> impl Iterator<Item = Count> + '_ {
        Count::ALL.iter().copied().filter(|&count| count.is_always_kept() || self.needs(count))
    }

    /// Whether the standings or a prize depend on `count`, so that a table must report it.
    pub fn needs(&self, count: Count) -> bool {
        self.ranking_counts().any(|ranked| ranked == count)
            || self.prizes.iter().any(|prize| prize.won_for.depends_on() == Some(count))
    }

    /// Whether the standings or a prize depend on points, so that a report should give them.
    pub fn needs_points(&self) -> bool {
        self.needs(Count::Points)
    }

    /// Whether anything under these rules can add to `count`.
    pub fn can_count(&self, count: Count) -> bool {
        match (count, self.traveler) {
            (Count::Travels, Traveler::Off) => false,
            (Count::Wipeouts, _) | (Count::Travels, Traveler::Wipeout) => {
                self.wipeout != Wipeout::Off
            }
            _ => true,
        }
    }

    /// A count's heading in the group's words, such as "Baby Buncos".
    pub fn count_label(&self, count: Count) -> String {
        capitalized(&match count {
            Count::HeadTable => "head table".into(),
            Count::Travels => self.words.traveler.clone(),
            _ => self.count_noun(count, false),
        })
    }

    /// A number of something in the group's words, such as "9 wins" or "1 Baby Bunco".
    pub fn counted(&self, count: Count, number: u32) -> String {
        format!("{number} {}", self.count_noun(count, number == 1))
    }

    /// What one or several are called inside a sentence, such as "wipeout" or "wins in a row".
    pub fn count_noun(&self, count: Count, is_one: bool) -> String {
        let with_traveler = format!(" with the {}", self.words.traveler);
        let (noun, rest) = match count {
            Count::Wins => ("win", ""),
            Count::Losses => ("loss", ""),
            Count::Points => ("point", ""),
            Count::Buncos => ("Bunco", ""),
            Count::Triples => (self.words.triple.as_str(), ""),
            Count::Wipeouts => (self.words.wipeout.as_str(), ""),
            Count::Runs => ("1-2-3", ""),
            Count::Travels => ("time", with_traveler.as_str()),
            Count::HeadTable => ("round", " at the head table"),
            Count::WinsInARow => ("win", " in a row"),
        };
        (if is_one { noun.into() } else { plural(noun) }) + rest
    }
}
