//! What a party adds to a night with real dice: who may write on a sheet and who did, what came
//! too late, the practice round, and the tables' codes.

mod amendment;
mod apply;
mod commands;
mod deciding;
mod late;
mod scoring;
mod signs;

use std::collections::{BTreeMap, HashMap};

use bunco_engine::{Night, Phase as NightPhase, PrizeTie, Ruling, Settling, Sheet, Table};
use serde::{Deserialize, Serialize};

pub use self::amendment::Amendment;
pub use self::signs::signs;
use super::Party;
use super::event::Kind;
use crate::keys::Key;
use crate::protocol::GuestId;
use crate::time::Millis;

/// Stored, as part of [`Event`](super::event::Event).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeskEvent {
    CardsOnly(bool),
    Paid {
        guest: GuestId,
        paid: bool,
    },
    NewSigns,
    PracticeBegan,
    /// Something happened in the practice round.
    Practised(bunco_engine::Event),
    PracticeEnded,
    /// Who made a mark, and the id of the command that did, by which it can be undone.
    Marked {
        sheet: SheetId,
        by: Author,
        mark: u32,
        tap: String,
    },
    /// Who reported or corrected a sheet, and how.
    Signed {
        sheet: SheetId,
        by: Author,
        what: String,
    },
    Held {
        sheet: SheetId,
        by: Author,
        id: String,
        amendment: Amendment,
    },
    /// The host has answered all that was held.
    Released(SheetId),
    /// The prizes are given as soon as no tie is left, and again after each correction.
    PrizesAsked,
    Ruled(Ruling),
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

#[derive(Clone, Default)]
pub struct Desk {
    pub cards_only: bool,
    /// How often the tables' codes have been changed.
    printing: u32,
    /// A copy of the night, thrown away afterwards.
    practice: Option<Night>,
    pub margins: BTreeMap<SheetId, Margin>,
    /// The phones that have kept each table's score, in order.
    phones: HashMap<Table, Vec<Key>>,
    /// The round's timer has rung, and does not again if its bell is taken back.
    pub timer_spent: bool,
    /// When the latest round began, so that its timer runs on if it goes back in play.
    began: Millis,
    prizes_asked: bool,
    pub rulings: Vec<Ruling>,
}

/// What is noted beside one sheet.
#[derive(Clone, Default)]
pub struct Margin {
    /// By mark number: the command that made it, and who sent that.
    pub marks: HashMap<u32, (String, Author)>,
    pub history: Vec<(Millis, Author, String)>,
    pub held: Vec<Held>,
}

#[derive(Clone)]
pub struct Held {
    pub at: Millis,
    pub by: Author,
    id: String,
    pub amendment: Amendment,
}

impl Party {
    pub(super) fn has_real_dice(&self) -> bool {
        matches!(self.kind, Kind::RealDice | Kind::QuickScorer)
    }

    pub(super) fn is_practising(&self) -> bool {
        self.desk.practice.is_some()
    }

    /// The night whose round the room is looking at.
    pub(super) fn night_on_show(&self) -> &Night {
        self.desk.practice.as_ref().unwrap_or(&self.night)
    }

    /// That round's number there, if one has begun with real dice.
    pub(super) fn round_on_show(&self) -> Option<usize> {
        self.night_on_show().rounds_begun().checked_sub(1)
    }

    /// None with cards only, when nobody can say who sits where.
    pub(super) fn sheets_on_show(&self) -> impl Iterator<Item = (SheetId, &Sheet)> {
        let round = self.round_on_show().filter(|_| !self.desk.cards_only);
        let sheets = round.map_or(&[][..], |round| self.night_on_show().sheets(round));
        let round = round.filter(|_| !self.is_practising());
        (0..).map(move |table| SheetId { round, table: Table::new(table) }).zip(sheets)
    }

    /// The night that holds a sheet, and its round there.
    pub(super) fn locate(&self, id: SheetId) -> Option<(&Night, usize)> {
        match id.round {
            Some(round) => Some((&self.night, round)),
            None => self.desk.practice.as_ref().zip(self.round_on_show()),
        }
    }

    pub(super) fn sheet(&self, id: SheetId) -> Option<&Sheet> {
        self.locate(id).and_then(|(night, round)| night.sheet(round, id.table))
    }

    /// How far the prizes can be settled, once the host has asked for them.
    fn settling(&self) -> Option<Settling> {
        let due = self.desk.prizes_asked && self.night.phase() == NightPhase::Played;
        due.then(|| self.night.settle_by_hand(self.shaker.cup.prizes(), &self.desk.rulings).ok())?
    }

    pub(super) fn prize_tie(&self) -> Option<PrizeTie> {
        match self.settling()? {
            Settling::Tied(tie) => Some(tie),
            Settling::Done(_) => None,
        }
    }

    pub(super) fn author_name(&self, author: Author, table: Table) -> String {
        match author {
            Author::Host => "The host".into(),
            Author::Guest(guest) => self.name_of(guest).into(),
            Author::Phone(key) => {
                let phones = self.desk.phones.get(&table).map_or(&[][..], Vec::as_slice);
                let table = if table == Table::HEAD {
                    "The head table".into()
                } else {
                    format!("Table {}", table.index() + 1)
                };
                match phones.iter().position(|&phone| phone == key).unwrap_or(phones.len()) {
                    0 => format!("{table}’s phone"),
                    earlier => format!("{table}’s phone {}", earlier + 1),
                }
            }
        }
    }
}
