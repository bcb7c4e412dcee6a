//! Play waits while nobody is there.
//!
//! A party's home is whatever runs it: a server, or a worker in a browser. The home says who is
//! connected and what time it is, and the party decides the rest.

use super::pace;
use crate::log::Event;
use crate::protocol::Phase;
use crate::state::{Credentials, Party, Play, Role};
use crate::time::Millis;

/// Whether a home has anyone connected whom the party [plays for](Party::plays_for).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Somebody,
    Nobody {
        /// When it last knew of somebody, in any home. 0 if it never has.
        since: Millis,
        /// Until then another home may have somebody. 0 if there is no other.
        certain_at: Millis,
    },
}

impl Party {
    /// The call that a home makes when it opens the party, or returns to it after a time when it
    /// could not run it: a restart, an outage, a closed or frozen tab.
    ///
    /// None of that time counts, however many deadlines fell in it, so play goes on from the same
    /// roll. A pause for an empty room ends if somebody is there, and a host's own pause stays.
    ///
    /// Call it before the next [`tick`](Self::tick) or [`submit`](Self::submit), and store
    /// [`take_unsaved`](Self::take_unsaved) as usual. A home that runs only while its player is
    /// there passes [`Presence::Somebody`], and needs no other call about presence.
    pub fn wake(&mut self, presence: Presence, wall: Millis) {
        let slept = wall.saturating_sub(self.clock().wall());
        self.set_time(wall);
        // With real dice people went on rolling, so the round's timer went on too.
        if slept > 0 && self.play().rolled().is_some() && self.next_due().is_some() {
            self.log_alone(Event::Slept(slept));
        }
        self.attend(presence, wall);
    }

    /// Pauses a party that has been empty for long enough, or goes on once somebody is back. A home
    /// that runs while people come and go calls it before each `tick` or `submit`.
    pub fn attend(&mut self, presence: Presence, wall: Millis) {
        self.set_time(wall);
        if self.attend_due(presence).is_some_and(|due| due <= wall) {
            self.log_alone(Event::Deserted(presence != Presence::Somebody));
        }
    }

    /// When `attend` next has work, on the wall clock, if `presence` stays as it is.
    pub fn attend_due(&self, presence: Presence) -> Option<Millis> {
        let clock = self.clock();
        match presence {
            Presence::Somebody => clock.is_deserted().then_some(0),
            Presence::Nobody { .. } if clock.is_paused() || !self.plays_by_itself() => None,
            Presence::Nobody { since, certain_at } => {
                let empty_since = since.max(clock.attended_at());
                Some(certain_at.max(empty_since + self.pace().of(pace::EMPTY_ROOM)))
            }
        }
    }

    /// Whether this connection is somebody: a host or a player, and not on a big screen.
    pub fn plays_for(&self, who: &Credentials, role: Role) -> bool {
        let guest = role.guest.and_then(|id| self.guests().get(id));
        !who.is_screen && (role.host.is_some() || guest.is_some_and(|guest| guest.here))
    }

    fn plays_by_itself(&self) -> bool {
        match self.play() {
            Play::Rolled(_) => !matches!(self.phase(), Phase::Lobby | Phase::Finished),
            // The room is full of people whose phones are asleep.
            Play::RealDice(_) => false,
        }
    }

    /// For an event that only moves the clock, and so is never refused.
    fn log_alone(&mut self, event: Event) {
        drop(self.transact(None, |party| party.emit(event)));
    }
}
