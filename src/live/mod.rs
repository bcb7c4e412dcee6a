//! Parties in memory: a task each, which saves what happens and then tells the sockets.

mod audience;
mod link;
mod outbox;
mod parts;
mod peers;
mod request;
mod saved_party;
#[cfg(test)]
pub mod simulation;
mod task;
mod waiting;
#[cfg(test)]
mod wrong_clock;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{Semaphore, broadcast, mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::link::Link;
use self::outbox::Outbox;
use self::request::{NewViewer, Request};
use crate::clock::Millis;
use crate::keys::PartyId;
use crate::limits;
use crate::metrics::METRICS;
use crate::party::{Credentials, Pace, Party, Plan};
use crate::protocol::{Problem, Topic};
use crate::store::{Batch, Header, Log, News, StoreError, Stored};

/// Requests that may wait for one party before their senders must.
const MAILBOX: usize = 1024;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Unavailable {
    #[error("no such party")]
    NotFound,
    #[error("{0}")]
    Store(String),
    #[error("{0}")]
    Damaged(String),
    #[error("the server holds as many parties as it may")]
    Full,
}

impl Unavailable {
    pub fn problem(&self) -> Problem {
        let (code, message) = match self {
            Self::NotFound => return Problem::no_party(),
            Self::Store(_) => (
                "unavailable",
                "The server cannot reach its saved games just now. Try again in a moment.",
            ),
            Self::Damaged(_) => (
                "unavailable",
                "The server cannot read this game. Whoever runs it can see why in its log.",
            ),
            Self::Full => {
                ("unavailable", "The server is full just now. Try again in a few minutes.")
            }
        };
        Problem::new(code, message)
    }
}

impl From<StoreError> for Unavailable {
    fn from(error: StoreError) -> Self {
        Self::Store(error.to_string())
    }
}

/// Every party on this server. One is loaded when asked for, and leaves memory when idle.
pub struct Parties {
    log: Arc<dyn Log>,
    /// Other servers may be writing to the same parties.
    is_shared: bool,
    pace: Pace,
    clock: fn() -> Millis,
    running: Mutex<HashMap<PartyId, mpsc::Sender<Request>>>,
    /// How far each party's clock is ahead of ours, for the few whose logs are.
    ahead: Mutex<HashMap<PartyId, Millis>>,
    /// One for each party that may be in memory.
    places: Semaphore,
    tasks: TaskTracker,
    stop: CancellationToken,
}

impl Parties {
    pub fn new(
        log: Arc<dyn Log>,
        pace: Pace,
        clock: fn() -> Millis,
        stop: CancellationToken,
    ) -> Arc<Self> {
        let news = log.news();
        let parties = Arc::new(Self {
            log,
            is_shared: news.is_some(),
            pace,
            clock,
            running: Mutex::default(),
            ahead: Mutex::default(),
            places: Semaphore::new(limits::PARTIES_IN_MEMORY),
            tasks: TaskTracker::new(),
            stop: stop.clone(),
        });
        if let Some(news) = news {
            parties.tasks.spawn(stop.run_until_cancelled_owned(Arc::clone(&parties).pass_on(news)));
        }
        parties
    }

    pub async fn create(&self, plan: Plan) -> Result<Result<Header, Problem>, StoreError> {
        // Nearly all codes are free, so a few draws are plenty.
        for _ in 0..20 {
            let header = Header::new(plan.has_code(), rand::random);
            let at = self.now();
            let body = match Party::found(header.clone(), plan.clone(), self.pace, at) {
                Ok(mut party) => party.take_unsaved().unwrap_or_default(),
                Err(problem) => return Ok(Err(problem)),
            };
            match self
                .log
                .create(header.clone(), Batch { party: header.id, seq: 0, at, body })
                .await
            {
                Err(StoreError::Conflict) => {}
                Err(failure) => return Err(failure),
                Ok(()) => {
                    METRICS.parties_created.inc();
                    tracing::info!(party = %header.id, "a party was created");
                    return Ok(Ok(header));
                }
            }
        }
        Err(StoreError::Conflict)
    }

    /// Reads the party as it is stored.
    pub async fn ask<T: Send + 'static>(
        self: &Arc<Self>,
        id: PartyId,
        question: impl FnOnce(&Party) -> T + Send + 'static,
    ) -> Result<T, Unavailable> {
        let (reply, answer) = oneshot::channel();
        let ask = move |party: Result<&Party, Unavailable>| drop(reply.send(party.map(question)));
        self.deliver(id, Request::Ask(Box::new(ask))).await;
        answer.await.unwrap_or_else(|_| Err(Unavailable::Store("the party has closed".into())))
    }

