//! Table signs. Their codes follow from the party's seed, so they can be printed again.

use bunco_engine::{Rules, Table};

use crate::Party;
use crate::event::Kind;
use crate::keys::{Code, Key};
use crate::limits;
use crate::protocol::{Phase, TableKey, TableSign};

/// The signs for a room of `count` tables, without codes.
pub fn signs(rules: &Rules, count: usize) -> Vec<TableSign> {
    (0..count).map(|table| sign(rules, table, count)).collect()
}

fn sign(rules: &Rules, index: usize, count: usize) -> TableSign {
    let table = Table::new(index);
    let (pod, to) = (rules.pod(table, count), rules.destinations(table, count));
    let has_pods = rules.pod(Table::HEAD, count).end().index() + 1 < count;
    TableSign {
        table: index,
        pod: has_pods.then(|| pod.start().index() / rules.pod_tables),
        winners_to: to.map(|to| to.winners.index()),
        losers_to: to.map(|to| to.losers.index()),
        key: None,
    }
}

impl Party {
    /// One for each table, and spares up to `wanted`.
    pub fn signs(&self, wanted: usize) -> Vec<TableSign> {
        let wanted = wanted.min(limits::TABLES);
        let count = match self.phase() {
            // The signs are printed before everyone has come.
            Phase::Lobby if wanted > 0 => wanted,
            Phase::Lobby => self.first_tables().len(),
            _ => self.table_count(),
        };
        // A spare is used only as the room's last table.
        let keyed = |table| TableSign {
            key: self.table_key(table),
            ..sign(self.night.rules(), table, count.max(table + 1))
        };
        (0..count.max(wanted)).map(keyed).collect()
    }

    /// `letters` is what follows the party's own code.
    pub fn find_table(&self, letters: &str) -> Option<TableKey> {
        self.table_key((0..limits::TABLES).find(|&table| self.table_letters(table) == letters)?)
    }

    /// A token starts with its table's number.
    pub(crate) fn table_opened_by(&self, token: &str) -> Option<Table> {
        let table = usize::from_str_radix(token.get(..4)?, 16).ok()?;
        // Hashed, so that the time this takes says nothing of the token.
        (Key::of(&self.table_key(table)?.token) == Key::of(token)).then(|| Table::new(table))
    }

    fn table_key(&self, table: usize) -> Option<TableKey> {
        (self.kind == Kind::RealDice).then(|| {
            let code = self.header.code.as_ref().map_or("", Code::as_str);
            let secret = self.hash(&format!("table token {} {table}", self.desk.printing));
            TableKey {
                table,
                code: format!("{code}-{}", self.table_letters(table)),
                token: format!("{table:04x}{}", hex::encode(&secret[..16])),
            }
        })
    }

    fn table_letters(&self, table: usize) -> String {
        Code::table_letters(self.hash(&format!("table code {} {table}", self.desk.printing)))
    }
}
