//! From a guest list to the first round's tables.

use bunco_engine::rules::ShortTables;
use bunco_engine::{Command, Refusal, seats_in_order};

use crate::limits;
use crate::log::{Event, Listing};
use crate::protocol::{Fill, GuestId, PartyKind, Phase, Problem};
use crate::state::Party;

/// A seat of the first round, before the night knows of it.
#[derive(Clone, Copy)]
pub enum Place {
    Guest(GuestId),
    Computer,
    Ghost,
}

impl Party {
    pub(super) fn list(&mut self, name: String, computer: bool) -> Result<GuestId, Problem> {
        self.list_as(Listing { name, computer, number: None })
    }

    /// Adds a name to the guest list. In the lobby it takes a place at random, until
    /// the host starts placing people.
    pub(super) fn list_as(&mut self, listing: Listing) -> Result<GuestId, Problem> {
        let guest = self.guests().next_id();
        self.check_list(1)?;
        let person = (!listing.computer).then(|| listing.name.clone());
        self.emit(Event::Listed(listing))?;
        if let Some(name) = person {
            self.rename_computers_called(&name)?;
        }
        if self.phase() == Phase::Lobby && !self.guests().is_arranged() && self.has_guests() {
            let other = GuestId(
                self.header().pick(&format!("place {}", guest.0), usize::from(guest.0) + 1) as u16,
            );
            self.emit(Event::Reordered { a: guest, b: other, by_host: false })?;
        }
        Ok(guest)
    }

    pub(super) fn check_list(&self, more: usize) -> Result<(), Problem> {
        if usize::from(self.guests().next_id().0) + more > limits::GUESTS {
            return Err(Problem::new(
                "room_full",
                format!("A guest list holds up to {} names.", limits::GUESTS),
            ));
        }
        Ok(())
    }

    pub(crate) fn fill(&self) -> Fill {
        match self.night().rules().short_tables {
            ShortTables::Individual => Fill::SmallTables,
            ShortTables::Ghosts if self.setup().computers_fill => Fill::Computers,
            ShortTables::Ghosts => Fill::Ghosts,
        }
    }

    /// Whether the head count leaves seats to fill.
    pub(crate) fn is_short(&self) -> bool {
        let count = self.guests().line_up().len();
        count == 1 || self.night().rules().leaves_a_short_table(count)
    }

    /// The tables that starting now would give; none if there are too few players.
    pub(crate) fn first_tables(&self) -> Vec<Vec<Place>> {
        let line_up = self.guests().line_up();
        let filler = if self.fill() == Fill::Computers { Place::Computer } else { Place::Ghost };
        let tables = self.seats_for(line_up.len());
        let place = |seat: Option<usize>| seat.map_or(filler, |index| Place::Guest(line_up[index]));
        tables.into_iter().map(|seats| seats.into_iter().map(place).collect()).collect()
    }

    /// As `seats_in_order`, except that one person is enough when computers fill the table.
    fn seats_for(&self, people: usize) -> Vec<Vec<Option<usize>>> {
        let rules = self.night().rules();
        if people == 1 && self.fill() == Fill::Computers {
            return vec![
                (0..rules.table_size.min(4)).map(|seat| (seat == 0).then_some(0)).collect(),
            ];
        }
        seats_in_order(rules, people)
    }

    /// Computers give up their seats to latecomers, and take those of people who leave.
    pub(super) fn refill(&mut self) -> Result<(), Problem> {
        if self.fill() != Fill::Computers {
            return Ok(());
        }
        let seats = self.seats_for(self.guests().people_here().count()).concat();
        let wanted = seats.iter().filter(|seat| seat.is_none()).count();
        let computers = self.guests().listed().filter(|(_, guest)| guest.computer);
        let computers: Vec<_> = computers.map(|(id, guest)| (id, guest.here)).collect();
        for (index, &(guest, here)) in computers.iter().enumerate() {
            if here != (index < wanted) {
                self.emit(Event::Here { guest, here: !here })?;
            }
        }
        (computers.len()..wanted).try_for_each(|_| self.add_computer(None).map(drop))
    }

    pub(super) fn start(&mut self) -> Result<(), Problem> {
        let places = self.first_tables().concat();
        if places.is_empty() {
            return Err(Refusal::TooFewPlayers.into());
        }
        self.check_size(self.night().rules())?;
        let mut players = Vec::new();
        for place in places {
            match place {
                Place::Guest(guest) => players.push(guest),
                Place::Computer => players.push(self.add_computer(None)?),
                Place::Ghost => {}
            }
        }
        players.into_iter().try_for_each(|guest| self.enter(guest))?;
        if self.guests().holds_tables() {
            self.seat_at_held_tables()?;
        } else {
            self.decide(Command::Seat { draw: None })?;
        }
        // With real dice, people need time to find their seats.
        if self.setup().kind == PartyKind::RealDice { Ok(()) } else { self.move_on() }
    }
}
