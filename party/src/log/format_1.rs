//! Forms that the first release stored. They are read, and never written.

use bunco_engine::real_dice::{Button, Report, SeatTally};
use bunco_engine::{Seat, Side};
use serde::{Deserialize, Deserializer};

use super::Listing;
use crate::protocol::SheetChange;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Amendment {
    Tap {
        side: Side,
        button: Button,
        roller: Option<Seat>,
    },
    Add {
        side: Side,
        points: i32,
    },
    Undo(String),
    Pair(Seat),
    Report {
        winners: Vec<Seat>,
        points: Option<Vec<u32>>,
        tallies: Option<Vec<(Seat, Button)>>,
        sure: bool,
    },
    Reopen,
}

/// Reads a held change in either form.
pub fn sheet_change<'de, D: Deserializer<'de>>(from: D) -> Result<SheetChange, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Form {
        Current(SheetChange),
        First(Amendment),
    }
    let amendment = match Form::deserialize(from)? {
        Form::Current(change) => return Ok(change),
        Form::First(amendment) => amendment,
    };
    Ok(match amendment {
        Amendment::Tap { side, button, roller } => {
            SheetChange::Tap { side, button, roller, late: None }
        }
        Amendment::Add { side, points } => SheetChange::Add { side, points },
        Amendment::Undo(mark) => SheetChange::Undo { mark },
        Amendment::Pair(partner) => SheetChange::Pair { partner },
        Amendment::Report { winners, points, tallies, sure } => {
            let tally = |(seat, button)| SeatTally { seat, button };
            let mut report = Report::won_by(winners);
            (report.points, report.sure) = (points, Some(sure));
            report.tallies = tallies.map(|tallies| tallies.into_iter().map(tally).collect());
            SheetChange::Report(report)
        }
        Amendment::Reopen => SheetChange::Reopen,
    })
}

/// A listing in either form. The first release stored no `number`, and meant one by "Player 7".
#[derive(Deserialize)]
pub struct StoredListing {
    name: String,
    computer: bool,
    #[serde(default, deserialize_with = "present")]
    number: Option<Option<u16>>,
}

fn present<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Option<u16>>, D::Error> {
    Option::deserialize(from).map(Some)
}

impl From<StoredListing> for Listing {
    fn from(StoredListing { name, computer, number }: StoredListing) -> Self {
        let number = number.unwrap_or_else(|| name.strip_prefix("Player ")?.parse().ok());
        Self { name, computer, number }
    }
}
