//! What the party, as opposed to its night, logs when the dice are real.

use bunco_engine::{Ruling, Table, night};
use serde::{Deserialize, Serialize};

use super::format_1;
use crate::keys::Key;
use crate::protocol::{GuestId, SheetChange};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RealDiceEvent {
    CardsOnly(bool),
    Paid {
        guest: GuestId,
        paid: bool,
    },
    NewSigns,
    PracticeBegan,
    /// Something happened in the practice round.
    Practised(night::Event),
    PracticeEnded,
    /// Who made a mark, and the id of the command that did, by which it can be undone.
    Marked {
        sheet: SheetId,
        by: Author,
        mark: u32,
        tap: String,
    },
    /// Who reported or corrected a sheet, and how, for its history.
    Amended {
        sheet: SheetId,
        by: Author,
        change: SheetChange,
    },
    /// A line of a sheet's history as the first release stored it. It is no longer written.
    Signed {
        sheet: SheetId,
        by: Author,
        what: String,
    },
    /// A change came too late, and waits for the host.
    Held {
        sheet: SheetId,
        by: Author,
        id: String,
        #[serde(alias = "amendment", deserialize_with = "format_1::sheet_change")]
        change: SheetChange,
    },
    /// Nothing is held for this sheet any longer.
    Released(SheetId),
    /// The host's answer to what was held, for the sheet's history.
    LateAnswered {
        sheet: SheetId,
        by: Author,
        accepted: bool,
        /// The refusal's code, if an accepted change could not be made.
        refused: Option<String>,
    },
    /// The prizes are given as soon as no tie is left, and again after each correction.
    PrizesAsked,
    Ruled(Ruling),
    /// The ruling with this number, from 0, no longer stands.
    RulingUndone(usize),
    /// The seats as they are now are the ones that the room knows.
    SeatsRead,
    /// The start of a wild round was taken back before its number was picked.
    PickingUndone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SheetId {
    /// None for the practice round.
    pub round: Option<usize>,
    pub table: Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    Host,
    Guest(GuestId),
    Phone(Key),
}
