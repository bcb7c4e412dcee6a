//! What a player does at her table.

use bunco_engine::{Command, Entropy, Face, Refusal, Table, WaitingCall};

use super::{Submitted, not_allowed, too_late};
use crate::log::Event;
use crate::protocol::{GuestId, Phase, Problem};
use crate::state::{Credentials, Party, Role, Rolled};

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
        let (guest, was_away) = self.roller_with(guest, table).ok_or_else(not_hers)?;
        let rolled = self.rolled_dice()?;
        let allowed = rolled.recent(table).map_or(0, |it| it.rolled_at) + self.roll_spacing(rolled);
        match self.clock().on_wall(allowed) {
            None => return Err(Problem::new("paused", "The game is paused.")),
            Some(at) if at > self.clock().wall() => return Ok(Submitted::NotBefore(at)),
            Some(_) => {}
        }
        if was_away {
            self.emit(Event::Away { guest, on: false })?;
        }
        self.roll_at(table)?;
        Ok(Submitted::Done)
    }

    /// Whose throw it is and whether she is away, if `guest`'s device may make it.
    fn roller_with(&self, guest: GuestId, table: Table) -> Option<(GuestId, bool)> {
        let (id, roller) = self.roller(table)?;
        (id == guest || self.sharing_with(guest).contains(&id)).then_some((id, roller.away))
    }

    pub(super) fn set_auto_roll(&mut self, guest: GuestId, on: bool) -> Result<(), Problem> {
        let mut guests = self.sharing_with(guest).into_iter();
        guests.try_for_each(|guest| self.emit(Event::AutoRoll { guest, on }))
    }

    pub(super) fn call(&mut self, guest: GuestId, round: usize) -> Result<(), Problem> {
        self.expect(Phase::Playing, round)?;
        let call = self.waiting_call(guest).ok_or_else(too_late)?;
        self.decide(Command::Call { roll: call.roll })
    }

    pub(super) fn ready(&mut self, id: GuestId, round: usize) -> Result<(), Problem> {
        self.expect(Phase::Between, round)?;
        for id in self.sharing_with(id) {
            let guest = self.listed(id)?;
            if guest.ready {
                continue;
            }
            if guest.away {
                self.emit(Event::Away { guest: id, on: false })?;
            }
            self.emit(Event::Ready(id))?;
        }
        Ok(())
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
        if !self.is_own_game() {
            return Err(not_allowed("Everyone at a party goes at the same pace."));
        }
        self.expect(Phase::Playing, round)?;
        let (table, _) = self.seat_of(guest).ok_or_else(too_late)?;
        // The computer may have rolled since she tapped, which is no reason to ignore her.
        let is_current = self.turn_at(table).is_some_and(|now| turn <= now);
        let is_hers = self.roller_with(guest, table).is_some();
        if is_current && !is_hers && !self.rolled_dice()?.is_hurried() {
            self.emit(Event::Hurried)
        } else {
            Ok(())
        }
    }

    pub(super) fn stir(
        &mut self,
        who: &Credentials,
        role: Role,
        entropy: &str,
    ) -> Result<(), Problem> {
        if role.is_watcher() {
            return Err(not_allowed("Join the party first."));
        }
        let bytes = hex::FromHex::from_hex(entropy);
        let entropy =
            Entropy(bytes.map_err(|_| Problem::new("bad_message", "Entropy is 32 hex digits."))?);
        if !self.can_stir(who, role) {
            return Err(too_late());
        }
        self.emit(Event::Stirred { by: who.device, entropy })
    }

    pub(crate) fn can_stir(&self, who: &Credentials, role: Role) -> bool {
        !role.is_watcher() && self.play().rolled().is_some_and(|it| it.dice().can_stir(who.device))
    }

    pub(super) fn rolled_dice(&self) -> Result<&Rolled, Refusal> {
        self.play().rolled().ok_or(Refusal::OtherDice)
    }

    pub(crate) fn can_pick(&self, role: Role) -> bool {
        // Against the computer she is the host, but a head table of computers picks for itself.
        let hosts = (role.host.is_some() && !self.is_own_game()) || role.keeps == Some(Table::HEAD);
        self.phase() == Phase::Picking
            && (hosts || self.pickers().any(|(id, _)| Some(id) == role.guest))
    }

    pub(crate) fn waiting_call(&self, guest: GuestId) -> Option<WaitingCall> {
        let is_hers = |call: &&WaitingCall| {
            let caller = self.guests().playing(call.player);
            caller.is_some_and(|(id, _)| self.sharing_with(guest).contains(&id))
        };
        self.night().in_play()?.waiting_calls().iter().find(is_hers).copied()
    }

    pub(super) fn turn_at(&self, table: Table) -> Option<u32> {
        Some(self.night().in_play()?.table(table)?.rolls())
    }
}
