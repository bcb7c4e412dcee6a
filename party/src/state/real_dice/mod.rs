//! What a party adds to a night with real dice: who wrote on each sheet, what came too late, the
//! practice round, and the tables' codes.

mod apply;
mod reseating;
mod rulings;
mod table_keys;

use std::collections::{BTreeMap, HashMap};

use bunco_engine::night::{Night, Phase as NightPhase};
use bunco_engine::prizes::Settling;
use bunco_engine::real_dice::{RungBy, ScoreSheet};
use bunco_engine::{DiceCup, Player, PrizeTie, Ruling, Seat, Seed, Table};

use self::reseating::ShownSeats;
use super::Party;
use crate::keys::Key;
use crate::log::{Author, SheetId};
use crate::protocol::{Phase, SheetChange};
use crate::time::Millis;

#[derive(Clone, Default)]
pub struct RealDice {
    cards_only: bool,
    /// How often the tables' codes have been changed.
    code_changes: u32,
    /// A copy of the night, thrown away afterward.
    practice: Option<Night>,
    notes: BTreeMap<SheetId, SheetNotes>,
    /// The phones that have kept each table's score, in order.
    phones: HashMap<Table, Vec<Key>>,
    /// The round's timer does not ring again if its bell is taken back.
    timer_has_rung: bool,
    /// When the latest round began, so that its timer runs on if it goes back in play.
    round_began: Millis,
    prizes_asked: bool,
    /// By the number of their tie. One that was undone leaves a gap, so no number is used twice.
    rulings: Vec<Option<Ruling>>,
    /// The latest round has ended once, and was put back in play.
    resumed: bool,
    shown_seats: Option<ShownSeats>,
}

/// Who did what on one sheet, and what waits for the host.
#[derive(Clone, Default)]
pub struct SheetNotes {
    /// By mark number: the id of the command that made it, and who sent that.
    pub marks: BTreeMap<u32, (String, Author)>,
    pub history: Vec<HistoryEntry>,
    pub held: Vec<Held>,
    /// How many times the sheet has changed.
    pub revision: u32,
    /// It has had a winner, whether or not it has one now.
    pub was_reported: bool,
}

#[derive(Clone)]
pub struct HistoryEntry {
    pub at: Millis,
    pub by: Author,
    pub what: What,
}

#[derive(Clone)]
pub enum What {
    /// With who sat where at the time, since seats and partners can change afterward.
    Change(SheetChange, Lineup),
    LateAnswered {
        accepted: bool,
        refused: Option<String>,
    },
    /// From a log of the first release.
    Sentence(String),
}

#[derive(Clone)]
pub struct Lineup {
    pub seats: Vec<Player>,
    pub sides: Vec<Vec<Seat>>,
}

impl Lineup {
    pub fn of(sheet: &ScoreSheet) -> Self {
        Self { seats: sheet.seats().to_vec(), sides: sheet.sides() }
    }
}

/// A change that waits for the host.
#[derive(Clone)]
pub struct Held {
    pub at: Millis,
    pub by: Author,
    /// The id of the command that asked for it.
    pub id: String,
    pub change: SheetChange,
}

impl RealDice {
    pub fn timer_has_rung(&self) -> bool {
        self.timer_has_rung
    }

    /// Which tie is next, from 0.
    pub fn ties_settled(&self) -> usize {
        self.rulings.len()
    }

    /// The sheets with changes that wait for the host.
    pub fn held(&self) -> impl Iterator<Item = (SheetId, &[Held])> {
        let held = self.notes.iter().map(|(&id, notes)| (id, &notes.held[..]));
        held.filter(|(_, held)| !held.is_empty())
    }

    /// From 0, in the order that a table's phones first wrote. One yet to write is next.
    pub fn phone_number(&self, table: Table, key: Key) -> usize {
        let phones = self.phones.get(&table).map_or(&[][..], Vec::as_slice);
        phones.iter().position(|&phone| phone == key).unwrap_or(phones.len())
    }
}

