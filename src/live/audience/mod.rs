//! A party's sockets: who is on each, and what each may send.

mod announce;

use std::collections::{HashMap, HashSet};

use super::ViewerId;
use super::outbox::OutboxWriter;
use super::parts::SharedParts;
use super::request::{Command, NewViewer};
use crate::clock::Millis;
use crate::limits;
use crate::party::{Credentials, Part, Party, Role};
use crate::protocol::{Farewell, GuestId, Notice, Problem, Reaction, Topic};

/// Up to this many sockets, everyone sees every cheer; beyond it, only the table does.
const CHEERING_ROOM: usize = 40;

struct Viewer {
    who: Credentials,
    role: Role,
    /// The parts that grow with the room, of which most phones want none.
    follows: Vec<Part>,
    table: Option<usize>,
    /// Its slow parts are held back once, to share a frame with its table's next roll.
    is_owed: bool,
    unanswered: usize,
    reacted_at: Millis,
    writer: OutboxWriter,
}

#[derive(Default)]
pub struct Audience {
    viewers: HashMap<ViewerId, Box<Viewer>>,
    by_table: Vec<Vec<ViewerId>>,
    /// Sockets that need every part looked at.
    new_viewers: Vec<ViewerId>,
    comings_and_goings: bool,
    parts: SharedParts,
    stalled: bool,
    /// When the slow parts may next be sent, and whether they have changed since they were.
    slow_at: Millis,
    slow_stale: bool,
    anyone_owed: bool,
    /// A Bunco that only the screens have been told of.
    late_news: bool,
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.viewers.is_empty()
    }

    pub fn next_due(&self) -> Option<Millis> {
        (self.slow_stale || self.anyone_owed).then_some(self.slow_at)
    }

    pub fn admit(&mut self, party: &Party, new_viewer: NewViewer) {
        let NewViewer { viewer: id, who, topics, mut writer } = new_viewer;
        let full = self.viewers.len() >= limits::SOCKETS_PER_PARTY;
        match party.admit(&who) {
            // Some sockets are reserved for players and hosts.
            Ok(role) if full && (role.is_watcher() || self.sockets_of(role) > 2) => {
                writer.notice(Notice::Bye { reason: Farewell::Full });
            }
            Ok(role) => {
                let viewer = Viewer {
                    who,
                    role,
                    follows: Part::followed(&topics),
                    table: None,
                    is_owed: false,
                    unanswered: 0,
                    reacted_at: 0,
                    writer,
                };
                self.viewers.insert(id, Box::new(viewer));
                self.new_viewers.push(id);
                (self.slow_stale, self.comings_and_goings) = (true, true);
            }
            Err(reason) => writer.notice(Notice::Bye { reason }),
        }
    }

    fn sockets_of(&self, role: Role) -> usize {
        self.viewers.values().filter(|viewer| viewer.role == role).count()
    }

    pub fn remove(&mut self, id: ViewerId) {
        if let Some(viewer) = self.viewers.remove(&id) {
            leave_table(&mut self.by_table, id, viewer.table);
            (self.slow_stale, self.comings_and_goings) = (true, true);
        }
    }

    pub fn dismiss(&mut self, reason: Farewell) {
        for (_, mut viewer) in self.viewers.drain() {
            viewer.writer.notice(Notice::Bye { reason });
        }
    }

    pub fn online(&self) -> HashSet<GuestId> {
        self.viewers.values().filter_map(|viewer| viewer.role.guest).collect()
    }

    pub fn has_somebody(&self, party: &Party) -> bool {
        self.viewers.values().any(|viewer| party.plays_for(&viewer.who, viewer.role))
    }

    /// Whether `online` may have changed since the last call.
    pub fn take_comings_and_goings(&mut self) -> bool {
        std::mem::take(&mut self.comings_and_goings)
    }

    /// Someone came or went on another server.
    pub fn touch_people(&mut self) {
        self.slow_stale = true;
    }

    pub fn follow(&mut self, id: ViewerId, topics: &[Topic]) {
        if let Some(viewer) = self.viewers.get_mut(&id) {
            let follows = Part::followed(topics);
            for &part in follows.iter().filter(|part| !viewer.follows.contains(part)) {
                viewer.writer.forget(part);
            }
            viewer.follows = follows;
            if !self.new_viewers.contains(&id) {
                self.new_viewers.push(id);
            }
        }
    }

    /// Who sent it, unless that socket already has too many commands waiting.
    pub fn accept_command(&mut self, command: &Command) -> Option<Credentials> {
        let viewer = self.viewers.get_mut(&command.viewer)?;
        if viewer.unanswered >= limits::UNANSWERED_COMMANDS {
            let problem = Problem::new("busy", "Too many taps are waiting. Try again in a moment.");
            viewer.writer.notice(Notice::Refused { id: Some(command.id.clone()), problem });
            viewer.writer.flush();
            return None;
        }
        viewer.unanswered += command.weight;
        Some(viewer.who.clone())
    }

    /// Whose socket it is, unless it is a watcher's or she has only just cheered.
    pub fn may_react(&mut self, id: ViewerId, now: Millis) -> Option<GuestId> {
        let sender = self.viewers.get_mut(&id)?;
        let guest =
            sender.role.guest.filter(|_| now >= sender.reacted_at + limits::REACTION_GAP_MS)?;
        sender.reacted_at = now;
        Some(guest)
    }

    pub fn react(&mut self, party: &Party, guest: GuestId, reaction: Reaction) {
        let table = party.table_seen_by(Role { guest: Some(guest), ..Role::default() });
        let everyone = self.viewers.len() <= CHEERING_ROOM;
        for viewer in self.viewers.values_mut() {
            if everyone || viewer.table == table || viewer.follows.contains(&Part::Board) {
                let name = party.name_of(guest).into();
                viewer.writer.notice(Notice::Reaction { name, reaction });
                viewer.writer.flush();
            }
        }
    }
}

fn leave_table(by_table: &mut [Vec<ViewerId>], id: ViewerId, table: Option<usize>) {
    if let Some(viewers) = table.and_then(|table| by_table.get_mut(table)) {
        viewers.retain(|&other| other != id);
    }
}
