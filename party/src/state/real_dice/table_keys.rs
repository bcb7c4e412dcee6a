//! The codes and tokens on table signs and in volunteers' links. They follow from the seed, so signs can be printed again.

use bunco_engine::Table;

use crate::keys::{Code, Key};
use crate::limits;
use crate::protocol::{Job, TableKey};
use crate::state::Party;

impl Party {
    /// `letters` is what follows the party's own code.
    pub fn find_table(&self, letters: &str) -> Option<TableKey> {
        self.table_key(
            (0..limits::TABLES)
                .find(|&table| self.table_letters(table).is_some_and(|own| own == letters))?,
        )
    }

    /// A token starts with its table's number.
    pub(crate) fn table_opened_by(&self, token: &str) -> Option<Table> {
        let table = usize::from_str_radix(token.get(..4)?, 16).ok()?;
        // Hashed, so that the time this takes says nothing of the token.
        (Key::of(&self.table_key(table)?.token) == Key::of(token)).then(|| Table::new(table))
    }

    /// None unless the party has real dice and guests.
    pub(crate) fn table_key(&self, table: usize) -> Option<TableKey> {
        let code = self.header.code.as_ref().map_or("", Code::as_str);
        Some(TableKey {
            table,
            code: format!("{code}-{}", self.table_letters(table)?),
            token: format!("{table:04x}{}", hex::encode(&self.table_secret("token", table)?[..16])),
        })
    }

    /// It starts with its job. None unless the party has real dice and guests.
    pub fn volunteer_token(&self, job: Job) -> Option<String> {
        self.play.real_dice().filter(|_| self.has_guests())?;
        let job = match job {
            Job::Door => "door".into(),
            Job::Scores { first, last } if first <= last && last < limits::TABLES => {
                format!("{first:03}t{last:03}")
            }
            Job::Scores { .. } => return None,
        };
        let secret = self.header.hash(&format!("volunteer {} {job}", self.fundraiser.link_changes));
        Some(format!("{job}{}", hex::encode(&secret[..16])))
    }

    pub(crate) fn job_opened_by(&self, token: &str) -> Option<Job> {
        let number = |range| token.get(range).and_then(|digits: &str| digits.parse().ok());
        let tables = number(0..3).zip(number(4..7));
        let job = tables.map_or(Job::Door, |(first, last)| Job::Scores { first, last });
        (Key::of(&self.volunteer_token(job)?) == Key::of(token)).then_some(job)
    }

    fn table_letters(&self, table: usize) -> Option<String> {
        self.table_secret("code", table).map(Code::table_letters)
    }

    fn table_secret(&self, purpose: &str, table: usize) -> Option<[u8; 32]> {
        let real = self.play.real_dice().filter(|_| self.has_guests())?;
        Some(self.header.hash(&format!("table {purpose} {} {table}", real.code_changes)))
    }
}