    /// Runs something that needs the whole log, away from the party's task.
    pub async fn with_whole_log<T: Send + 'static>(
        &self,
        id: PartyId,
        work: impl FnOnce(Stored, Pace) -> Result<T, String> + Send + 'static,
    ) -> Result<T, Unavailable> {
        let stored = self.log.read_all(id, self.now()).await?.ok_or(Unavailable::NotFound)?;
        let pace = self.pace;
        let outcome = tokio::task::spawn_blocking(move || work(stored, pace)).await;
        outcome.unwrap_or_else(|error| Err(error.to_string())).map_err(Unavailable::Damaged)
    }

    /// Views, or a goodbye, arrive in the link's outbox.
    pub async fn connect(
        self: &Arc<Self>,
        id: PartyId,
        who: Credentials,
        topics: Vec<Topic>,
    ) -> Link {
        let (outbox, writer) = Outbox::new();
        let viewer = ViewerId(rand::random());
        let new_viewer = Box::new(NewViewer { viewer, who, topics, writer });
        let mailbox = self.deliver(id, Request::Connect(new_viewer)).await;
        Link { viewer, mailbox, outbox }
    }

    pub async fn delete(self: &Arc<Self>, id: PartyId) -> Result<(), StoreError> {
        let parties = Arc::clone(self);
        // A long log takes a while, and the host may not wait for the answer.
        let deleting = self.tasks.spawn(async move {
            let outcome = parties.log.delete(id).await;
            tracing::info!(party = %id, done = outcome.is_ok(), "a host deleted her party");
            // After a failure it may be gone all the same, so the party looks for itself.
            let news = if outcome.is_ok() { News::Deleted(id) } else { News::Missed };
            parties.deliver(id, Request::News(news)).await;
            outcome
        });
        deleting.await.unwrap_or_else(|error| Err(StoreError::Failed(error.to_string())))
    }

    /// Resolves once every party has saved what it was doing, after `stop` is cancelled.
    pub async fn drained(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }

    /// The time that a party's deadlines are set by, while it is in memory.
    pub fn now_at(&self, id: PartyId) -> Millis {
        self.now() + self.ahead().get(&id).unwrap_or(&0)
    }

    fn ahead(&self) -> MutexGuard<'_, HashMap<PartyId, Millis>> {
        self.ahead.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn now(&self) -> Millis {
        (self.clock)()
    }

    fn gossip(&self, party: PartyId, text: Option<String>) {
        if let Some(text) = text {
            self.log.gossip(party, text);
        }
    }

    /// Hands other servers' news to the parties in memory, without waiting for any of them.
    async fn pass_on(self: Arc<Self>, mut line: broadcast::Receiver<News>) {
        loop {
            let news = match line.recv().await {
                Ok(news) => news,
                Err(RecvError::Lagged(_)) => News::Missed,
                Err(RecvError::Closed) => return,
            };
            let running = self.running();
            let tell = |to: &mpsc::Sender<Request>| drop(to.try_send(Request::News(news.clone())));
            match &news {
                News::Appended { party, .. }
                | News::Gossip { party, .. }
                | News::Deleted(party) => running.get(party).into_iter().for_each(tell),
                News::Missed => running.values().for_each(tell),
            }
        }
    }

    async fn deliver(self: &Arc<Self>, id: PartyId, mut request: Request) -> mpsc::Sender<Request> {
        loop {
            let mailbox = self.mailbox(id);
            match mailbox.send(request).await {
                Ok(()) => return mailbox,
                // Its task left memory just now; the next pass starts another.
                Err(mpsc::error::SendError(returned)) => request = returned,
            }
        }
    }

    fn mailbox(self: &Arc<Self>, id: PartyId) -> mpsc::Sender<Request> {
        let mut running = self.running();
        if let Some(mailbox) = running.get(&id).filter(|mailbox| !mailbox.is_closed()) {
            return mailbox.clone();
        }
        let (mailbox, requests) = mpsc::channel(MAILBOX);
        running.insert(id, mailbox.clone());
        let parties = Arc::clone(self);
        self.tasks.spawn(async move {
            task::run(&parties, id, requests).await;
            let mut running = parties.running();
            if running.get(&id).is_some_and(mpsc::Sender::is_closed) {
                running.remove(&id);
            }
        });
        mailbox
    }

    fn running(&self) -> MutexGuard<'_, HashMap<PartyId, mpsc::Sender<Request>>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ViewerId(u64);
