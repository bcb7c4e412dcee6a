//! The prizes a group plays for.

use serde::{Deserialize, Serialize};

use super::Count;
use super::choices::{Choice, choice};
use crate::money::Cents;

/// The points that win a roll-off for first place or a prize.
pub(crate) const ROLL_OFF_GOAL: u32 = 5;

/// One entry of `prizes`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "WrittenPrize"))]
#[serde(from = "WrittenPrize")]
#[non_exhaustive]
#[allow(deprecated)]
pub struct Prize {
    /// What it is won for: `for` in a file.
    #[serde(rename = "for")]
    pub won_for: PrizeFor,
    /// The group's own name for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// What it is worth, or `None` for the honour alone.
    #[serde(flatten)]
    pub reward: Option<Reward>,
    /// It is offered only when at least this many people play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_players: Option<usize>,
    /// It is offered only when at most this many people play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_players: Option<usize>,
    /// `won_for` as the first release named it. Kinds added since read as `Draw`.
    #[deprecated(note = "use `won_for`")]
    #[serde(skip)]
    pub kind: super::PrizeKind,
}

impl Prize {
    #[allow(deprecated)]
    pub(super) fn new(won_for: PrizeFor, reward: Option<Reward>) -> Self {
        let kind = super::PrizeKind::nearest(won_for);
        Self { won_for, name: None, reward, min_players: None, max_players: None, kind }
    }

    /// Whether it is played for when this many people play. If not, it takes no money and has no
    /// winners.
    pub fn is_offered(&self, people: usize) -> bool {
        self.nearest_head_count(people) == people
    }

    /// The head count nearest to `people` at which it is offered.
    pub(super) fn nearest_head_count(&self, people: usize) -> usize {
        people.max(self.min_players.unwrap_or(0)).min(self.max_players.unwrap_or(usize::MAX))
    }

    /// Whether it has a claim on the pot.
    pub(crate) fn is_money(&self) -> bool {
        matches!(self.reward, Some(Reward::Amount(Cents(1..)) | Reward::Share(1..)))
    }
}

/// A prize with at most one of its four rewards.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
struct WrittenPrize {
    r#for: PrizeFor,
    name: Option<String>,
    amount: Option<f64>,
    share: Option<u32>,
    gift: Option<String>,
    forfeit: Option<String>,
    min_players: Option<usize>,
    max_players: Option<usize>,
}

impl From<WrittenPrize> for Prize {
    fn from(it: WrittenPrize) -> Self {
        let reward = (it.amount.map(|units| Reward::Amount(Cents::from_units(units))))
            .or(it.share.map(Reward::Share))
            .or(it.gift.map(Reward::Gift))
            .or(it.forfeit.map(Reward::Forfeit));
        let (name, min_players, max_players) = (it.name, it.min_players, it.max_players);
        Self { name, min_players, max_players, ..Self::new(it.r#for, reward) }
    }
}

/// What a prize is worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reward {
    /// A fixed sum from the pot.
    Amount(#[serde(serialize_with = "Cents::serialize_units")] Cents),
    /// A weight in what is left after the kept money and the fixed amounts.
    Share(u32),
    /// A thing, which is never split.
    Gift(String),
    /// Something the holder owes. It is not a win.
    Forfeit(String),
}

choice! {
    /// What a prize is won for.
    #[non_exhaustive]
    PrizeFor {
        /// The most rounds won.
        MostWins = "most_wins",
        /// The most rounds lost.
        MostLosses = "most_losses",
        /// The most Buncos.
        MostBuncos = "most_buncos",
        /// The most triples.
        MostTriples = "most_triples",
        /// The most wipeouts.
        MostWipeouts = "most_wipeouts",
        /// The highest total of points.
        MostPoints = "most_points",
        /// The lowest total of points.
        FewestPoints = "fewest_points",
        /// The night's first Bunco.
        FirstBunco = "first_bunco",
        /// Holding the traveler at the end.
        Traveler = "traveler",
        /// As many wins as losses.
        EvenSplit = "even_split",
        /// One person at random among those who have won no earlier prize.
        Draw = "draw",
    }
}

/// What decides who has a claim to a prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    Most(Count),
    Fewest(Count),
    FirstBunco,
    Traveler,
    EvenSplit,
    Draw,
}

impl PrizeFor {
    const fn about(self) -> (&'static str, Basis) {
        match self {
            Self::MostWins => ("Most wins", Basis::Most(Count::Wins)),
            Self::MostLosses => ("Most losses", Basis::Most(Count::Losses)),
            Self::MostBuncos => ("Most Buncos", Basis::Most(Count::Buncos)),
            Self::MostTriples => ("Most Baby Buncos", Basis::Most(Count::Triples)),
            Self::MostWipeouts => ("Most wipeouts", Basis::Most(Count::Wipeouts)),
            Self::MostPoints => ("Most points", Basis::Most(Count::Points)),
            Self::FewestPoints => ("Fewest points", Basis::Fewest(Count::Points)),
            Self::FirstBunco => ("First Bunco", Basis::FirstBunco),
            Self::Traveler => ("Holding the fuzzy die", Basis::Traveler),
            Self::EvenSplit => ("As many wins as losses", Basis::EvenSplit),
            Self::Draw => ("Lucky draw", Basis::Draw),
        }
    }

    /// The name to show, such as "Most wins".
    pub const fn title(self) -> &'static str {
        self.about().0
    }

    pub(crate) const fn basis(self) -> Basis {
        self.about().1
    }

    /// The count that it goes to the most or fewest of, if any.
    pub const fn count(self) -> Option<Count> {
        match self.basis() {
            Basis::Most(count) | Basis::Fewest(count) => Some(count),
            Basis::FirstBunco | Basis::Traveler | Basis::EvenSplit | Basis::Draw => None,
        }
    }

    /// Whether listing it again makes a runner-up prize.
    pub(crate) const fn has_runner_up(self) -> bool {
        self.count().is_some()
    }
}
