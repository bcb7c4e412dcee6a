//! Checks each command against its sender's role, and hands it on.

mod door;
mod host;
mod table;

use super::event::Event;
use super::{Credentials, Party, Role};
use crate::protocol::{Action, GuestId, HostRole, Phase, Problem};
use crate::time::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Submitted {
    /// Applied, now or before.
    Done,
    /// A roll that came too soon. Submit it again at this time.
    NotBefore(Millis),
}

impl Party {
    /// Applies a command once, however often it is sent. A refusal changes nothing.
    pub fn submit(
        &mut self,
        who: &Credentials,
        id: &str,
        action: Action,
        now: Millis,
    ) -> Result<Submitted, Problem> {
        self.clock.set(now);
        let (role, hashed) = (self.role(who), who.device.command(id));
        let last_roll = role.guest.and_then(|guest| self.guests.get(guest)?.last_roll);
        if self.applied.contains(&hashed) || last_roll == Some(hashed) {
            return Ok(Submitted::Done);
        }
        if self.revoked(who).is_some() {
            return Err(not_allowed("This phone or computer no longer has a seat."));
        }
        let command = Some((role.actor(), hashed));
        if let Action::Roll { round, turn } = action {
            let guest = player(role)?;
            return self.transact(command, |party| party.roll(guest, round, turn));
        }
        self.spent.check_command(role)?;
        self.transact(command, |party| party.act(who, role, id, action))?;
        Ok(Submitted::Done)
    }

    fn act(
        &mut self,
        who: &Credentials,
        role: Role,
        id: &str,
        action: Action,
    ) -> Result<(), Problem> {
        match action {
            Action::Join { name, another } => self.join(who, role, &name, another == Some(true)),
            Action::Claim { guest } => self.claim(who, role, guest),
            Action::Leave => self.set_here(player(role)?, false),
            Action::Rename { guest, name } if role.guest == Some(guest) => {
                self.rename(guest, &name)
            }

            Action::Stir { entropy } => self.stir(who, role, &entropy),
            Action::Call { round } => self.call(player(role)?, round),
            Action::Ready { round } => self.ready(player(role)?, round),
            Action::Pick { round, target } => self.pick_target(role, round, target),
            Action::Hurry { round, turn } => self.hurry(player(role)?, round, turn),
            Action::AutoRoll { on } => self.emit(Event::AutoRoll { guest: player(role)?, on }),

            Action::Score { round, table, change } => {
                self.score(who, role, id, (round, table), change)
            }
            Action::RingBell { round } if self.has_real_dice() => self.ring_by_hand(role, round),
            Action::UndoBell { round } => self.undo_bell(role, round),

            Action::SetCohost { .. } if role.host == Some(HostRole::Cohost) => {
                Err(not_allowed("Only the host can name a co-host."))
            }
            action => match role.host.and(role.author(who)) {
                None => Err(not_allowed("Only the host can do that.")),
                Some(host) if self.has_real_dice() => self.act_at_desk(host, action),
                Some(_) => self.act_as_host(action),
            },
        }
    }

    /// Refuses a tap that was meant for a moment now past.
    pub(super) fn expect(&self, phase: Phase, round: usize) -> Result<(), Problem> {
        if self.phase() == phase && self.round() == round { Ok(()) } else { Err(too_late()) }
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Prizes | Phase::Finished)
    }
}

fn player(role: Role) -> Result<GuestId, Problem> {
    role.guest.ok_or_else(|| not_allowed("Join the party first."))
}

pub(super) fn not_allowed(message: &str) -> Problem {
    Problem::new("not_allowed", message)
}

pub(super) fn too_late() -> Problem {
    Problem::new("too_late", "The game has already moved on.")
}

pub(super) fn no_guest_list() -> Problem {
    not_allowed("This game has no guest list.")
}
