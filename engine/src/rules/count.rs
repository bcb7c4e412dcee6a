//! What is counted for each player, and which of those counts a rule set uses.

use serde::{Deserialize, Serialize};

use super::choices::{Choice, choice};
use super::prize::Basis;
use super::{Ranking, Rules, Score, Wipeout};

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
    }
}

impl Count {
    /// Its heading, such as "Baby Buncos".
    pub const fn label(self) -> &'static str {
        match self {
            Self::Wins => "Wins",
            Self::Losses => "Losses",
            Self::Points => "Points",
            Self::Buncos => "Buncos",
            Self::Triples => "Baby Buncos",
            Self::Wipeouts => "Wipeouts",
        }
    }

    /// Whether it counts single rolls, each credited to whoever rolled it.
    pub const fn is_tally(self) -> bool {
        !matches!(self, Self::Wins | Self::Losses | Self::Points)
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
            Self::Buncos => "Most Buncos",
            Self::Points => "Most points",
            Self::RollOff => "A roll-off for first place",
        }
    }

    /// The count that this step compares, unless it is the roll-off.
    pub const fn count(self) -> Option<Count> {
        match self {
            Self::Wins => Some(Count::Wins),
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

    /// Whether the standings or a prize depend on `count`, so that a table must report it.
    pub fn needs(&self, count: Count) -> bool {
        let is_first_bunco = |prize: &super::Prize| prize.won_for.basis() == Basis::FirstBunco;
        self.counts().contains(&count)
            || (count == Count::Buncos && self.prizes.iter().any(is_first_bunco))
    }

    /// Whether the standings or a prize depend on points, so that a report should give them.
    pub fn needs_points(&self) -> bool {
        self.needs(Count::Points)
    }

    /// Whether anything under these rules can add to `count`.
    pub fn can_count(&self, count: Count) -> bool {
        count != Count::Wipeouts || self.wipeout != Wipeout::Off
    }
}
