//! The guest list, and the devices that hold its seats.

use std::collections::HashMap;

use bunco_engine::{Player, Refusal, Table};

use super::claims::Claims;
use super::dice::RollTotals;
use super::fundraiser::Ticket;
use crate::keys::{CommandId, Key};
use crate::log::Listing;
use crate::names;
use crate::protocol::{Farewell, GuestId};
use crate::time::Millis;

#[derive(Clone, Debug, Default)]
pub struct Guest {
    pub name: String,
    /// With a bare head count, what she goes by until she is given a name.
    pub number: Option<u16>,
    pub computer: bool,
    pub key: Option<Key>,
    /// It was her device, and not the host, that checked her in.
    pub checked_herself_in: bool,
    /// She has been here, on this device, as a round began.
    pub began_a_round: bool,
    /// Playing, as opposed to expected or gone home. The night hears of it between rounds.
    pub here: bool,
    pub removed: bool,
    pub before_removal: BeforeRemoval,
    pub cohost: bool,
    /// Marked paid at the door.
    pub paid: bool,
    /// The host's last word on whether her stake is in the pot.
    pub in_pot: Option<bool>,
    pub ticket: Option<Ticket>,
    /// How many tickets her list said, which outlasts unmarking her by mistake.
    pub bought: u16,
    /// The first table that is held for her.
    pub held: Option<Table>,
    pub pinned: bool,
    pub player: Option<Player>,
    pub auto_roll: bool,
    pub away: bool,
    pub ready: bool,
    pub missed_call: bool,
    /// When she last took her dice back, which starts the table's wait afresh.
    pub woke_at: Millis,
    pub rolls: RollTotals,
    pub last_roll: Option<CommandId>,
    /// Where she sat in each finished round, so that her card need not search the room.
    pub tables: Vec<Option<Table>>,
}

/// What a guest gets back if she was removed by mistake.
#[derive(Clone, Copy, Debug, Default)]
pub struct BeforeRemoval {
    pub key: Option<Key>,
    pub here: bool,
}

impl Guest {
    pub fn rename(&mut self, name: &str) {
        if name != self.name {
            (self.name, self.number) = (name.into(), None);
        }
    }

    /// The host has had the chance to see who is on this device, so it has a say in her absence.
    pub fn is_known(&self) -> bool {
        self.began_a_round || self.cohost
    }

