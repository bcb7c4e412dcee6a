//! Entries that an organizer makes in the ledger.

use bunco_party::ledger;
use bunco_party::protocol::Problem;

use super::refuse;
use crate::log::Event;
use crate::protocol::{EntryKind, PersonId};
use crate::state::Club;

impl Club {
    pub(super) fn enter(
        &mut self,
        kind: EntryKind,
        person: Option<PersonId>,
        cents: u64,
        note: String,
    ) -> Result<(), Problem> {
        let (cents, note) = ledger::checked(&self.rules, cents, note)?;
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
        self.ledger.check_reversal(entry)?;
        self.emit(Event::Reversed { on: self.today, entry })
    }
}
