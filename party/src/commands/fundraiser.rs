//! Naming a party, working its door, and keeping its accounts.

use super::not_allowed;
use crate::keys::Key;
use crate::log::{FundraiserEvent, RealDiceEvent};
use crate::protocol::{Action, GuestId, Occasion, PaidBy, Payment, Phase, Problem, Takings};
use crate::state::{Guest, Party, Role, Ticket, allow};
use crate::{ledger, limits, names};

/// How each kind begins in base 64. Neither can hold a script, as SVG can.
const PICTURES: [&str; 2] = ["data:image/png;base64,iVBORw0KGgo", "data:image/jpeg;base64,/9j/"];

fn checked(payment: Payment) -> Result<Payment, Problem> {
    let cents =
        if payment.by == PaidBy::Nothing { 0 } else { ledger::checked_cents(payment.cents)? };
    Ok(Payment { cents: cents.into(), ..payment })
}

impl Party {
    pub(super) fn set_occasion(&mut self, typed: Occasion) -> Result<(), Problem> {
        let too_often = "The party’s name and messages have been changed too many times.";
        allow(self.fundraiser().occasion_changes < limits::OCCASION_CHANGES, too_often)?;
        let short = |text, what| names::line(text, what, limits::OCCASION_CHARS);
        let message = |text: &String| names::line(text, "A message", limits::MESSAGE_CHARS);
        let mut messages = typed.messages.iter().map(message).collect::<Result<Vec<_>, _>>()?;
        messages.retain(|text| !text.is_empty());
        allow(
            messages.len() <= limits::MESSAGES,
            &format!("There can be {} messages.", limits::MESSAGES),
        )?;
        self.emit(FundraiserEvent::Occasion(Box::new(Occasion {
            name: short(&typed.name, "A party’s name")?,
            date: short(&typed.date, "The date")?,
            cause: short(&typed.cause, "What it is for")?,
            messages,
            break_message: message(&typed.break_message)?,
            ticket_price: ledger::checked_cents(typed.ticket_price)?.into(),
        })))
    }

    pub(super) fn set_picture(&mut self, picture: Option<String>) -> Result<(), Problem> {
        if let Some(url) = &picture {
            let is_base_64 = |rest: &str| {
                rest.bytes().all(|it| it.is_ascii_alphanumeric() || b"+/=".contains(&it))
            };
            let is_picture =
                PICTURES.iter().any(|start| url.strip_prefix(start).is_some_and(is_base_64));
            if !is_picture || url.len() > limits::PICTURE_BYTES {
                let most = limits::PICTURE_BYTES / 1_000;
                return Err(Problem::new(
                    "bad_picture",
                    format!("A picture is a PNG or a JPEG of up to {most} kB."),
                ));
            }
            let too_often = format!("A party’s picture can be changed {} times.", limits::PICTURES);
            allow(self.fundraiser().picture_changes < limits::PICTURES, &too_often)?;
        }
        self.emit(FundraiserEvent::Picture(picture))
    }

    pub(super) fn enter_takings(
        &mut self,
        kind: Takings,
        cents: u64,
        note: String,
    ) -> Result<(), Problem> {
        let (cents, note) = ledger::checked(self.night().rules(), cents, note)?;
        let is_full = format!("The accounts hold {} entries.", limits::LEDGER_ENTRIES);
        allow(self.fundraiser().ledger.entries().len() < limits::LEDGER_ENTRIES, &is_full)?;
        self.emit(FundraiserEvent::Entered { kind, cents, note })
    }

    pub(super) fn reverse_takings(&mut self, entry: usize) -> Result<(), Problem> {
        self.fundraiser().ledger.check_reversal(entry)?;
        self.emit(FundraiserEvent::Reversed(entry))
    }

    /// Each sets something and adds nothing, so two doors that do the same count her once.
    pub(super) fn act_at_door(
        &mut self,
        door: Key,
        role: Role,
        action: Action,
    ) -> Result<(), Problem> {
        match action {
            _ if self.play().real_dice().is_none() || !self.has_guests() => {
                Err(not_allowed("That is only for a party with real dice."))
            }
            Action::CheckIn { guest, here } => self.check_in(guest, here),
            Action::Pay { guest, payment: Some(payment) } => {
                self.pay(guest, checked(payment)?, door)
            }
            Action::Pay { guest, payment: None } => {
                // Or an undo that waited offline could erase what another door took.
                let Guest { ticket, name, .. } = self.listed(guest)?;
                let is_hers = matches!(ticket, Some(Ticket::AtTheDoor(_, by)) if *by == door);
                if ticket.is_some() && !is_hers && role.host.is_none() {
                    return Err(not_allowed(&format!(
                        "{name}’s payment was not taken on this phone, so it stays. The host can undo it."
                    )));
                }
                self.emit(RealDiceEvent::Paid { guest, paid: false })
            }
            Action::WalkIn { name, payment } => {
                let (name, payment) = (names::clean(&name)?, payment.map(checked).transpose()?);
                let guest = match self.guests().named(&name) {
                    Some((guest, _)) => {
                        payment.map_or(Ok(()), |_| self.check_unpaid(guest)).map(|()| guest)?
                    }
                    None => {
                        self.check_open()?;
                        self.check_room(1)?;
                        self.list(name, false)?
                    }
                };
                self.check_in(guest, true)?;
                payment.map_or(Ok(()), |payment| self.pay(guest, payment, door))
            }
            _ => Err(not_allowed("Only the host can do that.")),
        }
    }

    fn check_in(&mut self, guest: GuestId, here: bool) -> Result<(), Problem> {
        let is_arriving = here && self.phase() == Phase::Lobby;
        let mut in_turn = if is_arriving && !self.guests().holds_tables() {
            self.guests().line_up()
        } else {
            Vec::new()
        };
        self.set_here(guest, here)?;
        in_turn.extend(is_arriving.then_some(guest));
        self.hold_tables_for(in_turn)
    }

    fn check_unpaid(&self, id: GuestId) -> Result<(), Problem> {
        let guest = self.listed(id)?;
        let message =
            || format!("{} already paid. If she paid twice, give this one back.", guest.name);
        guest.ticket.map_or(Ok(()), |_| {
            Err(Problem { guest: Some(id), ..Problem::new("has_paid", message()) })
        })
    }

    fn pay(&mut self, guest: GuestId, payment: Payment, door: Key) -> Result<(), Problem> {
        self.check_unpaid(guest)?;
        // One whom the host took out of the pot stays out, unless money has come.
        if payment.cents > 0 || self.listed(guest)?.in_pot != Some(false) {
            self.emit(RealDiceEvent::Paid { guest, paid: true })?;
        }
        self.emit(FundraiserEvent::Paid { guest, payment, door })
    }
}
