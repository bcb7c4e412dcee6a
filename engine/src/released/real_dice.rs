use serde::{Deserialize, Serialize};

use super::{Totals, forward, twin};
use crate::dice::Face;
use crate::real_dice::{self as now, RealDiceCommand, RungBy};
use crate::refusal::Refusal;
use crate::room::{Player, Seat, Side, Table};
use crate::rules::{Rules, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    One,
    Two,
    Triple,
    LowTriple,
    HighTriple,
    TravelerTriple,
    Bunco,
    Wipeout,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoreButton {
    pub button: Button,
    pub label: String,
    pub score: Score,
    pub points: u32,
    pub wipes: bool,
    pub personal: bool,
    pub needed: bool,
}

impl Rules {
    #[deprecated(note = "use `score_buttons`")]
    pub fn buttons(&self, target: Face) -> Vec<ScoreButton> {
        let released =
            |now::ScoreButton { button, label, score, points, wipes, needed, .. }| {
                let (personal, button) = (button.is_tallied(), twin(&button).ok()?);
                Some(ScoreButton { button, label, score, points, wipes, personal, needed })
            };
        self.score_buttons(target).into_iter().filter_map(released).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HandCommand {
    Begin { wild: Option<Face> },
    Change { round: usize, table: Table, change: SheetChange },
    RingBell { by: RungBy },
    UndoBell,
    Close,
    Exchange { a: Player, b: Player },
    HandTraveler { player: Option<Player> },
    EnterCard { player: Player, totals: Option<Totals> },
    Unsettle,
}

impl HandCommand {
    pub(super) fn now(self) -> Result<RealDiceCommand, Refusal> {
        Ok(match self {
            Self::Begin { wild } => RealDiceCommand::Begin { wild },
            Self::Change { round, table, change } => {
                RealDiceCommand::Change { round, table, change: change.now()? }
            }
            Self::RingBell { by } => RealDiceCommand::RingBell { by },
            Self::UndoBell => RealDiceCommand::UndoBell,
            Self::Close => RealDiceCommand::Close,
            Self::Exchange { a, b } => RealDiceCommand::Exchange { a, b },
            Self::HandTraveler { player } => RealDiceCommand::HandTraveler { player },
            Self::EnterCard { player, totals } => {
                RealDiceCommand::EnterCard { player, totals: twin(&totals)? }
            }
            Self::Unsettle => RealDiceCommand::Unsettle,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetChange {
    Tap { side: Side, button: Button, roller: Option<Seat> },
    Add { side: Side, points: i32 },
    Undo { mark: u32 },
    Pair { partner: Seat },
    Report(Report),
    Reopen,
}

impl SheetChange {
    fn now(self) -> Result<now::SheetChange, Refusal> {
        Ok(match self {
            Self::Tap { side, button, roller } => {
                now::SheetChange::Tap { side, button: twin(&button)?, roller, late: None }
            }
            Self::Add { side, points } => now::SheetChange::Add { side, points },
            Self::Undo { mark } => now::SheetChange::Undo { mark },
            Self::Pair { partner } => now::SheetChange::Pair { partner },
            Self::Report(Report { winners, points, tallies, sure }) => {
                let (tallies, sure) = (twin(&tallies)?, Some(sure));
                now::SheetChange::Report(now::Report { winners, points, tallies, sure })
            }
            Self::Reopen => now::SheetChange::Reopen,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub winners: Vec<Seat>,
    pub points: Option<Vec<u32>>,
    pub tallies: Option<Vec<(Seat, Button)>>,
    pub sure: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum HandEvent {
    Begun { target: Face },
    Changed { round: usize, table: Table, entries: Vec<Entry> },
    BellRung { by: RungBy },
    BellPassed { table: Table },
    BellUndone,
    Ended,
    Resumed,
    SeatsDropped,
    Exchanged { a: Player, b: Player },
    TravelerHanded { player: Option<Player> },
    CardEntered { player: Player, totals: Option<Totals> },
    Unsettled,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Entry {
    Tapped { side: Side, button: Button, roller: Option<Seat> },
    Added { side: Side, points: i32 },
    Undone(u32),
    Paired(Seat),
    Scored(Vec<u32>),
    Noted(Seat, Button),
    Struck(Seat, Button),
    Won(Side),
    Reopened,
    Recredited { button: Button, from: Seat, to: Seat },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    pub number: u32,
    pub side: Side,
    pub button: Option<Button>,
    pub points: i32,
    pub roller: Option<Seat>,
    pub before: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetTally {
    pub seat: Seat,
    pub button: Button,
    now: now::SheetTally,
}

impl SheetTally {
    forward! { fn is_from_paper() -> bool; }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    now: now::ScoreSheet,
    marks: Vec<Mark>,
    tallies: Vec<SheetTally>,
}

impl Sheet {
    pub(super) fn of(sheet: &now::ScoreSheet) -> Self {
        let mark = |&now::Mark { number, side, button, points, roller, before, .. }| {
            Some(Mark { number, side, button: twin(&button).ok()?, points, roller, before })
        };
        let tally = |&now: &now::SheetTally| {
            Some(SheetTally { seat: now.seat, button: twin(&now.button).ok()?, now })
        };
        Self {
            now: sheet.clone(),
            marks: sheet.marks().iter().filter_map(mark).collect(),
            tallies: sheet.tallies().iter().filter_map(tally).collect(),
        }
    }

    forward! {
        fn target() -> Face;
        fn goal() -> u32;
        fn seats() -> &[Player];
        fn side(seat: Seat) -> Side;
        fn sides() -> Vec<Vec<Seat>>;
        fn scores() -> &[u32];
        fn is_scored() -> bool;
        fn has_reported_scores() -> bool;
        fn next_mark() -> u32;
        fn winner() -> Option<Side>;
    }

    pub fn races(&self) -> bool {
        self.now.ending().races()
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub fn tallies(&self) -> &[SheetTally] {
        &self.tallies
    }
}
