use serde::{Deserialize, Serialize};

use super::{Event, twin};
use crate::money::Cents;
use crate::prizes::{self, Payout, PrizeTie, RollOff, Winner};
use crate::room::Player;
use crate::rules::{Count, PrizeFor};
use crate::standings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PrizeKind {
    MostWins,
    MostLosses,
    MostBuncos,
    MostTriples,
    MostWipeouts,
    MostPoints,
    FewestPoints,
    FirstBunco,
    Traveler,
    EvenSplit,
    Draw,
}

/// Pairs each kind with the `PrizeFor` of the same name.
macro_rules! kinds {
    ($($name:ident)+) => {
        pub const ALL: &'static [Self] = &[$(Self::$name),+];

        const fn now(self) -> PrizeFor {
            match self {
                $(Self::$name => PrizeFor::$name,)+
            }
        }
    };
}

impl PrizeKind {
    kinds! {
        MostWins MostLosses MostBuncos MostTriples MostWipeouts MostPoints FewestPoints FirstBunco
        Traveler EvenSplit Draw
    }

    pub const fn word(self) -> &'static str {
        self.now().word()
    }

    pub const fn title(self) -> &'static str {
        self.now().title()
    }

    pub(crate) fn nearest(won_for: PrizeFor) -> Self {
        Self::ALL.iter().copied().find(|kind| kind.now() == won_for).unwrap_or(Self::Draw)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub wins: u32,
    pub losses: u32,
    pub points: u32,
    pub buncos: u32,
    pub triples: u32,
    pub wipeouts: u32,
}

impl Totals {
    pub fn rounds(&self) -> u32 {
        self.wins + self.losses
    }

    pub(super) fn of(now: standings::Totals) -> Self {
        Self {
            wins: now[Count::Wins],
            losses: now[Count::Losses],
            points: now[Count::Points],
            buncos: now[Count::Buncos],
            triples: now[Count::Triples],
            wipeouts: now[Count::Wipeouts],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    pub player: Player,
    pub place: u32,
    #[serde(flatten)]
    pub totals: Totals,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settlement {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_place: Option<RollOff>,
    pub prizes: Vec<Award>,
    pub pot: Pot,
}

impl Settlement {
    pub fn payouts(&self) -> Vec<Payout> {
        twin::<prizes::Settlement>(self).map(|now| now.payouts()).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Award {
    #[serde(rename = "for")]
    pub kind: PrizeKind,
    pub winners: Vec<Winner>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tied: Vec<Player>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roll_off: Option<RollOff>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pot {
    pub total: Cents,
    pub kept: Cents,
    pub unawarded: Cents,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Settling {
    Done(Event),
    Tied(PrizeTie),
}
