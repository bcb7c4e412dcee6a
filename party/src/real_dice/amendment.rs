//! A change to a sheet, in a form that can wait in the log for the host.

use bunco_engine::text::list;
use bunco_engine::{Button, Refusal, Report, Seat, Sheet, SheetChange, Side, limits};
use serde::{Deserialize, Serialize};

use super::{Margin, SheetId};
use crate::Party;
use crate::limits::COMMAND_ID_BYTES;
use crate::protocol::{self, Problem};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amendment {
    Tap {
        side: Side,
        button: Button,
        roller: Option<Seat>,
    },
    Add {
        side: Side,
        points: i32,
    },
    /// By the id of the command that made the mark.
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

impl TryFrom<protocol::SheetChange> for Amendment {
    type Error = Problem;

    fn try_from(change: protocol::SheetChange) -> Result<Self, Problem> {
        use protocol::SheetChange as Wire;
        Ok(match change {
            Wire::Tap { side, button, roller } => Self::Tap {
                side: Side::new(side),
                button: button.into(),
                roller: roller.map(Seat::new),
            },
            Wire::Add { side, points } => Self::Add { side: Side::new(side), points },
            Wire::Undo { tap } if tap.len() > COMMAND_ID_BYTES => {
                return Err(Refusal::NoSuchMark.into());
            }
            Wire::Undo { tap } => Self::Undo(tap),
            Wire::Pair { partner } => Self::Pair(Seat::new(partner)),
            Wire::Report { winners, points, tallies, sure } => {
                let seats = winners.len().max(points.as_ref().map_or(0, Vec::len));
                if seats > limits::MAX_SEATS
                    || tallies.as_ref().is_some_and(|all| all.len() > limits::MAX_TALLIES)
                {
                    return Err(Problem::new(
                        "bad_message",
                        "That is more than one table can report.",
                    ));
                }
                let tally =
                    |tally: protocol::SeatTally| (Seat::new(tally.seat), tally.button.into());
                Self::Report {
                    winners: winners.into_iter().map(Seat::new).collect(),
                    points,
                    tallies: tallies.map(|tallies| tallies.into_iter().map(tally).collect()),
                    sure: sure == Some(true),
                }
            }
            Wire::Reopen => Self::Reopen,
        })
    }
}

impl Amendment {
    pub(super) fn to_change(&self, margin: Option<&Margin>) -> Result<SheetChange, Refusal> {
        Ok(match self.clone() {
            Self::Tap { side, button, roller } => SheetChange::Tap { side, button, roller },
            Self::Add { side, points } => SheetChange::Add { side, points },
            Self::Undo(tap) => {
                let mark =
                    margin.and_then(|margin| margin.marks.iter().find(|(_, (id, _))| *id == tap));
                SheetChange::Undo { mark: *mark.ok_or(Refusal::NoSuchMark)?.0 }
            }
            Self::Pair(partner) => SheetChange::Pair { partner },
            Self::Report { winners, points, tallies, sure } => {
                SheetChange::Report(Report { winners, points, tallies, sure })
            }
            Self::Reopen => SheetChange::Reopen,
        })
    }
}

impl Party {
    /// In a few plain words, for the host to approve or look back on.
    pub(crate) fn describe(&self, id: SheetId, amendment: &Amendment) -> String {
        self.sheet(id).map_or_else(String::new, |sheet| self.describe_on(sheet, amendment))
    }

    fn describe_on(&self, sheet: &Sheet, amendment: &Amendment) -> String {
        let name = |seat: &Seat| {
            sheet.seats().get(seat.index()).map_or("someone".into(), |&p| self.who(p).name)
        };
        let side = |side: &Side| {
            list(sheet.sides().get(side.index()).into_iter().flatten().map(name), "and")
        };
        let buttons = self.night.rules().buttons(sheet.target());
        let label = |wanted: &Button| {
            let button = buttons.iter().find(|button| button.button == *wanted);
            button.map_or("A roll", |button| button.label.trim_end_matches('!'))
        };
        match amendment {
            Amendment::Tap { button, roller: Some(roller), .. } => {
                format!("{} for {}", label(button), name(roller))
            }
            Amendment::Tap { side: to, button, .. } => {
                format!("{} for {}", label(button), side(to))
            }
            Amendment::Add { side: to, points } => format!("{points:+} for {}", side(to)),
            Amendment::Undo(_) => "Took back a tap".into(),
            Amendment::Pair(partner) => {
                format!("{} and {} were partners", name(&Seat::new(0)), name(partner))
            }
            Amendment::Report { winners, points, tallies, .. } => {
                let mut parts = vec![format!("{} won", list(winners.iter().map(name), "and"))];
                let own = points
                    .as_ref()
                    .zip(winners.first())
                    .and_then(|(points, seat)| points.get(seat.index()));
                parts[0].extend(own.map(|points| format!(" with {points}")));
                parts.extend(
                    tallies
                        .iter()
                        .flatten()
                        .map(|(seat, button)| format!("{} for {}", label(button), name(seat))),
                );
                parts.join("; ")
            }
            Amendment::Reopen => "Took back the result".into(),
        }
    }
}
