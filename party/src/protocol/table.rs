//! Tables, close up and from across the room.

use bunco_engine::Score;
use serde::Serialize;

use super::{GuestId, Who};

/// The viewer's table, or the head table for someone without a seat. It stays as it ended until
/// the next round starts.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableView {
    pub round: usize,
    pub table: usize,
    /// In playing order.
    pub seats: Vec<SeatView>,
    /// By side.
    pub scores: Vec<u32>,
    pub goal: u32,
    /// Reaching the goal wins here. Other tables play on until the bell.
    pub races: bool,
    pub stage: Stage,
    /// How many rolls the table has made this round.
    pub turn: u32,
    /// The seat holding the dice.
    pub holder: Option<usize>,
    /// Who may roll now: the holder, or a ghost's partner.
    pub roller: Option<GuestId>,
    /// When the table stops waiting and she is rolled for.
    pub wait_until: Option<u64>,
    /// The last few rolls, oldest first.
    pub recent: Vec<Roll>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatView {
    #[serde(flatten)]
    pub who: Who,
    pub side: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Stage {
    Open,
    /// The bell has rung, and the last turns are being played out.
    Finishing,
    RollOff {
        sides: Vec<usize>,
    },
    Won {
        side: usize,
    },
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Roll {
    /// The table's `turn` when it was rolled.
    pub turn: u32,
    pub seat: usize,
    pub dice: [u8; 3],
    pub score: ScoreKind,
    pub points: u32,
    /// The side's score after it.
    pub total: u32,
    /// The same seat rolls next.
    pub again: bool,
}

/// One of the 216 rolls, as `POST /api/v1/rules/rolls[?target=N]` scores it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoredRoll {
    pub dice: [u8; 3],
    pub score: ScoreKind,
    pub points: u32,
    pub again: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ScoreKind {
    Miss,
    One,
    Two,
    Triple,
    Wipeout,
    Bunco,
}

/// Who will sit at a table. As a topic, `seating` lists the tables in the lobby, between rounds and
/// while picking, and is empty otherwise.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TablePlan {
    pub table: usize,
    /// Seats 0 and 2 play seats 1 and 3.
    pub partners: bool,
    pub goal: u32,
    pub seats: Vec<Who>,
}

/// A table with every seat taken, for printing before anyone is seated.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FullTable {
    pub seats: usize,
    /// It plays in partners when it is the only table.
    pub partners_alone: bool,
    /// It plays in partners when there are other tables.
    pub partners_in_room: bool,
}

/// A table on the big screen. As a topic, `board` lists those of `room.round`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardTable {
    pub table: usize,
    pub sides: Vec<BoardSide>,
    /// False for a table that keeps its points on paper.
    pub scored: bool,
    pub goal: u32,
    pub races: bool,
    pub stage: Stage,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardSide {
    pub players: Vec<Who>,
    pub score: u32,
}

/// Every roll at the player's table in one round.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundLog {
    pub round: usize,
    pub target: u8,
    pub seats: Vec<Who>,
    pub rolls: Vec<Roll>,
}

impl From<Score> for ScoreKind {
    fn from(score: Score) -> Self {
        match score {
            Score::Miss => Self::Miss,
            Score::One => Self::One,
            Score::Two => Self::Two,
            Score::Triple => Self::Triple,
            Score::Wipeout => Self::Wipeout,
            Score::Bunco => Self::Bunco,
        }
    }
}
