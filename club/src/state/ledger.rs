//! Entries that are only ever added. The fund is always the cash plus what is owed.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::night::Night;
use crate::log::Results;
use crate::protocol::{EntryKind, NightId, PersonId};

#[derive(Default)]
pub struct Ledger {
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub date: Date,
    pub kind: EntryKind,
    pub person: Option<PersonId>,
    pub night: Option<NightId>,
    pub cents: i64,
    pub note: String,
    pub is_correction: bool,
    pub is_reversed: bool,
}

impl EntryKind {
    /// What a cent of it does to the fund, to what is owed, and to the cash.
    fn effect(self) -> [i64; 3] {
        match self {
            Self::StakePaid => [0, 0, 1],
            Self::StakeOwed => [0, 1, 0],
            Self::Prize => [0, 0, -1],
            Self::Kept | Self::Unwon => [1, 0, 0],
            Self::Dues => [1, 1, 0],
            Self::Owes => [0, 1, -1],
            Self::Payment => [0, -1, 1],
            Self::Deposit => [1, 0, 1],
            Self::Expense | Self::Payout => [-1, 0, -1],
        }
    }

    pub(crate) fn is_from_a_night(self) -> bool {
        matches!(self, Self::StakePaid | Self::StakeOwed | Self::Prize | Self::Kept | Self::Unwon)
    }
}

impl Entry {
    pub fn fund(&self) -> i64 {
        self.cents * self.kind.effect()[0]
    }

    pub fn owed(&self) -> i64 {
        self.cents * self.kind.effect()[1]
    }

    pub fn cash(&self) -> i64 {
        self.cents * self.kind.effect()[2]
    }

    /// A night's entries follow from its results, so they are corrected there.
    pub fn can_reverse(&self) -> bool {
        self.night.is_none() && !self.is_correction && !self.is_reversed
    }
}

/// What is kept is whatever the stakes leave, so a night always balances.
fn sums(results: &Results) -> impl Iterator<Item = (EntryKind, Option<PersonId>, i64)> {
    let stakes = results.lines.iter().filter(|line| line.in_pot).map(|line| {
        let owes = line.owes && line.person.is_some();
        let kind = if owes { EntryKind::StakeOwed } else { EntryKind::StakePaid };
        (kind, line.person, i64::from(results.stake))
    });
    let prizes = results.lines.iter().map(|it| (EntryKind::Prize, it.person, i64::from(it.won)));
    let unwon = i64::from(results.unwon);
    let kept =
        stakes.clone().map(|it| it.2).sum::<i64>() - prizes.clone().map(|it| it.2).sum::<i64>();
    stakes
        .chain(prizes)
        .chain([(EntryKind::Kept, None, kept - unwon), (EntryKind::Unwon, None, unwon)])
}

impl Ledger {
    /// Enters the difference between a night's results and `new` ones.
    pub(super) fn post(&mut self, night: &Night, new: Option<&Results>, on: Date) {
        let mut changes = BTreeMap::<_, i64>::new();
        for (results, sign) in [(night.results.as_ref(), -1), (new, 1)] {
            for (kind, person, cents) in results.into_iter().flat_map(sums) {
                *changes.entry((kind, person)).or_default() += sign * cents;
            }
        }
        let is_correction = night.results.is_some();
        let entry = |((kind, person), cents)| Entry {
            date: if is_correction { on } else { night.when.date().min(on) },
            kind,
            person,
            night: Some(night.id),
            cents,
            note: String::new(),
            is_correction,
            is_reversed: false,
        };
        self.entries.extend(changes.into_iter().filter(|&(_, cents)| cents != 0).map(entry));
    }

    pub(super) fn enter(
        &mut self,
        date: Date,
        kind: EntryKind,
        person: Option<PersonId>,
        cents: i64,
        note: String,
    ) {
        let (night, is_correction, is_reversed) = (None, false, false);
        self.entries.push(Entry {
            date,
            kind,
            person,
            night,
            cents,
            note,
            is_correction,
            is_reversed,
        });
    }

    pub(super) fn reverse(&mut self, index: usize, date: Date) -> Option<()> {
        let entry = self.entries.get_mut(index).filter(|entry| entry.can_reverse())?;
        let (cents, note) = (-entry.cents, entry.note.clone());
        let opposite = Entry { date, cents, note, is_correction: true, ..*entry };
        entry.is_reversed = true;
        self.entries.push(opposite);
        Some(())
    }

    pub fn debts(&self) -> BTreeMap<PersonId, i64> {
        let mut debts = BTreeMap::new();
        for entry in self.entries.iter().filter(|entry| entry.owed() != 0) {
            entry.person.into_iter().for_each(|id| *debts.entry(id).or_default() += entry.owed());
        }
        debts
    }
}
