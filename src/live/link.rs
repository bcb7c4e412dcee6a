//! What a socket holds of its party.

use std::sync::Arc;

use tokio::sync::mpsc;

use super::ViewerId;
use super::outbox::Outbox;
use super::request::{Command, Request};
use crate::limits;
use crate::protocol::{Action, Reaction, Topic};

/// One socket's channel to its party. Should the party's task end, the outbox closes.
pub struct Link {
    pub(super) viewer: ViewerId,
    pub(super) mailbox: mpsc::Sender<Request>,
    pub outbox: Arc<Outbox>,
}

impl Link {
    /// `bytes` is the size of the message that it came in.
    pub async fn command(&self, id: String, action: Action, bytes: usize) {
        let weight = bytes.div_ceil(limits::COMMAND_BYTES);
        self.send(Request::Command(Box::new(Command { viewer: self.viewer, id, action, weight })))
            .await;
    }

    pub async fn follow(&self, topics: Vec<Topic>) {
        self.send(Request::Follow { viewer: self.viewer, topics }).await;
    }

    pub async fn react(&self, reaction: Reaction) {
        self.send(Request::React { viewer: self.viewer, reaction }).await;
    }

    pub async fn disconnect(self) {
        self.send(Request::Disconnect(self.viewer)).await;
    }

    async fn send(&self, request: Request) {
        let _ = self.mailbox.send(request).await;
    }
}
