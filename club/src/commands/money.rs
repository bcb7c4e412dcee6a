//! Entries that an organizer makes in the ledger.

use bunco_party::protocol::Problem;

use super::{refuse, text};
use crate::limits;
use crate::log::Event;
use crate::protocol::{EntryKind, PersonId};
use crate::state::Club;

pub(super) fn checked_cents(cents: u64) -> Result<u32, Problem> {
    if cents > limits::CENTS {
        return refuse("bad_amount", "An amount can be up to 10,000,000.");
    }
    Ok(cents as u32)
}

impl Club {
    pub(super) fn enter(
        &mut self,
        kind: EntryKind,
        person: Option<PersonId>,
        cents: u64,
        note: String,
    ) -> Result<(), Problem> {
        let (cents, note) = (checked_cents(cents)?, text(note, "A note", limits::NOTE_CHARS)?);
        if cents == 0 || !self.rules.counts_cents() && cents % 100 != 0 {
            let what = if self.rules.counts_cents() { "an amount" } else { "a whole amount" };
            return refuse("bad_amount", format!("Type {what} above zero."));
        }
        person.map(|id| self.person(id)).transpose()?;
        let people = match (kind, person) {
            _ if kind.is_from_a_night() => {
                return refuse(
                    "bad_request",
                    "That comes from a night’s results. Correct it there.",
                );
            }
            (EntryKind::Owes | EntryKind::Payment, None) => {
                return refuse("bad_request", "Choose who.");
            }
            (EntryKind::Dues, None) => self.members().map(Some).collect(),
            _ => vec![person],
        };
        if people.is_empty() {
            return refuse("bad_request", "The club has no members to pay dues yet.");
        }
        people.into_iter().try_for_each(|person| {
            self.emit(Event::Entered { on: self.today, kind, person, cents, note: note.clone() })
        })
    }

    pub(super) fn reverse(&mut self, entry: usize) -> Result<(), Problem> {
        if !self.ledger.entries.get(entry).is_some_and(|it| it.can_reverse()) {
            return refuse("bad_request", "That entry has been taken back, or comes from a night.");
        }
        self.emit(Event::Reversed { on: self.today, entry })
    }
}