impl Party {
    /// Scores are kept on paper cards alone, and typed in at the end.
    pub(crate) fn is_cards_only(&self) -> bool {
        self.play.real_dice().is_some_and(|real| real.cards_only)
    }

    pub(crate) fn prizes_asked(&self) -> bool {
        self.play.real_dice().is_some_and(|real| real.prizes_asked)
    }

    pub(crate) fn practice_night(&self) -> Option<&Night> {
        self.play.real_dice()?.practice.as_ref()
    }

    pub(crate) fn is_practising(&self) -> bool {
        self.practice_night().is_some()
    }

    /// Whether the round in play had ended before.
    pub(crate) fn is_resumed(&self) -> bool {
        self.night.phase() == NightPhase::Playing
            && self.play.real_dice().is_some_and(|real| real.resumed)
    }

    /// Whether a round, or the pick for one, has started and left no trace yet.
    pub(crate) fn can_undo_start(&self) -> bool {
        let is_untouched = |(id, sheet): (SheetId, &ScoreSheet)| {
            sheet.is_blank() && self.sheet_notes(id).held.is_empty()
        };
        match self.phase() {
            Phase::Picking => true,
            Phase::Playing if self.is_practising() || self.is_resumed() => false,
            Phase::Playing => self.bell().is_none() && self.current_sheets().all(is_untouched),
            _ => false,
        }
    }

    /// The practice copy during a practice round, and otherwise the night itself.
    pub(crate) fn current_night(&self) -> &Night {
        self.practice_night().unwrap_or(&self.night)
    }

    /// The latest round of the current night that has score sheets.
    pub(crate) fn current_sheet_round(&self) -> Option<usize> {
        self.current_night().real_dice()?.rounds_begun().checked_sub(1)
    }

    /// That round's sheets. There are none with cards only, when nobody can say who sits where.
    pub(crate) fn current_sheets(&self) -> impl Iterator<Item = (SheetId, &ScoreSheet)> {
        let round = self.current_sheet_round().filter(|_| !self.is_cards_only());
        let sheets = self.current_night().real_dice().zip(round);
        let sheets = sheets.map_or(&[][..], |(real, round)| real.sheets(round));
        let round = round.filter(|_| !self.is_practising());
        (0..).map(move |table| SheetId { round, table: Table::new(table) }).zip(sheets)
    }

    /// What rang the bell in a round of the current night.
    pub(crate) fn rung_by(&self, round: usize) -> Option<RungBy> {
        self.current_night().real_dice()?.bell(round)
    }

    /// The night that holds a sheet, and its round there.
    pub(crate) fn locate(&self, id: SheetId) -> Option<(&Night, usize)> {
        match id.round {
            Some(round) => Some((&self.night, round)),
            None => self.practice_night().zip(self.current_sheet_round()),
        }
    }

    pub(crate) fn sheet(&self, id: SheetId) -> Option<&ScoreSheet> {
        self.locate(id).and_then(|(night, round)| night.real_dice()?.sheet(round, id.table))
    }

    pub(crate) fn sheet_notes(&self, id: SheetId) -> &SheetNotes {
        static BLANK: SheetNotes = SheetNotes {
            marks: BTreeMap::new(),
            history: Vec::new(),
            held: Vec::new(),
            revision: 0,
            was_reported: false,
        };
        self.play.real_dice().and_then(|real| real.notes.get(&id)).unwrap_or(&BLANK)
    }

    /// How far the prizes can be settled, once the host has asked for them.
    pub(crate) fn settling(&self) -> Option<Settling> {
        let is_due = self.night.phase() == NightPhase::Played;
        let real = self.play.real_dice().filter(|real| is_due && real.prizes_asked)?;
        let rulings: Vec<_> = real.rulings.iter().flatten().cloned().collect();
        self.night.settle_with_rulings(self.prize_seed(), &rulings).ok()
    }

    fn prize_seed(&self) -> Seed {
        DiceCup::new(Seed(self.header.seed), &[]).prizes()
    }

    pub(crate) fn prize_tie(&self) -> Option<PrizeTie> {
        if let Settling::Tied(tie) = self.settling()? { Some(tie) } else { None }
    }
}
