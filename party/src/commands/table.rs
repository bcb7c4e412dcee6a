//! What a player does at her table.

use bunco_engine::{Command, Face, Seat, Table, WaitingCall};

use super::{Submitted, not_allowed, too_late};
use crate::event::Event;
use crate::protocol::{GuestId, Phase, Problem};
use crate::{Party, Role};

impl Party {
    pub(super) fn roll(
        &mut self,
        guest: GuestId,
        round: usize,
        turn: u32,
    ) -> Result<Submitted, Problem> {
        self.expect(Phase::Playing, round)?;
        let not_hers = || Problem::new("not_your_turn", "It is not your turn.");
        let (table, _) = self.seat_of(guest).ok_or_else(not_hers)?;
        if self.turn_at(table) != Some(turn) {
            return Err(too_late());
        }
        let (_, roller) = self.roller(table).filter(|&(id, _)| id == guest).ok_or_else(not_hers)?;
        let was_away = roller.away;
        let allowed =
            self.felts.get(table.index()).map_or(0, |felt| felt.rolled_at) + self.roll_spacing();
        match self.clock.on_wall(allowed) {
            None => return Err(Problem::new("paused", "The game is paused.")),
            Some(at) if at > self.clock.wall() => return Ok(Submitted::NotBefore(at)),
            Some(_) => {}
        }
        if was_away {
            self.emit(Event::Away { guest, on: false })?;
        }
        self.roll_at(table)?;
        Ok(Submitted::Done)
    }

    pub(super) fn call(&mut self, guest: GuestId, round: usize) -> Result<(), Problem> {
        self.expect(Phase::Playing, round)?;
        let call = self.waiting_call(guest).ok_or_else(too_late)?;
        self.play(Command::Call { roll: call.roll })
    }

    pub(super) fn ready(&mut self, id: GuestId, round: usize) -> Result<(), Problem> {
        self.expect(Phase::Between, round)?;
        let guest = self.listed(id)?;
        if guest.ready {
            return Ok(());
        }
        if guest.away {
            self.emit(Event::Away { guest: id, on: false })?;
        }
        self.emit(Event::Ready(id))
    }

    pub(super) fn pick_target(
        &mut self,
        role: Role,
        round: usize,
        target: u8,
    ) -> Result<(), Problem> {
        self.expect(Phase::Picking, round)?;
        if !self.can_pick(role) {
            return Err(not_allowed("The head table picks the number."));
        }
        let face = Face::new(target)
            .ok_or_else(|| Problem::new("bad_message", "Pick a number from 1 to 6."))?;
        self.start_round(Some(face))
    }

    pub(super) fn hurry(&mut self, guest: GuestId, round: usize, turn: u32) -> Result<(), Problem> {
        if !self.is_solo() {
            return Err(not_allowed("Everyone at a party goes at the same pace."));
        }
        self.expect(Phase::Playing, round)?;
        let (table, _) = self.seat_of(guest).ok_or_else(too_late)?;
        // The computer may have rolled since she tapped, which is no reason to ignore her.
        let is_current = self.turn_at(table).is_some_and(|now| turn <= now);
        let is_hers = self.roller(table).is_some_and(|(roller, _)| roller == guest);
        if is_current && !is_hers && !self.hurried { self.emit(Event::Hurried) } else { Ok(()) }
    }

    pub(crate) fn can_pick(&self, role: Role) -> bool {
        // Against the computer she is the host, but a head table of computers picks for itself.
        let hosts = (role.host.is_some() && !self.is_solo()) || role.keeps == Some(Table::HEAD);
        self.phase() == Phase::Picking
            && (hosts || self.pickers().any(|(id, _)| Some(id) == role.guest))
    }

    pub(crate) fn waiting_call(&self, guest: GuestId) -> Option<WaitingCall> {
        let player = self.guests.get(guest)?.player?;
        self.night.in_play()?.waiting_calls().iter().find(|call| call.player == player).copied()
    }

    /// Where she sits in the round in play, or sat in the one just finished.
    pub(crate) fn seat_of(&self, guest: GuestId) -> Option<(Table, Seat)> {
        let player = self.guests.get(guest)?.player?;
        match self.night.round() {
            Some(round) => round.seating().seat_of(player),
            None => self.sheets_on_show().find_map(|(id, sheet)| {
                Some((
                    id.table,
                    Seat::new(sheet.seats().iter().position(|&other| other == player)?),
                ))
            }),
        }
    }

    pub(crate) fn turn_at(&self, table: Table) -> Option<u32> {
        Some(self.night.in_play()?.table(table)?.rolls())
    }
}
