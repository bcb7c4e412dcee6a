//! A final.

use serde::Serialize;

use super::{GuestId, Who};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FinalView {
    pub target: u8,
    pub goal: u32,
    /// The tables of four, and then the last table once it is seated.
    pub tables: Vec<FinalTableView>,
    /// Who won a seat in a roll-off at the cut.
    pub rolled_in: Vec<Who>,
    /// Whose seats were drawn.
    pub drawn: Vec<Who>,
    pub champion: Option<Who>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FinalTableView {
    /// Its winner is the champion.
    pub decides: bool,
    /// From whoever opens.
    pub seats: Vec<Who>,
    pub winner: Option<GuestId>,
    /// Empty with real dice.
    pub scores: Vec<u32>,
    pub turn: u32,
    pub roller: Option<GuestId>,
    pub last_roll: Option<FinalRoll>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FinalRoll {
    pub seat: usize,
    pub dice: [u8; 3],
    pub points: u32,
}

/// How a final would be filled if this many of its seats went by the standings.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FinalChoice {
    pub by_standings: usize,
    /// The sizes of final that this can be part of.
    pub sizes: Vec<usize>,
    /// Who would roll off, and for how many seats.
    pub level: Vec<GuestId>,
    pub seats_left: usize,
}
