//! The settings that are a choice between a few words.

use serde::{Deserialize, Serialize};

use crate::dice::Face;

/// An enum that a rules file spells as one of a few words.
pub(super) trait Choice: Copy + 'static {
    const WORDS: &'static [(&'static str, Self)];
}

/// Declares a [`Choice`], so that each word is written once for reading, writing and messages.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        pub enum $name {
            $($(#[$about])* #[serde(rename = $word)] $variant,)+
        }

        impl $name {
            /// Every choice.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// How a rules file spells it.
            pub const fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }

        impl Choice for $name {
            const WORDS: &'static [(&'static str, Self)] = &[$(($word, Self::$variant)),+];
        }
    };
}
pub(super) use choice;

choice! {
    /// What three 1s do when the target is not 1.
    #[non_exhaustive]
    Wipeout {
        /// They are an ordinary triple.
        Off = "off",
        /// The side's round score goes to 0, and the turn goes on.
        Zero = "zero",
        /// The side's round score goes to 0, and the dice pass.
        ZeroAndPass = "zero_and_pass",
    }
}

choice! {
    /// Whether people play as partners.
    #[non_exhaustive]
    Teams {
        /// When there is more than one table.
        Auto = "auto",
        /// Even at a single table.
        Always = "always",
        /// Everyone plays alone.
        Never = "never",
    }
}

choice! {
    /// What a room of partners does when the head count is not a multiple of four.
    ShortTables {
        /// Ghosts fill the empty seats.
        Ghosts = "ghosts",
        /// Those left over play for themselves, to `small_goal`.
        Individual = "individual",
    }
}

choice! {
    /// What ends a round.
    #[non_exhaustive]
    RoundEnds {
        /// The head table reaches the goal and rings the bell.
        HeadTable = "head_table",
        /// The first table to reach the goal rings the bell.
        AnyTable = "any_table",
        /// Every table plays to the goal.
        EachTable = "each_table",
        /// The bell rings after `round_seconds`.
        Timer = "timer",
    }
}

choice! {
    /// What an open table does when the bell rings.
    #[non_exhaustive]
    AtBell {
        /// It rolls no more.
        Stop = "stop",
        /// Whoever holds the dice plays that turn out.
        FinishTurn = "finish_turn",
        /// Play goes on until each seat has finished a turn this round.
        EveryoneRolls = "everyone_rolls",
    }
}

choice! {
    /// How a tied table rolls off.
    #[non_exhaustive]
    Tie {
        /// Each tied player takes a whole turn before scores are compared.
        Circuit = "circuit",
        /// Scores are compared after every roll.
        SuddenDeath = "sudden_death",
    }
}

choice! {
    /// Who changes tables between rounds.
    #[non_exhaustive]
    Movement {
        /// Winners go up one; the head table's losers go to the last.
        WinnersUp = "winners_up",
        /// Winners go up one and losers down one.
        Ladder = "ladder",
        /// Losers go on to the next table.
        LosersMove = "losers_move",
        /// Winners go up one, and from the head table to the last.
        WinnersMove = "winners_move",
        /// A schedule has everyone partner everyone.
        Mix = "mix",
        /// Nobody changes tables.
        Stay = "stay",
    }
}

choice! {
    /// Who gets a ghost's tallies and traveler.
    #[non_exhaustive]
    GhostCredit {
        /// The partner who rolled for it.
        Partner = "partner",
        /// Nobody; the traveler stays where it was.
        Nobody = "nobody",
    }
}

choice! {
    /// One step in the order of the standings.
    #[non_exhaustive]
    Ranking {
        /// Rounds won.
        Wins = "wins",
        /// Buncos tallied.
        Buncos = "buncos",
        /// Points over the whole night.
        Points = "points",
        /// A roll-off for a shared first place. Always the last step.
        RollOff = "roll_off",
        /// Rounds lost, for a night when losing is the aim.
        Losses = "losses",
    }
}

choice! {
    /// How a tie for a prize is settled.
    #[non_exhaustive]
    PrizeTies {
        /// The better place in the standings wins, and equals split.
        Ranking = "ranking",
        /// Everyone tied shares it.
        Split = "split",
        /// Those tied roll off.
        RollOff = "roll_off",
    }
}

/// The face that scores in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// The head table picks before the round.
    Wild,
    /// Always this face.
    #[serde(untagged)]
    Face(Face),
}

impl Target {
    /// The face, unless it is still to be picked.
    pub const fn face(self) -> Option<Face> {
        match self {
            Self::Face(face) => Some(face),
            Self::Wild => None,
        }
    }
}

choice! {
    /// What becomes of the runner-up prizes when several share a place.
    #[non_exhaustive]
    #[derive(Default)]
    TiedPlaces {
        /// They go to those who come next.
        #[default]
        PassDown = "pass_down",
        /// Those who tied share them too.
        Pool = "pool",
    }
}

/// What grabbing the dice after a Bunco is worth. Dice on a screen cannot be grabbed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Snatch {
    /// Whoever grabs them, on either side, takes the Bunco with its points.
    Bunco,
    /// Each die scores this for the side that grabs it. With 0, nobody grabs.
    #[serde(untagged)]
    Points(u32),
}

impl Default for Snatch {
    fn default() -> Self {
        Self::Points(0)
    }
}

/// What earns the traveler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Traveler {
    /// A Bunco.
    Bunco,
    /// A triple.
    Triple,
    /// A wipeout.
    Wipeout,
    /// There is no traveler.
    Off,
    /// Three of this face, in any round.
    #[serde(untagged)]
    Face(Face),
}

impl Traveler {
    pub(super) const WORDS: &[(&str, Self)] = &[
        ("bunco", Self::Bunco),
        ("triple", Self::Triple),
        ("wipeout", Self::Wipeout),
        ("off", Self::Off),
    ];
}
