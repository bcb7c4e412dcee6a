//! How much a party may write to its log, besides rolls.

use std::collections::HashMap;

use super::Role;
use crate::limits;
use crate::log::Actor;
use crate::protocol::Problem;

#[derive(Clone, Default)]
pub struct Spent {
    pub commands: HashMap<Actor, u32>,
    /// How often the log has restated all the rules, and all the seats: its two large entries.
    pub rule_changes: u32,
    pub seatings: u32,
}

impl Spent {
    pub fn check_command(&self, role: Role) -> Result<(), Problem> {
        let allowed = match role.actor() {
            // Joins and claims have limits of their own.
            Actor::Watcher => return Ok(()),
            _ if role.host.is_some() => limits::HOST_COMMANDS,
            _ if role.keeps.is_some() || role.helps.is_some() => limits::TABLE_COMMANDS,
            _ => limits::GUEST_COMMANDS,
        };
        // The last of the party's allowance is the hosts', so that they can finish the night.
        let kept_back = if role.host.is_some() { 0 } else { limits::HOST_COMMANDS };
        let has_room = self.commands.get(&role.actor()).is_none_or(|&sent| sent < allowed)
            && self.commands.values().sum::<u32>() + kept_back < limits::PARTY_COMMANDS;
        allow(has_room, "That is too many changes for one night. You can still roll.")
    }

    pub fn check_rule_change(&self) -> Result<(), Problem> {
        let message = "The house rules have been changed too many times. Start a new party.";
        allow(self.rule_changes < limits::RULE_CHANGES, message)
    }

    pub fn check_seating(&self) -> Result<(), Problem> {
        allow(self.seatings < limits::SEATINGS, "Too many people have come and gone tonight.")
    }
}

/// Refuses one too many of something.
pub fn allow(has_room: bool, message: &str) -> Result<(), Problem> {
    if has_room { Ok(()) } else { Err(Problem::new("too_many", message)) }
}
