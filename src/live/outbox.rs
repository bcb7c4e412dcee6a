//! What is waiting to go down one socket.
//!
//! A newer part replaces an unsent one, so a slow socket skips states and never grows a queue.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::limits;
use crate::party::{Part, Patcher};
use crate::protocol::Notice;

/// A cheer is dropped when this many notices are waiting.
const REACTIONS_WAITING: usize = 8;

#[derive(Default)]
pub struct Outbox {
    outgoing: Mutex<Outgoing>,
    ready: Notify,
}

#[derive(Default)]
pub struct Outgoing {
    pub(super) parts: [Option<Arc<str>>; Part::ALL.len()],
    pub(super) notices: Vec<Notice>,
    /// Nothing more will come.
    pub closed: bool,
}

impl Outgoing {
    /// The view goes first, so that an answer never arrives before what it led to.
    pub fn frames(&self, patcher: Option<&mut Patcher>) -> impl Iterator<Item = String> + use<'_> {
        let notices = self.notices.iter().filter_map(|notice| serde_json::to_string(notice).ok());
        let view = patcher.map_or_else(|| Part::view(&self.parts), |it| it.view(&self.parts));
        view.into_iter().chain(notices)
    }
}

impl Outbox {
    pub(super) fn new() -> (Arc<Self>, OutboxWriter) {
        let outbox = Arc::new(Self::default());
        (
            Arc::clone(&outbox),
            OutboxWriter { outbox, sent: Default::default(), pending: Outgoing::default() },
        )
    }

    /// Waits until there is something to send, and takes it all. Safe to cancel.
    pub async fn take(&self) -> Outgoing {
        self.ready.notified().await;
        std::mem::take(&mut self.outgoing())
    }

    fn outgoing(&self) -> MutexGuard<'_, Outgoing> {
        self.outgoing.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The party's end of an outbox. Dropping it closes the socket.
pub struct OutboxWriter {
    outbox: Arc<Outbox>,
    sent: [Option<Arc<str>>; Part::ALL.len()],
    /// Held until `flush`, so that the parts of one change arrive as one view.
    pending: Outgoing,
}

impl OutboxWriter {
    /// Does nothing if the socket already has this.
    pub fn part(&mut self, part: Part, json: &Arc<str>) {
        let sent = &mut self.sent[part as usize];
        if sent.as_ref().is_some_and(|old| Arc::ptr_eq(old, json)) {
            return;
        }
        if sent.as_ref() != Some(json) {
            self.pending.parts[part as usize] = Some(Arc::clone(json));
        }
        *sent = Some(Arc::clone(json));
    }

    /// The next `part` is sent even if it has not changed.
    pub fn forget(&mut self, part: Part) {
        self.sent[part as usize] = None;
    }

    pub fn notice(&mut self, notice: Notice) {
        self.pending.notices.push(notice);
    }

    pub fn flush(&mut self) {
        let pending = &mut self.pending;
        if pending.notices.is_empty()
            && pending.parts.iter().all(Option::is_none)
            && !pending.closed
        {
            return;
        }
        let mut outgoing = self.outbox.outgoing();
        for (slot, json) in outgoing.parts.iter_mut().zip(&mut pending.parts) {
            if json.is_some() {
                *slot = json.take();
            }
        }
        for notice in pending.notices.drain(..) {
            let waiting = outgoing.notices.len();
            if waiting > 2 * limits::UNANSWERED_COMMANDS {
                // It sends and never reads. If it comes back, it can resend and be answered.
                outgoing.closed = true;
            } else if waiting < REACTIONS_WAITING || !matches!(notice, Notice::Reaction { .. }) {
                outgoing.notices.push(notice);
            }
        }
        outgoing.closed |= pending.closed;
        drop(outgoing);
        self.outbox.ready.notify_one();
    }
}

impl Drop for OutboxWriter {
    fn drop(&mut self) {
        self.pending.closed = true;
        self.flush();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_slow_socket_gets_only_the_latest_of_each_part() {
        let (outbox, mut writer) = Outbox::new();
        for turn in 0..100 {
            writer.part(Part::Table, &turn.to_string().into());
            writer.part(Part::Room, &"1".into());
            writer.flush();
        }
        let frames: Vec<_> = outbox.take().await.frames(None).collect();
        assert_eq!(frames, [r#"{"type":"view","room":1,"table":99}"#]);

        writer.part(Part::Room, &"1".into());
        drop(writer);
        let outgoing = outbox.take().await;
        assert!(outgoing.closed && outgoing.frames(None).next().is_none());
    }
}
