//! Who someone is to a party, given the secrets they hold.

use bunco_engine::Table;

use super::Party;
use crate::keys::{Code, Key};
use crate::log::{Actor, Author};
use crate::protocol::{Farewell, GuestId, Hello, HostRole, Job, PartyKind, Problem};

#[derive(Clone, Debug)]
pub struct Credentials {
    pub(crate) device: Key,
    host: Option<Key>,
    table_token: Option<String>,
    volunteer_token: Option<String>,
    code: Option<Code>,
    pub(crate) is_screen: bool,
}

impl Credentials {
    pub fn of(hello: &Hello) -> Result<Self, Problem> {
        Ok(Self {
            device: key_of(&hello.token)?,
            host: hello.host_token.as_deref().and_then(Key::of),
            table_token: hello.table_token.clone().filter(|token| Key::of(token).is_some()),
            volunteer_token: hello.volunteer_token.clone().filter(|token| Key::of(token).is_some()),
            code: hello.code.as_deref().and_then(Code::parse),
            is_screen: hello.screen == Some(true),
        })
    }
}

pub fn key_of(token: &str) -> Result<Key, Problem> {
    Key::of(token)
        .ok_or_else(|| Problem::new("bad_token", "A token is 32 to 64 random letters and digits."))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Role {
    pub guest: Option<GuestId>,
    pub host: Option<HostRole>,
    /// The table whose score this device keeps.
    pub keeps: Option<Table>,
    pub helps: Option<Job>,
}

impl Role {
    pub fn is_watcher(self) -> bool {
        self == Self::default()
    }

    pub(crate) fn works_the_door(self) -> bool {
        self.host.is_some() || self.helps == Some(Job::Door)
    }

    /// Whether she enters results for a run of tables.
    pub(crate) fn is_scorer(self) -> bool {
        matches!(self.helps, Some(Job::Scores { .. }))
    }

    pub(crate) fn may_score(self, table: Table) -> bool {
        let is_in_run = matches!(self.helps, Some(Job::Scores { first, last })
            if (first..=last).contains(&table.index()));
        self.host.is_some() || self.keeps == Some(table) || is_in_run
    }

    /// None for someone who may write on no sheet.
    pub(crate) fn author(self, who: &Credentials) -> Option<Author> {
        match (self.host, self.guest) {
            (Some(HostRole::Host), _) => Some(Author::Host),
            (None, _) if self.keeps.is_none() && !self.is_scorer() => None,
            (_, Some(guest)) => Some(Author::Guest(guest)),
            (_, None) => Some(Author::Phone(who.device)),
        }
    }

    pub(crate) fn actor(self) -> Actor {
        match (self.guest, self.host) {
            (Some(guest), _) => Actor::Guest(guest),
            (None, Some(_)) => Actor::Host,
            (None, None) if self.helps.is_some() => Actor::Volunteer,
            (None, None) => self.keeps.map_or(Actor::Watcher, Actor::Keeper),
        }
    }
}

impl Party {
    /// By the token it was made with, which alone can delete it.
    pub fn is_owned_by(&self, key: Key) -> bool {
        key == self.setup.host
    }

    /// By its owner, or by the device that her seat has moved to.
    pub fn is_hosted_by(&self, key: Key) -> bool {
        let has_seat = |seat| self.guests.holding(key) == Some(seat);
        self.is_owned_by(key) || self.guests.hosts_seat().is_some_and(has_seat)
    }

    /// By the host or a co-host.
    pub fn is_run_by(&self, key: Key) -> bool {
        let guest = self.guests.holding(key).and_then(|id| self.guests.get(id));
        self.is_hosted_by(key) || guest.is_some_and(|guest| guest.cohost)
    }

    /// By those, or by the door's volunteers.
    pub fn is_worked_by(&self, key: Key) -> bool {
        self.is_run_by(key)
            || self.volunteer_token(Job::Door).and_then(|it| Key::of(&it)) == Some(key)
    }

    /// Whether a new party may be made from this one's rules and guest list.
    pub fn can_be_repeated_by(&self, key: Key) -> bool {
        self.is_hosted_by(key) || Key::of(&self.next_host_token()) == Some(key)
    }

    /// It does not follow from the seed, which a finished night's record reveals.
    pub(crate) fn next_host_token(&self) -> String {
        self.setup.host.token_for("next host")
    }

    pub(crate) fn is_owner(&self, who: &Credentials) -> bool {
        self.is_owned_by(who.device) || who.host == Some(self.setup.host)
    }

    /// The first release did not log it, and there it is the seat on the owner's own device.
    pub(crate) fn hosts_seat(&self) -> Option<GuestId> {
        self.guests.hosts_seat().or_else(|| self.guests.holding(self.setup.host))
    }

    pub fn role(&self, who: &Credentials) -> Role {
        let guest = self.guests.holding(who.device);
        let is_cohost = self.is_run_by(who.device);
        let is_host = self.is_hosted_by(who.device) || self.is_owner(who);
        let own_table =
            (is_host && self.setup.kind == PartyKind::QuickScorer).then_some(Table::HEAD);
        Role {
            keeps: own_table.or_else(|| self.table_opened_by(who.table_token.as_deref()?)),
            helps: who.volunteer_token.as_deref().and_then(|token| self.job_opened_by(token)),
            guest,
            host: is_host.then_some(HostRole::Host).or(is_cohost.then_some(HostRole::Cohost)),
        }
    }

    /// Why this device may no longer be here. A host who loses her seat is still the host.
    pub fn revoked(&self, who: &Credentials) -> Option<Farewell> {
        let role = self.role(who);
        let has_link = who.table_token.is_some() || who.volunteer_token.is_some();
        let old_sign = has_link.then_some(Farewell::Replaced);
        self.guests
            .revoked(who.device)
            .or(old_sign)
            .filter(|_| role.host.is_none() && role.keeps.is_none() && role.helps.is_none())
    }

    /// Whether the code is right, if it is all that `who` has.
    pub fn judge_code(&self, who: &Credentials) -> Option<bool> {
        (who.code.is_some() && self.role(who).is_watcher()).then(|| who.code == self.header.code)
    }

    pub fn admit(&self, who: &Credentials) -> Result<Role, Farewell> {
        let role = self.role(who);
        let has_code = self.judge_code(who) == Some(true);
        match self.revoked(who) {
            Some(reason) => Err(reason),
            None if has_code || !role.is_watcher() => Ok(role),
            None => Err(Farewell::NotFound),
        }
    }
}
