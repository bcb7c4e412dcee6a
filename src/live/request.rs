//! What can be asked of a party's task.

use super::outbox::OutboxWriter;
use super::{Unavailable, ViewerId};
use crate::party::{Credentials, Party};
use crate::protocol::{Action, Farewell, Notice, Reaction, Topic};
use crate::store::News;

type Question = Box<dyn FnOnce(Result<&Party, Unavailable>) + Send>;

pub enum Request {
    Connect(Box<NewViewer>),
    Disconnect(ViewerId),
    Command(Box<Command>),
    Follow { viewer: ViewerId, topics: Vec<Topic> },
    React { viewer: ViewerId, reaction: Reaction },
    Ask(Question),
    News(News),
}

pub struct Command {
    pub viewer: ViewerId,
    pub id: String,
    pub action: Action,
    /// How many of its socket's unanswered commands it counts as.
    pub weight: usize,
}

pub struct NewViewer {
    pub viewer: ViewerId,
    pub who: Credentials,
    pub topics: Vec<Topic>,
    pub writer: OutboxWriter,
}

impl Request {
    /// Tells whoever is waiting for an answer why there is none.
    pub fn refuse(self, why: &Unavailable) {
        match (self, why) {
            (Self::Ask(question), _) => question(Err(why.clone())),
            (Self::Connect(mut new_viewer), Unavailable::NotFound) => {
                new_viewer.writer.notice(Notice::Bye { reason: Farewell::NotFound });
            }
            (Self::Connect(mut new_viewer), _) => {
                new_viewer.writer.notice(Notice::Refused { id: None, problem: why.problem() });
            }
            _ => {}
        }
    }
}
