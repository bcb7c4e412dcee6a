//! What each entry does. The fund is always the cash plus what is owed.

use std::collections::BTreeMap;

use bunco_party::ledger;
use jiff::civil::Date;

use super::night::Night;
use crate::log::Results;
use crate::protocol::{EntryKind, NightId, PersonId};

pub type Ledger = ledger::Ledger<About>;
pub type Entry = ledger::Entry<About>;

#[derive(Clone, Copy)]
pub struct About {
    pub date: Date,
    pub kind: EntryKind,
    pub person: Option<PersonId>,
    pub night: Option<NightId>,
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

pub struct Effect {
    pub fund: i64,
    pub owed: i64,
    pub cash: i64,
}

pub fn effect(entry: &Entry) -> Effect {
    let [fund, owed, cash] = entry.about.kind.effect().map(|sign| sign * entry.cents);
    Effect { fund, owed, cash }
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

/// Enters the difference between a night's results and `new` ones.
pub(super) fn post(ledger: &mut Ledger, night: &Night, new: Option<&Results>, on: Date) {
    let mut changes = BTreeMap::<_, i64>::new();
    for (results, sign) in [(night.results.as_ref(), -1), (new, 1)] {
        for (kind, person, cents) in results.into_iter().flat_map(sums) {
            *changes.entry((kind, person)).or_default() += sign * cents;
        }
    }
    let is_correction = night.was_posted;
    let date = if is_correction { on } else { night.when.date().min(on) };
    for ((kind, person), cents) in changes.into_iter().filter(|&(_, cents)| cents != 0) {
        ledger.derive(About { date, kind, person, night: Some(night.id) }, cents, is_correction);
    }
}

pub fn debts(ledger: &Ledger) -> BTreeMap<PersonId, i64> {
    let mut debts = BTreeMap::new();
    for entry in ledger.entries() {
        let owed = effect(entry).owed;
        if let Some(person) = entry.about.person.filter(|_| owed != 0) {
            *debts.entry(person).or_default() += owed;
        }
    }
    debts
}
