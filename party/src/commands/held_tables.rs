//! First tables that are held for guests, so that what is told or printed stays true; and pins.

use std::cmp::Reverse;
use std::collections::HashSet;

use bunco_engine::night::Phase as NightPhase;
use bunco_engine::{Player, Table};

use super::{Place, not_allowed};
use crate::limits;
use crate::log::Event;
use crate::protocol::{GuestId, Phase, Problem, SeatGroup};
use crate::state::{Guest, Party};

/// How many seats each table has left.
struct Room {
    free: Vec<usize>,
    size: usize,
}

impl Room {
    fn at(&mut self, table: usize) -> &mut usize {
        self.free.resize(self.free.len().max(table + 1), self.size);
        &mut self.free[table]
    }
}

impl Party {
    /// With as many tables as the whole list needs, and without the seats of those `leaving`.
    fn room_left(&self, leaving: &HashSet<GuestId>) -> Room {
        let size = self.night().rules().table_size;
        let mut room =
            Room { free: vec![size; self.guests().listed().count().div_ceil(size)], size };
        for (_, guest) in self.guests().listed().filter(|(id, _)| !leaving.contains(id)) {
            if let Some(table) = guest.held {
                *room.at(table.index()) = room.at(table.index()).saturating_sub(1);
            }
        }
        room
    }

    fn check_not_started(&self) -> Result<(), Problem> {
        if self.phase() == Phase::Lobby {
            return Ok(());
        }
        Err(Problem::new(
            "started",
            "The first seats have been assigned. Move people one at a time.",
        ))
    }

    fn place(&mut self, places: Vec<(GuestId, Option<Table>)>) -> Result<(), Problem> {
        if places.is_empty() {
            return Ok(());
        }
        self.journal().spent().check_seating()?;
        self.emit(Event::Placed(places))
    }

    /// Nobody else's table changes. Of several groups, those that do not fit are left as they were.
    pub(super) fn seat_groups(&mut self, mut groups: Vec<SeatGroup>) -> Result<(), Problem> {
        self.check_not_started()?;
        let mut seen = HashSet::new();
        for group in &mut groups {
            group.guests.iter().try_for_each(|&guest| self.listed(guest).map(drop))?;
            group.guests.retain(|&guest| seen.insert(guest));
            if group.table.is_some_and(|table| table >= limits::TABLES) {
                return Err(not_allowed(&format!("Tables go up to {}.", limits::TABLES)));
            }
        }
        let is_alone = groups.len() == 1;
        let mut room = self.room_left(&if is_alone { seen } else { HashSet::new() });
        if !is_alone {
            groups.iter_mut().for_each(|it| {
                it.guests.retain(|&id| self.listed(id).is_ok_and(|it| it.held.is_none()))
            });
        }
        let size = room.size;
        let mut parts: Vec<_> = (groups.iter())
            .flat_map(|it| {
                (0..)
                    .zip(it.guests.chunks(size))
                    .map(|(n, part)| (it.table.filter(|_| n == 0), part))
            })
            .collect();
        parts.sort_by_key(|&(table, part)| (table.is_none(), Reverse(part.len())));
        let mut places = Vec::new();
        for (table, part) in parts {
            let fits = (0..room.free.len()).filter(|&table| room.free[table] >= part.len());
            let tightest = fits.min_by_key(|&table| room.free[table]);
            match table.or(tightest).filter(|&table| *room.at(table) >= part.len()) {
                Some(table) => {
                    *room.at(table) -= part.len();
                    places.extend(part.iter().map(|&guest| (guest, Some(Table::new(table)))));
                }
                None if is_alone => {
                    let at = table.map_or("No table has".into(), |it| {
                        format!("Table {} does not have", it + 1)
                    });
                    return Err(Problem::new(
                        "table_full",
                        format!("{at} room for them. Have people change places instead."),
                    ));
                }
                None => {}
            }
        }
        self.place(places)
    }

    /// Those who are here keep the tables that the lobby showed.
    pub(super) fn hold_seats(&mut self) -> Result<(), Problem> {
        self.check_not_started()?;
        if !self.guests().holds_tables() {
            let tables = (0..).map(Table::new).zip(self.first_tables());
            let seats =
                tables.flat_map(|(table, seats)| seats.into_iter().map(move |seat| (seat, table)));
            let shown = |(seat, table)| match seat {
                Place::Guest(guest) => Some((guest, Some(table))),
                Place::Computer | Place::Ghost => None,
            };
            self.place(seats.filter_map(shown).collect())?;
        }
        self.hold_tables_for(self.guests().in_order().map(|(id, _)| id).collect())
    }

