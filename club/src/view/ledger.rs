//! The ledger, on screen and as CSV.

use bunco_party::csv_file::{self, as_text};

use crate::protocol::{EntryKind, EntryView, LedgerView, PersonId};
use crate::state::Club;
use crate::state::ledger::{Effect, Entry, effect};
use crate::words;

impl Club {
    fn what(&self, entry: &Entry) -> String {
        let correction = if entry.is_correction { "Correction: " } else { "" };
        let night =
            entry.about.night.and_then(|id| self.night(id).ok()).filter(|_| entry.is_correction);
        let night = night.map(|it| format!(", {}", words::short_day(it.when.date())));
        format!("{correction}{}{}", words::entry(entry.about.kind), night.unwrap_or_default())
    }

    /// The latest first.
    fn entries(&self, is_wanted: impl Fn(&Entry) -> bool) -> impl Iterator<Item = EntryView> {
        let entries = self.ledger.entries().iter().enumerate().rev();
        entries.filter(move |(_, it)| is_wanted(it)).map(|(entry, it)| EntryView {
            entry,
            date: it.about.date,
            day: words::short_day(it.about.date),
            kind: it.about.kind,
            what: self.what(it),
            person: it.about.person,
            note: it.note.clone(),
            fund: effect(it).fund,
            owed: effect(it).owed,
            can_reverse: it.can_reverse,
        })
    }

    pub(super) fn account_of(&self, id: PersonId) -> Vec<EntryView> {
        self.entries(|it| it.about.person == Some(id) && effect(it).owed != 0).collect()
    }

    pub(super) fn ledger_view(&self, most: usize) -> LedgerView {
        let total = |of: fn(Effect) -> i64| self.ledger.entries().iter().map(effect).map(of).sum();
        let mut all =
            self.entries(|it| !matches!(it.about.kind, EntryKind::StakePaid | EntryKind::Prize));
        LedgerView {
            fund: total(|it| it.fund),
            cash: total(|it| it.cash),
            owed: total(|it| it.owed),
            entries: all.by_ref().take(most).collect(),
            has_more: all.next().is_some(),
        }
    }

    /// Each money column sums to its balance, in the last row.
    pub(super) fn ledger_csv(&self) -> String {
        let amount = |cents: i64| csv_file::amount(cents, self.rules.counts_cents());
        let money =
            ["Cash", "Owed", "Fund"].map(|it| format!("{it} ({})", as_text(&self.rules.currency)));
        let row = |words: [String; 4], money: [String; 3]| words.into_iter().chain(money).collect();
        let mut rows = vec![row(["Date", "What", "Who", "Note"].map(String::from), money)];
        let mut totals = [0; 3];
        for entry in self.ledger.entries() {
            let who = as_text(entry.about.person.map_or("", |id| self.name(id)));
            let sums = [effect(entry).cash, effect(entry).owed, effect(entry).fund];
            totals = std::array::from_fn(|column| totals[column] + sums[column]);
            let words = [entry.about.date.to_string(), self.what(entry), who, as_text(&entry.note)];
            rows.push(row(words, sums.map(amount)));
        }
        rows.push(row(["", "Balance", "", ""].map(String::from), totals.map(amount)));
        String::from_utf8_lossy(&csv_file::write(&rows)).into()
    }
}
