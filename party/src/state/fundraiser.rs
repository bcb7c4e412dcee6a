//! A party's name, tickets, draws and accounts.

use bunco_engine::Refusal;

use super::{Changes, Party};
use crate::keys::Key;
use crate::ledger::Ledger;
use crate::log::{Draw, FundraiserEvent};
use crate::protocol::{Occasion, PaidBy, Payment, Takings};
use crate::time::Millis;

#[derive(Clone, Default)]
pub struct Fundraiser {
    pub occasion: Option<Occasion>,
    pub picture: Option<String>,
    /// How often each has been set, since they are large entries.
    pub occasion_changes: u32,
    pub picture_changes: u32,
    pub link_changes: u32,
    /// How many tables the signs were printed for.
    pub signs_printed: Option<u16>,
    pub ledger: Ledger<Takings>,
    pub draws: Vec<DrawResult>,
    pub on_show: Option<usize>,
}

#[derive(Clone)]
pub struct DrawResult {
    pub draw: Draw,
    /// On the wall clock.
    pub at: Millis,
    pub passed: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Ticket {
    /// This many, at whatever a ticket costs: a list may come before the price is set.
    Ahead(u16),
    AtTheDoor(Payment, Key),
}

impl Party {
    pub(super) fn apply_fundraiser(&mut self, event: &FundraiserEvent) -> Result<(), Refusal> {
        let own = &mut self.fundraiser;
        match *event {
            FundraiserEvent::Occasion(ref occasion) => {
                own.occasion =
                    Some(Occasion::clone(occasion)).filter(|it| *it != Occasion::default());
                own.occasion_changes += 1;
            }
            FundraiserEvent::Picture(ref picture) => {
                own.picture.clone_from(picture);
                own.picture_changes += u32::from(picture.is_some());
            }
            FundraiserEvent::Paid { guest, payment, door } => {
                self.guests.get_mut(guest)?.ticket = Some(Ticket::AtTheDoor(payment, door));
            }
            FundraiserEvent::PaidAhead { guest, tickets } => {
                let guest = self.guests.get_mut(guest)?;
                (guest.ticket, guest.bought) = (Some(Ticket::Ahead(tickets)), tickets);
            }
            FundraiserEvent::NewVolunteerLinks => own.link_changes += 1,
            FundraiserEvent::SignsPrinted(tables) => own.signs_printed = Some(tables),
            FundraiserEvent::Entered { kind, cents, ref note } => {
                own.ledger.enter(kind, cents, note.clone())
            }
            FundraiserEvent::Reversed(entry) => {
                own.ledger.reverse(entry, |kind| kind).ok_or(Refusal::Misfit)?
            }
            FundraiserEvent::Drawn(ref draw) => {
                own.on_show = Some(own.draws.len());
                own.draws.push(DrawResult {
                    draw: Draw::clone(draw),
                    at: self.clock.wall(),
                    passed: false,
                });
                self.changes = Changes::all();
            }
            FundraiserEvent::Passed(draw) => {
                own.draws.get_mut(draw).ok_or(Refusal::Misfit)?.passed = true
            }
            FundraiserEvent::Shown(draw) => own.on_show = draw,
        }
        Ok(())
    }

    pub(crate) fn payment(&self, ticket: Ticket) -> Payment {
        let set = self.fundraiser.occasion.as_ref().map(|it| it.ticket_price).filter(|&it| it > 0);
        let price = set.unwrap_or(self.night.rules().stake.0);
        match ticket {
            Ticket::Ahead(count) => {
                Payment { by: PaidBy::Ahead, cents: price.saturating_mul(count.into()) }
            }
            Ticket::AtTheDoor(payment, _) => payment,
        }
    }

    pub(crate) fn takings(&self, kind: Takings) -> i64 {
        let entries = self.fundraiser.ledger.entries().iter();
        entries.filter(|entry| entry.about == kind).map(|entry| entry.cents).sum()
    }

    pub(crate) fn jackpots_won(&self) -> u64 {
        let standing = self.fundraiser.draws.iter().filter(|it| !it.passed);
        standing.filter_map(|it| it.draw.jackpot).sum()
    }

    /// Half of the 50/50, less what has been won. What cannot be split stays with the cause.
    pub(crate) fn jackpot(&self) -> u64 {
        let unit = if self.night.rules().counts_cents() { 1 } else { 100 };
        let half = self.takings(Takings::FiftyFifty).max(0).cast_unsigned() / 2 / unit * unit;
        half.saturating_sub(self.jackpots_won())
    }
}