    /// Nobody is expected to press anything for this seat.
    pub fn is_automatic(&self) -> bool {
        self.auto_roll || self.away || !self.here || self.key.is_none()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Guests {
    list: Vec<Guest>,
    by_key: HashMap<Key, GuestId>,
    by_player: Vec<Option<GuestId>>,
    /// The order in which the lobby fills its tables.
    order: Vec<GuestId>,
    /// The host has placed someone, so newcomers no longer shuffle in.
    arranged: bool,
    revoked: HashMap<Key, Farewell>,
    claims: Claims,
    /// The host's controls go with this seat.
    hosts_seat: Option<GuestId>,
}

impl Guests {
    pub fn get(&self, id: GuestId) -> Option<&Guest> {
        self.list.get(usize::from(id.0))
    }

    pub fn get_mut(&mut self, id: GuestId) -> Result<&mut Guest, Refusal> {
        self.list.get_mut(usize::from(id.0)).ok_or(Refusal::NoSuchPlayer)
    }

    pub fn next_id(&self) -> GuestId {
        GuestId(self.list.len().try_into().unwrap_or(u16::MAX))
    }

    /// Those who were removed too.
    pub fn all(&self) -> impl Iterator<Item = (GuestId, &Guest)> {
        (0..).map(GuestId).zip(&self.list)
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Guest> {
        self.list.iter_mut()
    }

    pub fn listed(&self) -> impl Iterator<Item = (GuestId, &Guest)> {
        self.all().filter(|(_, guest)| !guest.removed)
    }

    fn people(&self) -> impl Iterator<Item = (GuestId, &Guest)> {
        self.listed().filter(|(_, guest)| !guest.computer)
    }

    pub fn people_here(&self) -> impl Iterator<Item = &Guest> {
        self.list.iter().filter(|guest| guest.here && !guest.computer)
    }

    /// Those who are here, in the lobby's order.
    pub fn line_up(&self) -> Vec<GuestId> {
        self.order
            .iter()
            .copied()
            .filter(|&id| self.get(id).is_some_and(|guest| guest.here))
            .collect()
    }

    /// Everyone on the list, in the lobby's order.
    pub fn in_order(&self) -> impl Iterator<Item = (GuestId, &Guest)> {
        self.order.iter().filter_map(|&id| Some((id, self.get(id).filter(|it| !it.removed)?)))
    }

    /// Whether first tables are being held, so that the lobby's order no longer gives them.
    pub fn holds_tables(&self) -> bool {
        self.listed().any(|(_, guest)| guest.held.is_some())
    }

    pub fn is_arranged(&self) -> bool {
        self.arranged
    }

    /// Why this device lost its seat, if it did.
    pub fn revoked(&self, key: Key) -> Option<Farewell> {
        self.revoked.get(&key).copied()
    }

    pub fn claims(&self) -> &Claims {
        &self.claims
    }

    pub fn claims_mut(&mut self) -> &mut Claims {
        &mut self.claims
    }

    pub fn hosts_seat(&self) -> Option<GuestId> {
        self.hosts_seat
    }

    pub fn seat_host(&mut self, id: GuestId) {
        self.hosts_seat = Some(id);
    }

    pub fn holding(&self, key: Key) -> Option<GuestId> {
        self.by_key.get(&key).copied()
    }

    /// None for a ghost.
    pub fn playing(&self, player: Player) -> Option<(GuestId, &Guest)> {
        let id = (*self.by_player.get(player.index())?)?;
        Some((id, self.get(id)?))
    }

    pub fn playing_mut(&mut self, player: Player) -> Option<&mut Guest> {
        self.get_mut(self.playing(player)?.0).ok()
    }

    /// People only: a computer gives up its name to anyone who wants it.
    pub fn named(&self, name: &str) -> Option<(GuestId, &Guest)> {
        self.people().find(|(_, guest)| names::same(&guest.name, name))
    }

    pub fn free_name(&self, name: &str) -> String {
        if self.named(name).is_none() { name.into() } else { self.names().claim(name) }
    }

    pub fn names(&self) -> names::Taken {
        names::Taken::new(self.people().map(|(_, guest)| &*guest.name))
    }

    pub fn add(&mut self, Listing { name, computer, number }: Listing) {
        self.order.push(self.next_id());
        self.list.push(Guest { name, number, computer, ..Guest::default() });
    }

    pub fn give_key(&mut self, id: GuestId, key: Key) -> Result<(), Refusal> {
        if let Some(old) = self.take_key(id)? {
            self.revoked.insert(old, Farewell::Replaced);
        }
        self.get_mut(id)?.key = Some(key);
        self.by_key.insert(key, id);
        self.revoked.remove(&key);
        self.claims.forget_device(key);
        Ok(())
    }

    /// Anyone can claim a seat that no device holds, so it keeps no powers.
    pub fn vacate(&mut self, id: GuestId) -> Result<Option<Key>, Refusal> {
        self.hosts_seat.take_if(|seat| *seat == id);
        let guest = self.get_mut(id)?;
        (guest.cohost, guest.auto_roll, guest.ready) = (false, false, false);
        self.take_key(id)
    }

    pub fn set_cohost(&mut self, id: GuestId, on: bool) -> Result<(), Refusal> {
        let guest = self.get_mut(id)?;
        guest.cohost = on;
        if let Some(key) = guest.key.filter(|_| on) {
            self.claims.forget_device(key);
        }
        Ok(())
    }

    pub fn remove(&mut self, id: GuestId) -> Result<(), Refusal> {
        let key = self.vacate(id)?;
        self.revoked.extend(key.map(|key| (key, Farewell::Removed)));
        self.claims.forget_seat(id);
        let guest = self.get_mut(id)?;
        guest.before_removal = BeforeRemoval { key, here: guest.here };
        (guest.removed, guest.here, guest.held) = (true, false, None);
        Ok(())
    }

    pub fn let_back(&mut self, id: GuestId) -> Result<(), Refusal> {
        let guest = self.get_mut(id)?;
        guest.removed = false;
        // A host's device is never shut out, so it may have taken another seat since.
        match guest.before_removal.key.filter(|&key| self.holding(key).is_none()) {
            Some(key) => self.give_key(id, key),
            None => Ok(()),
        }
    }

    fn take_key(&mut self, id: GuestId) -> Result<Option<Key>, Refusal> {
        let guest = self.get_mut(id)?;
        (guest.began_a_round, guest.checked_herself_in) = (false, false);
        let old = guest.key.take();
        if let Some(old) = old {
            self.by_key.remove(&old);
            self.claims.forget_device(old);
        }
        Ok(old)
    }

    pub fn reorder(&mut self, a: GuestId, b: GuestId, by_host: bool) -> Result<(), Refusal> {
        let place =
            |id| self.order.iter().position(|&other| other == id).ok_or(Refusal::NoSuchPlayer);
        let (a, b) = (place(a)?, place(b)?);
        self.order.swap(a, b);
        self.arranged |= by_host;
        Ok(())
    }

    pub fn enter(&mut self, id: GuestId, player: Player) -> Result<(), Refusal> {
        self.get_mut(id)?.player = Some(player);
        self.by_player.resize(self.by_player.len().max(player.index() + 1), None);
        self.by_player[player.index()] = Some(id);
        Ok(())
    }
}
