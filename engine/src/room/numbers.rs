//! The things that are counted: players, tables, seats and sides.

use serde::{Deserialize, Serialize};

macro_rules! counted {
    ($(#[$doc:meta])* $name:ident($number:ty)) => {
        $(#[$doc])*
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
        )]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(transparent)]
        pub struct $name($number);

        impl $name {
            /// The one at `index`, from 0. An index too large to hold names one that no night has.
            pub const fn new(index: usize) -> Self {
                if index > <$number>::MAX as usize {
                    Self(<$number>::MAX)
                } else {
                    Self(index as $number)
                }
            }

            /// Its position, from 0.
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

counted! {
    /// A person, computer or ghost, numbered in order of arrival.
    Player(u16)
}

counted! {
    /// A table in the room.
    Table(u16)
}

counted! {
    /// A place at a table, in playing order from whoever opens.
    Seat(u8)
}

counted! {
    /// Who shares a score at a table: two partners across from each other, or one player.
    Side(u8)
}

impl Table {
    /// The head table.
    pub const HEAD: Self = Self(0);
}

impl Seat {
    /// The seat across a table of four.
    pub(crate) const fn opposite(self) -> Self {
        Self(self.0 ^ 2)
    }
}

impl Side {
    /// The side of whoever opens.
    pub(crate) const FIRST: Self = Self(0);

    pub(crate) const fn of(seat: Seat, partners: bool) -> Self {
        Self(if partners { seat.0 % 2 } else { seat.0 })
    }
}
