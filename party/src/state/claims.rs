//! Requests that wait on an answer: for a seat, or to stand in for the host.

use crate::keys::Key;
use crate::protocol::GuestId;
use crate::time::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// A device wants the guest's seat.
    Seat,
    /// The guest wants to be a co-host.
    StandIn,
}

#[derive(Clone, Debug)]
pub struct Claim {
    pub number: u32,
    pub wish: Wish,
    pub guest: GuestId,
    pub key: Key,
    /// On the wall clock, which a pause does not stop.
    pub asked_at: Millis,
    /// The guests who have said yes in the host's place.
    pub backers: Vec<GuestId>,
}

#[derive(Clone, Debug, Default)]
pub struct Claims {
    open: Vec<Claim>,
    made: u32,
    declined: Vec<Key>,
}

impl Claims {
    pub fn open(&self) -> &[Claim] {
        &self.open
    }

    pub fn made(&self) -> u32 {
        self.made
    }

    pub fn numbered(&self, number: u32) -> Option<&Claim> {
        self.open.iter().find(|claim| claim.number == number)
    }

    pub fn made_by(&self, key: Key) -> Option<&Claim> {
        self.open.iter().find(|claim| claim.key == key)
    }

    pub fn was_declined(&self, key: Key) -> bool {
        self.declined.contains(&key)
    }

    pub fn add(&mut self, wish: Wish, guest: GuestId, key: Key, asked_at: Millis) {
        self.declined.retain(|&declined| declined != key);
        let number = self.made;
        self.open.push(Claim { number, wish, guest, key, asked_at, backers: Vec::new() });
        self.made += 1;
    }

    pub fn back(&mut self, number: u32, backer: GuestId) {
        if let Some(claim) = self.open.iter_mut().find(|claim| claim.number == number) {
            claim.backers.push(backer);
        }
    }

    pub fn decline(&mut self, number: u32) {
        let declined = self.open.extract_if(.., |claim| claim.number == number);
        self.declined.extend(declined.map(|claim| claim.key));
    }

    /// Forgets what a device asked for, and how it was answered.
    pub fn forget_device(&mut self, key: Key) {
        self.open.retain(|claim| claim.key != key);
        self.declined.retain(|&declined| declined != key);
    }

    pub fn forget_seat(&mut self, guest: GuestId) {
        self.open.retain(|claim| claim.guest != guest);
    }
}