    pub(super) fn release_seats(&mut self) -> Result<(), Problem> {
        self.check_not_started()?;
        let held = self.guests().listed().filter(|(_, guest)| guest.held.is_some());
        self.place(held.map(|(id, _)| (id, None)).collect())
    }

    /// Gives each who has no table the first free seat.
    pub(super) fn hold_tables_for(&mut self, mut guests: Vec<GuestId>) -> Result<(), Problem> {
        guests.retain(|&id| self.listed(id).is_ok_and(|guest| guest.held.is_none()));
        guests.dedup();
        if guests.is_empty() {
            return Ok(());
        }
        let Room { free, size } = self.room_left(&HashSet::new());
        let tables = (0..).map(Table::new).zip(free.into_iter().chain(std::iter::repeat(size)));
        let seats = tables.flat_map(|(table, free)| std::iter::repeat_n(Some(table), free));
        self.place(guests.into_iter().zip(seats).collect())
    }

    /// While any tables are held, everyone who is here has one.
    pub(super) fn hold_tables_for_arrivals(&mut self) -> Result<(), Problem> {
        if self.guests().holds_tables() {
            self.hold_tables_for(self.guests().line_up())
        } else {
            Ok(())
        }
    }

    pub(super) fn seat_at_held_tables(&mut self) -> Result<(), Problem> {
        let mut tables: Vec<Vec<Player>> = Vec::new();
        for (_, guest) in self.guests().in_order() {
            if let Some((player, table)) = guest.player.zip(guest.held) {
                tables.resize(tables.len().max(table.index() + 1), Vec::new());
                tables[table.index()].push(player);
            }
        }
        let mut events = Vec::new();
        self.night().decide_first_tables(&tables, &mut events)?;
        events.into_iter().try_for_each(|event| self.emit(event))
    }

    /// Where each pinned guest was last seated, or is expected.
    pub(super) fn pins(&self) -> Vec<(Player, Table)> {
        let pin = |guest: &Guest| {
            let player = guest.player?;
            // After a correction drops the next seats, these are the last round's again.
            let seat = self.night().seating().and_then(|it| it.seat_of(player));
            Some((player, seat.map(|it| it.0).or(guest.held)?))
        };
        self.guests().listed().filter(|(_, it)| it.pinned).filter_map(|(_, it)| pin(it)).collect()
    }

    pub(super) fn keep_pins(&mut self, pins: &[(Player, Table)]) -> Result<(), Problem> {
        let mut events = Vec::new();
        if !pins.is_empty() {
            self.night().decide_pins(pins, &mut events);
        }
        events.into_iter().try_for_each(|event| self.emit(event))
    }

    /// Between rounds, she has not moved yet.
    fn table_now(&self, guest: &Guest) -> Option<Table> {
        let Some(player) = guest.player else { return guest.held };
        let last =
            self.night().results().last().filter(|_| self.night().phase() != NightPhase::Playing);
        let sat =
            last.and_then(|round| round.tables.iter().position(|it| it.seats.contains(&player)));
        sat.map(Table::new).or_else(|| Some(self.night().seating()?.seat_of(player)?.0))
    }

    pub(super) fn pin(&mut self, id: GuestId, on: bool) -> Result<(), Problem> {
        if on && self.phase() == Phase::Lobby && self.listed(id)?.held.is_none() {
            self.hold_seats()?;
        }
        let guest = self.listed(id)?;
        let (player, table) = (guest.player, self.table_now(guest).filter(|_| on));
        let others = self.guests().listed().filter(|&(other, it)| other != id && it.pinned);
        let rival = { others }.find(|(_, it)| table.is_some() && self.table_now(it) == table);
        if let Some((_, other)) = rival {
            return Err(not_allowed(&format!(
                "{} stays at that table already, and only one can.",
                other.name
            )));
        }
        let mut pins = self.pins();
        pins.retain(|&(other, _)| Some(other) != player);
        pins.extend(player.zip(table));
        self.emit(Event::Pinned { guest: id, on })?;
        if self.is_practising() || self.is_picking() { Ok(()) } else { self.keep_pins(&pins) }
    }
}
