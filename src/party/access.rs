//! Who someone is to a party, given the secrets they hold.

use super::Party;
use super::event::Actor;
use crate::keys::{Code, Key};
use crate::protocol::{Farewell, GuestId, Hello, HostRole, Problem};

#[derive(Clone, Debug)]
pub struct Credentials {
    pub(super) device: Key,
    host: Option<Key>,
    code: Option<Code>,
}

impl Credentials {
    pub fn of(hello: &Hello) -> Result<Self, Problem> {
        Ok(Self {
            device: key_of(&hello.token)?,
            host: hello.host_token.as_deref().and_then(Key::of),
            code: hello.code.as_deref().and_then(Code::parse),
        })
    }
}

pub fn key_of(token: &str) -> Result<Key, Problem> {
    Key::of(token)
        .ok_or_else(|| Problem::new("bad_token", "A token is 32 to 64 random letters and digits."))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Role {
    pub guest: Option<GuestId>,
    pub host: Option<HostRole>,
}

impl Role {
    pub fn is_watcher(self) -> bool {
        self.guest.is_none() && self.host.is_none()
    }

    pub(super) fn actor(self) -> Actor {
        match (self.guest, self.host) {
            (Some(guest), _) => Actor::Guest(guest),
            (None, Some(_)) => Actor::Host,
            (None, None) => Actor::Watcher,
        }
    }
}

impl Party {
    pub fn is_hosted_by(&self, key: Key) -> bool {
        key == self.host
    }

    pub fn role(&self, who: &Credentials) -> Role {
        let guest = self.guests.holding(who.device);
        let is_cohost = guest.and_then(|id| self.guests.get(id)).is_some_and(|guest| guest.cohost);
        let is_host = self.is_hosted_by(who.device) || who.host == Some(self.host);
        Role {
            guest,
            host: is_host.then_some(HostRole::Host).or(is_cohost.then_some(HostRole::Cohost)),
        }
    }

    /// Why this device may no longer be here. A host who loses her seat is still the host.
    pub fn revoked(&self, who: &Credentials) -> Option<Farewell> {
        self.guests.revoked.get(&who.device).copied().filter(|_| self.role(who).host.is_none())
    }

    pub fn admit(&self, who: &Credentials) -> Result<Role, Farewell> {
        let role = self.role(who);
        let has_code = who.code.is_some() && who.code == self.header.code;
        match self.revoked(who) {
            Some(reason) => Err(reason),
            None if has_code || !role.is_watcher() => Ok(role),
            None => Err(Farewell::NotFound),
        }
    }
}
