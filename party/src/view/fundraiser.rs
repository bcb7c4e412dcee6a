//! The parts about the door, the draws and the accounts.

use bunco_engine::Table;
use bunco_engine::text::count;

use crate::commands::SUSPENSE;
use crate::csv_file::{self, as_text};
use crate::log::Drawn;
use crate::protocol::{
    Accounts, AccountsEntry, AccountsLine, DoorGuest, DrawFrom, DrawView, GuestId, PaidBy, Payment,
    Phase, Takings,
};
use crate::state::{DrawResult, Guest, Party};

const TICKETS: [(PaidBy, &str); 5] = [
    (PaidBy::Cash, "Tickets by cash"),
    (PaidBy::Check, "Tickets by check"),
    (PaidBy::Card, "Tickets by card"),
    (PaidBy::Ahead, "Tickets marked paid"),
    (PaidBy::Nothing, "No charge"),
];

/// Its name, and whether it comes in or goes out.
fn about(kind: Takings) -> (&'static str, i64) {
    match kind {
        Takings::Donation => ("Donations", 1),
        Takings::FiftyFifty => ("50/50 sales", 1),
        Takings::Expense => ("Expenses", -1),
    }
}

/// Programs know the CSV's rows by the names that they were released with.
fn csv_label(kind: Takings) -> &'static str {
    if matches!(kind, Takings::FiftyFifty) { "50/50 takings" } else { about(kind).0 }
}

fn signed(cents: u64) -> i64 {
    cents.try_into().unwrap_or(i64::MAX)
}

impl Party {
    pub(super) fn door(&self) -> Vec<DoorGuest> {
        let is_known = !self.is_cards_only() || self.night().results().is_empty();
        let seating = self.night().seating().filter(|_| is_known);
        let row = |(guest, it): (GuestId, &Guest)| {
            let seated = || Some(seating?.seat_of(it.player?)?.0);
            let table = if self.phase() == Phase::Lobby { it.held } else { seated() };
            DoorGuest {
                guest,
                name: it.name.clone(),
                here: it.here,
                table: table.map(Table::index),
                payment: it.ticket.map(|ticket| self.payment(ticket)),
            }
        };
        self.guests().listed().filter(|(_, guest)| !guest.computer).map(row).collect()
    }

    pub(super) fn draw_view(&self, index: usize) -> Option<DrawView> {
        let DrawResult { draw, at, passed } = self.fundraiser().draws.get(index)?;
        let (winner, who) = match (draw.winner, &draw.from) {
            (Drawn::Guest(guest), _) => (self.name_of(guest).into(), Some(self.guest_who(guest))),
            (Drawn::Ticket(number), DrawFrom::Tickets { first, .. }) => {
                (format!("{number:0digits$}", digits = first.len().min(20)), None)
            }
            (Drawn::Ticket(number), DrawFrom::Names) => (number.to_string(), None),
        };
        let usual = if draw.jackpot.is_some() { "The 50/50" } else { "Door prize" };
        Some(DrawView {
            draw: index,
            title: if draw.title.is_empty() { usual.into() } else { draw.title.clone() },
            from: draw.from.clone(),
            winner,
            who,
            reveal_at: at + self.pace().of(SUSPENSE),
            jackpot: draw.jackpot,
            passed: *passed,
        })
    }

    /// Those who were removed too, since their money was received.
    fn payments(&self) -> impl Iterator<Item = (&Guest, Payment)> {
        self.guests().all().filter_map(|(_, guest)| Some((guest, self.payment(guest.ticket?))))
    }

    /// Until the prizes are given, they are counted as all that they could come to.
    fn payouts_due(&self) -> [AccountsLine; 2] {
        let (label, prizes) = match self.night().settlement().map(|it| it.pot) {
            Some(pot) => ("Prizes", pot.total - pot.kept - pot.unawarded),
            None => {
                let payers = self.guests().all().filter(|(_, guest)| self.is_in_pot(guest)).count();
                let purse = self.night().rules().purse(payers);
                ("Prizes to come", purse.total - purse.kept)
            }
        };
        [("50/50 winner’s half", self.jackpots_won() + self.jackpot()), (label, prizes.0)]
            .map(|(label, cents)| AccountsLine { label: label.into(), cents: -signed(cents) })
    }

    fn account_lines(&self) -> Vec<AccountsLine> {
        let tickets = TICKETS.map(|(by, label)| {
            let paid = self.payments().filter(|(_, payment)| payment.by == by);
            let (guests, cents) =
                paid.fold((0, 0), |sum, (_, it)| (sum.0 + 1, sum.1 + signed(it.cents)));
            AccountsLine { label: format!("{label}: {}", count(guests, "guest")), cents }
        });
        let takings = [Takings::Donation, Takings::FiftyFifty, Takings::Expense].map(|kind| {
            let (label, sign) = about(kind);
            AccountsLine { label: label.into(), cents: sign * self.takings(kind) }
        });
        let lines = tickets.into_iter().chain(takings).chain(self.payouts_due());
        lines.filter(|line| line.cents != 0).collect()
    }

    fn net(&self) -> i64 {
        self.account_lines().iter().map(|line| line.cents).sum()
    }

    pub(super) fn raised(&self) -> Option<u64> {
        self.fundraiser().occasion.as_ref().filter(|it| !it.cause.is_empty())?;
        u64::try_from(self.net()).ok().filter(|&cents| cents > 0)
    }

    fn entries(&self, label: fn(Takings) -> &'static str) -> impl Iterator<Item = AccountsEntry> {
        self.fundraiser().ledger.entries().iter().map(move |entry| {
            let (label, sign) = (label(entry.about), about(entry.about).1);
            AccountsEntry {
                label: format!("{label}{}", if entry.is_correction { ", corrected" } else { "" }),
                cents: sign * entry.cents,
                note: entry.note.clone(),
                can_reverse: entry.can_reverse,
            }
        })
    }

    pub(super) fn accounts(&self) -> Option<Accounts> {
        let own = self.fundraiser();
        let sells =
            own.occasion.as_ref().is_some_and(|it| it.ticket_price > 0 || !it.cause.is_empty());
        let has_door = self.payments().any(|(_, payment)| payment.by != PaidBy::Ahead);
        (sells || has_door || !own.ledger.entries().is_empty()).then(|| Accounts {
            lines: self.account_lines(),
            net: self.net(),
            unpaid: self.guests().people_here().filter(|guest| guest.ticket.is_none()).count(),
            entries: self.entries(|kind| about(kind).0).collect(),
        })
    }

    /// Every payment and entry, and the net that they add up to.
    pub fn accounts_csv(&self) -> Vec<u8> {
        let rules = self.night().rules();
        let row = |what: &str, note: &str, cents: i64| {
            vec![what.into(), as_text(note), csv_file::amount(cents, rules.counts_cents())]
        };
        let mut rows =
            vec![vec!["What".into(), "Who or why".into(), format!("Amount ({})", rules.currency)]];
        for (by, label) in TICKETS {
            let paid = self.payments().filter(|(_, payment)| payment.by == by);
            rows.extend(
                paid.map(|(guest, payment)| row(label, &guest.name, signed(payment.cents))),
            );
        }
        rows.extend(
            self.entries(csv_label).map(|entry| row(&entry.label, &entry.note, entry.cents)),
        );
        rows.extend(
            self.payouts_due()
                .iter()
                .filter(|it| it.cents != 0)
                .map(|it| row(&it.label, "", it.cents)),
        );
        rows.push(row("Net", "", self.net()));
        csv_file::write(&rows)
    }
}
