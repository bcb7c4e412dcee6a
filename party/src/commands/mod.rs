//! Deciding what happens: each command is checked against its sender's role, and timers fire.

mod claims;
mod computers;
mod door;
mod draws;
mod finals;
mod flow;
mod found;
mod fundraiser;
mod held_tables;
mod host;
mod lobby;
mod pace;
mod pot;
mod presence;
mod real_dice;
mod show;
mod size;
mod table;
mod timers;
mod winners;

pub use self::found::Plan;
pub use self::lobby::Place;
pub use self::pace::SUSPENSE;
pub use self::presence::Presence;
use crate::keys::CommandId;
use crate::log::{Actor, Author};
use crate::protocol::{Action, GuestId, HostRole, Phase, Problem};
use crate::state::{Credentials, Party, Play, Role};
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
        self.set_time(now);
        let (role, hashed) = (self.role(who), who.device.command(id));
        let last_roll = role.guest.and_then(|guest| self.guests().get(guest)?.last_roll);
        if self.journal().has_applied(hashed) || last_roll == Some(hashed) {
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
        self.journal().spent().check_command(role)?;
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
            Action::CheckIn { .. } | Action::Pay { .. } | Action::WalkIn { .. }
                if role.works_the_door() =>
            {
                self.act_at_door(who.device, role, action)
            }
            Action::Score { .. } if role.is_scorer() => {
                self.act_with_real_dice(who, role, id, action)
            }
            _ if role.actor() == Actor::Volunteer => {
                Err(not_allowed("A volunteer’s link cannot do that."))
            }

            Action::Join { name, another } => self.join(who, role, &name, another == Some(true)),
            Action::Claim { guest } => self.claim(who, role, guest),
            Action::WithdrawClaim => self.withdraw_claim(who),
            // Otherwise whoever got the seat could free it, and then remove her.
            Action::NotMe
                if role.guest.is_some()
                    && role.guest == self.hosts_seat()
                    && !self.is_owner(who) =>
            {
                Err(not_allowed("This is the host’s seat. Only her own link can give it up."))
            }
            Action::NotMe => self.give_seat_back(player(role)?),
            Action::StandIn => self.ask_to_stand_in(who, role),
            Action::AnswerRescue { claim, allow } => self.answer_rescue(role, claim, allow),
            Action::Leave => self.set_here(player(role)?, false),
            Action::Rename { guest, name } if role.guest == Some(guest) => {
                self.rename(guest, &name)
            }

            Action::Stir { entropy } => self.stir(who, role, &entropy),
            Action::Call { round } => self.call(player(role)?, round),
            Action::Ready { round } => self.ready(player(role)?, round),
            Action::Pick { round, target } => self.pick_target(role, round, target),
            Action::RollInFinal { table, turn } => self.roll_in_final(player(role)?, table, turn),
            Action::Hurry { round, turn } => self.hurry(player(role)?, round, turn),
            Action::AutoRoll { on } => self.set_auto_roll(player(role)?, on),

            Action::SetCohost { .. } if role.host == Some(HostRole::Cohost) => {
                Err(not_allowed("Only the host can name a co-host."))
            }
            Action::Remove { guest } if self.hosts_seat() == Some(guest) && !self.is_owner(who) => {
                Err(not_allowed("The host cannot be removed from her own party."))
            }
            action => match self.play() {
                Play::Rolled(_) => host(who, role).and_then(|_| self.act_as_host(action)),
                Play::RealDice(_) => self.act_with_real_dice(who, role, id, action),
            },
        }
    }

    /// Logs `work`, and whatever follows from it by itself, as one entry.
    fn transact<T>(
        &mut self,
        command: Option<(Actor, CommandId)>,
        work: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.write_entry(command, |party| {
            work(party).and_then(|value| party.advance().map(|()| value))
        })
    }

    /// Refuses a tap that was meant for a moment now past.
    fn expect(&self, phase: Phase, round: usize) -> Result<(), Problem> {
        if self.phase() == phase && self.round() == round { Ok(()) } else { Err(too_late()) }
    }

    fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Prizes | Phase::Finished)
    }
}

fn host(who: &Credentials, role: Role) -> Result<Author, Problem> {
    role.host.and(role.author(who)).ok_or_else(|| not_allowed("Only the host can do that."))
}

fn player(role: Role) -> Result<GuestId, Problem> {
    role.guest.ok_or_else(|| not_allowed("Join the party first."))
}

fn not_allowed(message: &str) -> Problem {
    Problem::new("not_allowed", message)
}

fn too_late() -> Problem {
    Problem::new("too_late", "The game has already moved on.")
}

fn no_guest_list() -> Problem {
    not_allowed("This game has no guest list.")
}
