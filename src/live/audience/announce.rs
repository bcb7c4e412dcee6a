//! When each socket is told what.
//!
//! Writes to sockets are most of what a roll costs. So a roll goes to its own table alone, and the
//! little that other tables show of it is sent with their own next roll.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use super::{Audience, Viewer, leave_table};
use crate::clock::Millis;
use crate::live::ViewerId;
use crate::live::peers::Peers;
use crate::live::waiting::Answer;
use crate::party::{Changes, Part, Party, Scene};
use crate::protocol::Notice;

/// Beyond this many there is a Bunco every few seconds, and other tables' phones hear of it late.
const HALL: usize = 200;

static STALLED: LazyLock<[Arc<str>; 2]> = LazyLock::new(|| ["false".into(), "true".into()]);

impl Audience {
    /// Sends what has changed, then the answers to the commands that changed it. `party` is None
    /// while it is in doubt, when all that can be said is that play waits.
    pub fn announce(
        &mut self,
        party: Option<&mut Party>,
        stalled: bool,
        answers: Vec<Answer>,
        peers: &Peers,
        now: Millis,
    ) {
        let stall_changed = std::mem::replace(&mut self.stalled, stalled) != stalled;
        let Some(party) = party else {
            for viewer in self.viewers.values_mut().filter(|_| stall_changed) {
                viewer.writer.part(Part::Stalled, &STALLED[usize::from(stalled)]);
                viewer.writer.flush();
            }
            return;
        };
        let changes = party.take_changes();
        self.slow_stale |= changes.any();
        let slow_turn = self.next_due().is_some_and(|at| changes.phase || now >= at);
        let slow = slow_turn && std::mem::take(&mut self.slow_stale);
        self.parts.outdate(&changes, slow);

        let personal = self.touched_personally(&changes);
        for &id in &personal {
            self.update_role(party, id);
        }
        let wants_people = (slow || !personal.is_empty())
            && self.viewers.values().any(|viewer| viewer.follows.contains(&Part::People));
        let mut online = HashSet::new();
        if wants_people {
            online.extend(self.online().into_iter().chain(peers.online()));
        }
        let scene = Scene { party, online: &online };

        let room_changed = self.parts.refresh(&scene, Part::Room);
        let is_urgent = changes.room || self.viewers.len() <= HALL;
        let mut shown: Vec<ViewerId> = Vec::new();
        if changes.everything || stall_changed || (room_changed && is_urgent) {
            shown.extend(self.viewers.keys());
        } else if room_changed {
            let screens = self.viewers.iter().filter(|(_, viewer)| !viewer.follows.is_empty());
            shown.extend(screens.map(|(id, _)| id));
            self.late_news = true;
        }
        if slow_turn {
            self.slow_at = now + party.slow_gap();
            let has_news =
                self.parts.refresh(&scene, Part::Pulse) | std::mem::take(&mut self.late_news);
            self.take_slow_turn(slow, has_news, party.is_rolling(), &mut shown);
        }
        shown.extend(changes.tables.iter().filter_map(|&at| self.by_table.get(at)).flatten());
        for (command, notice) in answers {
            if let Some(viewer) = self.viewers.get_mut(&command.viewer) {
                viewer.unanswered -= command.weight;
                viewer.writer.notice(notice);
                shown.push(command.viewer);
            }
        }
        for &id in &personal {
            self.show(&scene, id, true);
        }
        for id in shown {
            self.show(&scene, id, false);
        }
    }

    /// A phone at a rolling table is skipped once, since its next roll carries the same parts.
    fn take_slow_turn(
        &mut self,
        changed: bool,
        has_news: bool,
        is_rolling: bool,
        shown: &mut Vec<ViewerId>,
    ) {
        self.anyone_owed = false;
        for (&id, viewer) in &mut self.viewers {
            if viewer.is_owed
                || (changed && !viewer.follows.is_empty())
                || (has_news && !is_rolling)
            {
                shown.push(id);
            } else if has_news {
                (viewer.is_owed, self.anyone_owed) = (true, true);
            }
        }
    }

    /// The sockets whose own parts may have changed.
    fn touched_personally(&mut self, changes: &Changes) -> Vec<ViewerId> {
        let mut touched = std::mem::take(&mut self.new_viewers);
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
        let role = party.role(&viewer.who);
        self.comings_and_goings |= std::mem::replace(&mut viewer.role, role).guest != role.guest;
        if let Some(reason) = party.revoked(&viewer.who) {
            viewer.writer.notice(Notice::Bye { reason });
            return self.remove(id);
        }
        let table = party.table_seen_by(role);
        if table != viewer.table {
            leave_table(&mut self.by_table, id, std::mem::replace(&mut viewer.table, table));
            if let Some(table) = table {
                self.by_table.resize_with(self.by_table.len().max(table + 1), Vec::new);
                self.by_table[table].push(id);
            }
        }
    }

    fn show(&mut self, scene: &Scene<'_>, id: ViewerId, personal: bool) {
        let Some(viewer) = self.viewers.get_mut(&id) else { return };
        let Viewer { who, role, follows, table, writer, .. } = &mut **viewer;
        for part in Part::shared(*role, follows) {
            if let Some(json) = self.parts.get(scene, part) {
                writer.part(part, json);
            }
        }
        let [table, sheet] = self.parts.table(scene, *table);
        writer.part(Part::Table, table);
        writer.part(Part::Sheet, sheet);
        writer.part(Part::Stalled, &STALLED[usize::from(self.stalled)]);
        if personal {
            writer.part(Part::Me, &scene.me(who, *role));
            writer.part(Part::Card, &scene.card(*role));
        }
        writer.flush();
        viewer.is_owed = false;
    }
}
