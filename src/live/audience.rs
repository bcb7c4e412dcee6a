//! A party's sockets, and which parts of the view each one needs.
//!
//! A roll touches only its own table's sockets, so it costs the same in a room of any size.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::ViewerId;
use super::outbox::Postman;
use crate::clock::Millis;
use crate::limits;
use crate::party::{Changes, Credentials, Part, Party, Role, Scene};
use crate::protocol::{Farewell, GuestId, Notice, Problem, Reaction, Topic};

/// Up to this many sockets, everyone sees every cheer; beyond it, only the table does.
const CHEERING_ROOM: usize = 40;

struct Viewer {
    who: Credentials,
    role: Role,
    /// The slow parts it gets.
    follows: Vec<Part>,
    table: Option<usize>,
    unanswered: usize,
    reacted_at: Millis,
    postman: Postman,
}

#[derive(Default)]
pub struct Audience {
    viewers: HashMap<ViewerId, Viewer>,
    by_table: Vec<Vec<ViewerId>>,
    /// Sockets that need every part looked at.
    newcomers: Vec<ViewerId>,
    /// Shared parts, encoded once. A missing one is encoded when someone needs it.
    shared: HashMap<Part, Arc<str>>,
    tables: HashMap<Option<usize>, [Arc<str>; 2]>,
    stalled: bool,
    /// When the slow parts may next be sent, and whether they have changed since they were.
    slow_at: Millis,
    slow_stale: bool,
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.viewers.is_empty()
    }

    pub fn next_due(&self) -> Option<Millis> {
        self.slow_stale.then_some(self.slow_at)
    }

    pub fn admit(
        &mut self,
        party: &Party,
        id: ViewerId,
        who: Credentials,
        topics: &[Topic],
        mut postman: Postman,
    ) {
        let full = self.viewers.len() >= limits::SOCKETS_PER_PARTY;
        match party.admit(&who) {
            // Watchers cannot crowd out the people the party is for.
            Ok(role) if full && (role.is_watcher() || self.sockets_of(role) > 2) => {
                postman.notice(Notice::Bye { reason: Farewell::Full });
            }
            Ok(role) => {
                let follows = Part::followed(topics);
                let viewer = Viewer {
                    who,
                    role,
                    follows,
                    table: None,
                    unanswered: 0,
                    reacted_at: 0,
                    postman,
                };
                self.viewers.insert(id, viewer);
                self.newcomers.push(id);
                self.slow_stale = true;
            }
            Err(reason) => postman.notice(Notice::Bye { reason }),
        }
    }

    fn sockets_of(&self, role: Role) -> usize {
        self.viewers.values().filter(|viewer| viewer.role == role).count()
    }

    pub fn remove(&mut self, id: ViewerId) {
        if let Some(viewer) = self.viewers.remove(&id) {
            leave_table(&mut self.by_table, id, viewer.table);
            self.slow_stale = true;
        }
    }

    pub fn dismiss(&mut self, reason: Farewell) {
        for (_, mut viewer) in self.viewers.drain() {
            viewer.postman.notice(Notice::Bye { reason });
        }
    }

    pub fn follow(&mut self, id: ViewerId, topics: &[Topic]) {
        if let Some(viewer) = self.viewers.get_mut(&id) {
            let follows = Part::followed(topics);
            for &part in follows.iter().filter(|part| !viewer.follows.contains(part)) {
                viewer.postman.forget(part);
            }
            viewer.follows = follows;
            self.newcomers.push(id);
        }
    }

    /// Who sent it, unless that socket already has too many commands waiting.
    pub fn accept_command(&mut self, id: ViewerId, command: &str) -> Option<Credentials> {
        let viewer = self.viewers.get_mut(&id)?;
        if viewer.unanswered >= limits::UNANSWERED_COMMANDS {
            let problem = Problem::new("busy", "Too many taps are waiting. Try again in a moment.");
            viewer.postman.notice(Notice::Refused { id: Some(command.into()), problem });
            viewer.postman.deliver();
            return None;
        }
        viewer.unanswered += 1;
        Some(viewer.who.clone())
    }

    pub fn react(&mut self, party: &Party, id: ViewerId, reaction: Reaction, now: Millis) {
        let Some(sender) = self.viewers.get_mut(&id) else { return };
        let Some(guest) = sender.role.guest else { return };
        if now < sender.reacted_at + limits::REACTION_GAP_MS {
            return;
        }
        sender.reacted_at = now;
        let (table, everyone) = (sender.table, self.viewers.len() <= CHEERING_ROOM);
        for viewer in self.viewers.values_mut() {
            if everyone || viewer.table == table || viewer.follows.contains(&Part::Board) {
                viewer
                    .postman
                    .notice(Notice::Reaction { name: party.name_of(guest).into(), reaction });
                viewer.postman.deliver();
            }
        }
    }

    /// Sends what has changed, then the answers to the commands that changed it.
    pub fn announce(
        &mut self,
        party: &mut Party,
        stalled: bool,
        answers: Vec<(ViewerId, Notice)>,
        now: Millis,
    ) {
        let mut changes = party.take_changes();
        changes.room |= std::mem::replace(&mut self.stalled, stalled) != stalled;
        self.slow_stale |= changes.any();
        let slow = self.slow_stale && (changes.phase || now >= self.slow_at);
        if slow {
            (self.slow_stale, self.slow_at) = (false, now + party.slow_gap());
        }
        self.drop_stale(&changes, slow);

        let personal = self.touched_personally(&changes);
        let shown: Vec<ViewerId> = if changes.everything || changes.room || slow {
            self.viewers.keys().copied().collect()
        } else {
            let at_tables = changes.tables.iter().filter_map(|&table| self.by_table.get(table));
            let answered = answers.iter().map(|(id, _)| id);
            at_tables.flatten().chain(&personal).chain(answered).copied().collect()
        };
        for (id, notice) in answers {
            if let Some(viewer) = self.viewers.get_mut(&id) {
                viewer.unanswered -= 1;
                viewer.postman.notice(notice);
            }
        }
        for &id in &personal {
            self.update_role(party, id);
        }
        let wants_people =
            !self.shared.contains_key(&Part::People) && (slow || !personal.is_empty());
        let online = if wants_people { self.online() } else { HashSet::new() };
        let scene = Scene { party, stalled, online: &online };
        for id in shown {
            self.show(&scene, id, personal.contains(&id));
        }
    }

    fn drop_stale(&mut self, changes: &Changes, slow: bool) {
        self.shared.retain(|part, _| match part {
            Part::Room => !changes.everything && !changes.room,
            Part::Party | Part::Results => !changes.everything,
            _ => !slow,
        });
        if changes.everything {
            self.tables.clear();
        }
        for &table in &changes.tables {
            self.tables.remove(&Some(table));
        }
    }

    /// The sockets whose own parts may have changed.
    fn touched_personally(&mut self, changes: &Changes) -> HashSet<ViewerId> {
        let mut touched: HashSet<_> = self.newcomers.drain(..).collect();
        if changes.everything || !changes.guests.is_empty() {
            let is_changed = |viewer: &Viewer| {
                changes.everything
                    || viewer.role.guest.is_some_and(|guest| changes.guests.contains(&guest))
            };
            touched.extend(
                self.viewers.iter().filter(|(_, viewer)| is_changed(viewer)).map(|(id, _)| id),
            );
        }
        touched
    }

    /// Follows a join, a new seat or a promotion, and closes a socket whose token was revoked.
    fn update_role(&mut self, party: &Party, id: ViewerId) {
        let Some(viewer) = self.viewers.get_mut(&id) else { return };
        viewer.role = party.role(&viewer.who);
        if let Some(reason) = party.revoked(&viewer.who) {
            viewer.postman.notice(Notice::Bye { reason });
            return self.remove(id);
        }
        let table = party.table_seen_by(viewer.role);
        if table != viewer.table {
            leave_table(&mut self.by_table, id, std::mem::replace(&mut viewer.table, table));
            if let Some(table) = table {
                self.by_table.resize_with(self.by_table.len().max(table + 1), Vec::new);
                self.by_table[table].push(id);
            }
        }
    }

    fn online(&self) -> HashSet<GuestId> {
        self.viewers.values().filter_map(|viewer| viewer.role.guest).collect()
    }

    fn show(&mut self, scene: &Scene<'_>, id: ViewerId, personal: bool) {
        let Some(viewer) = self.viewers.get_mut(&id) else { return };
        let follows =
            viewer.follows.iter().filter(|&&part| part != Part::Desk || viewer.role.host.is_some());
        for &part in [Part::Party, Part::Room, Part::Results].iter().chain(follows) {
            viewer
                .postman
                .part(part, self.shared.entry(part).or_insert_with(|| scene.shared(part)));
        }
        let [table, sheet] =
            self.tables.entry(viewer.table).or_insert_with(|| scene.table(viewer.table));
        viewer.postman.part(Part::Table, table);
        viewer.postman.part(Part::Sheet, sheet);
        if personal {
            viewer.postman.part(Part::Me, &scene.me(&viewer.who, viewer.role));
            viewer.postman.part(Part::Card, &scene.card(viewer.role));
        }
        viewer.postman.deliver();
    }
}

fn leave_table(by_table: &mut [Vec<ViewerId>], id: ViewerId, table: Option<usize>) {
    if let Some(viewers) = table.and_then(|table| by_table.get_mut(table)) {
        viewers.retain(|&other| other != id);
    }
}
