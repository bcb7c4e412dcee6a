//! The prizes a group plays for.

use serde::{Deserialize, Serialize};

use super::choices::{Choice, choice};
use super::{Count, Rules};
use crate::money::Cents;
use crate::text::plural;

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
    /// What it is worth, or `None` for the honor alone.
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
        /// The most rolls of 1, 2 and 3.
        MostRuns = "most_runs",
        /// Earning the traveler from someone else most often.
        MostTravels = "most_travels",
        /// The most rounds at the head table.
        MostHeadTable = "most_head_table",
        /// The longest run of rounds won.
        MostWinsInARow = "most_wins_in_a_row",
        /// The fewest Buncos, even none.
        FewestBuncos = "fewest_buncos",
        /// The night's last triple.
        LastTriple = "last_triple",
        /// The night's last wipeout.
        LastWipeout = "last_wipeout",
        /// Whatever the host likes, such as the best costume.
        HostsChoice = "hosts_choice",
        /// Winning the final, if one is played.
        Champion = "champion",
    }
}

/// What decides who has a claim to a prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    Most(Count),
    Fewest(Count),
    /// Making the night's first or last such roll.
    Rolled(End, Count),
    Traveler,
    EvenSplit,
    Draw,
    Host,
    Champion,
}

/// One end of the night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    First,
    Last,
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
            Self::FirstBunco => ("First Bunco", Basis::Rolled(End::First, Count::Buncos)),
            Self::Traveler => ("Holding the fuzzy die", Basis::Traveler),
            Self::EvenSplit => ("As many wins as losses", Basis::EvenSplit),
            Self::Draw => ("Lucky draw", Basis::Draw),
            Self::MostRuns => ("Most 1-2-3s", Basis::Most(Count::Runs)),
            Self::MostTravels => ("Most times with the fuzzy die", Basis::Most(Count::Travels)),
            Self::MostHeadTable => ("Most rounds at the head table", Basis::Most(Count::HeadTable)),
            Self::MostWinsInARow => ("Most wins in a row", Basis::Most(Count::WinsInARow)),
            Self::FewestBuncos => ("Fewest Buncos", Basis::Fewest(Count::Buncos)),
            Self::LastTriple => ("Last Baby Bunco", Basis::Rolled(End::Last, Count::Triples)),
            Self::LastWipeout => ("Last wipeout", Basis::Rolled(End::Last, Count::Wipeouts)),
            Self::HostsChoice => ("Host's choice", Basis::Host),
            Self::Champion => ("Winning the final", Basis::Champion),
        }
    }

    /// Its name in the usual words, such as "Most wins". [`Rules::feat`] uses a group's own.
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
            _ => None,
        }
    }

    /// The count that must be kept to know who wins it, if any.
    pub const fn depends_on(self) -> Option<Count> {
        match self.basis() {
            Basis::Rolled(_, count) => Some(count),
            _ => self.count(),
        }
    }

    /// Whether it goes to whoever last rolled something, and so travels as the traveler does.
    pub const fn travels(self) -> bool {
        matches!(self.basis(), Basis::Rolled(End::Last, _))
    }

    /// Whether it goes to the lowest count.
    pub const fn is_for_fewest(self) -> bool {
        matches!(self.basis(), Basis::Fewest(_))
    }

    /// Whether its winner depends on the order of rolls, which paper does not keep.
    pub const fn needs_order(self) -> bool {
        matches!(self.basis(), Basis::Rolled(..) | Basis::Traveler | Basis::Most(Count::Travels))
    }

    /// Whether listing it again makes a runner-up prize.
    pub(crate) const fn has_runner_up(self) -> bool {
        self.count().is_some()
    }
}

impl Rules {
    /// What a kind of prize is won for, in the group's words.
    pub fn feat(&self, won_for: PrizeFor) -> String {
        let words = &self.words;
        match won_for {
            PrizeFor::MostTriples => format!("Most {}", plural(&words.triple)),
            PrizeFor::MostWipeouts => format!("Most {}", plural(&words.wipeout)),
            PrizeFor::MostTravels => format!("Most times with the {}", words.traveler),
            PrizeFor::Traveler => format!("Holding the {}", words.traveler),
            PrizeFor::LastTriple => format!("Last {}", words.triple),
            PrizeFor::LastWipeout => format!("Last {}", words.wipeout),
            _ => won_for.title().into(),
        }
    }
}
