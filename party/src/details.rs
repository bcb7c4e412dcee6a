//! What a host knows of her guests. A home stores it beside the log, so that it can be erased.

use crate::keys::Key;
use crate::protocol::{CheckedGuest, DetailsChanges, GuestDetails, GuestId, GuestToCheck, Problem};
use crate::state::Party;
use crate::{limits, names};

/// Tidies each guest's details. Those with nothing in them become an erasure.
pub fn clean(changes: DetailsChanges) -> Result<DetailsChanges, Problem> {
    let clean = |(guest, details): (_, Option<_>)| {
        let details = clean_one(details.unwrap_or_default())?;
        Ok((guest, (details != GuestDetails::default()).then_some(details)))
    };
    changes.into_iter().map(clean).collect()
}

/// What a party would make of each guest, so that a list can be mended before any of it is added.
pub fn check(guests: Vec<GuestToCheck>) -> Vec<CheckedGuest> {
    let check = |GuestToCheck { name, details }| {
        let (name, problem) = match names::clean(&name) {
            Ok(name) => (name, clean_one(details.unwrap_or_default()).err()),
            Err(problem) => (name, Some(problem)),
        };
        let key = names::folded(&name).collect();
        CheckedGuest { name, key, problem: problem.map(|problem| problem.message) }
    };
    guests.into_iter().map(check).collect()
}

pub fn clean_one(details: GuestDetails) -> Result<GuestDetails, Problem> {
    let GuestDetails { phone, email, note, tickets, table, sub } = details;
    if tickets.is_some_and(|tickets| usize::from(tickets) > limits::TICKETS) {
        return Err(refusal(format!("One guest can have up to {} tickets.", limits::TICKETS)));
    }
    Ok(GuestDetails {
        phone: line(phone, "A phone number", limits::PHONE_CHARS)?,
        email: line(email, "An email address", limits::EMAIL_CHARS)?,
        note: line(note, "A note", limits::NOTE_CHARS)?,
        table: line(table, "A table", limits::TABLE_CHARS)?,
        tickets,
        sub,
    })
}

fn line(typed: Option<String>, what: &str, most: usize) -> Result<Option<String>, Problem> {
    let text =
        names::line(&typed.unwrap_or_default(), what, most).map_err(|it| refusal(it.message))?;
    Ok((!text.is_empty()).then_some(text))
}

fn refusal(message: String) -> Problem {
    Problem::new("bad_details", message)
}

impl Party {
    /// Those whose details may be kept, in order.
    pub fn people_listed(&self) -> Vec<GuestId> {
        self.guests().listed().filter(|(_, guest)| !guest.computer).map(|(id, _)| id).collect()
    }

    pub fn check_listed(&self, guests: &[GuestId]) -> Result<(), Problem> {
        let is_listed = |&id| self.guests().get(id).is_some_and(|it| !it.removed && !it.computer);
        if guests.iter().all(is_listed) {
            return Ok(());
        }
        Err(refusal("That guest is no longer on the list.".into()))
    }

    /// Whose details go to the next party if `key` sets it up: each one's id here, and there.
    /// The next host's link brings none.
    pub fn details_carried_by(&self, key: Key) -> Vec<(GuestId, GuestId)> {
        let people = if self.is_hosted_by(key) { self.people_listed() } else { Vec::new() };
        people.into_iter().zip((0..).map(GuestId)).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;

    fn cleaned(details: Value) -> Result<Value, String> {
        let changes = clean(from_value(json!({"0": details})).unwrap());
        changes.map(|changes| json!(changes)["0"].take()).map_err(|problem| problem.message)
    }

    #[test]
    fn details_are_tidied_and_blank_ones_are_erased() {
        let typed = json!({"phone": " 555 0100 ", "note": "<b>dip\n\u{202e}\0chips", "email": ""});
        assert_eq!(cleaned(typed), Ok(json!({"phone": "555 0100", "note": "<b>dip chips"})));
        assert_eq!(cleaned(json!({"note": " ", "sub": false})), Ok(Value::Null));
    }

    #[test]
    fn each_limit_is_allowed_and_one_more_is_refused_by_its_number() {
        for (field, most) in [("phone", 100), ("email", 254), ("note", 500), ("table", 60)] {
            assert!(cleaned(json!({field: "美".repeat(most)})).is_ok());
            let refusal = cleaned(json!({field: "a".repeat(most + 1)})).unwrap_err();
            assert!(refusal.contains(&format!("up to {most} ")), "{refusal}");
        }
        assert!(cleaned(json!({"tickets": 1000})).is_ok());
        assert!(cleaned(json!({"tickets": 1001})).unwrap_err().contains("up to 1000 "));
    }

    #[test]
    fn a_check_knows_one_name_typed_two_ways_and_what_would_be_refused() {
        let guests = json!([
            {"name": "Mary O'Neil"},
            {"name": " mary  O’Neil", "details": {"tickets": 2000}},
            {"name": " "},
        ]);
        let checked = check(from_value(guests).unwrap());
        assert_eq!(checked[0].key, checked[1].key);
        assert_eq!(checked[1].name, "mary O’Neil");
        let refused: Vec<_> = checked.iter().map(|it| it.problem.is_some()).collect();
        assert_eq!(refused, [false, true, true]);
    }
}
