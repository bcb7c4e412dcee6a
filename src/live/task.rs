//! The task that owns one party: decide what is waiting, save it as one batch, then announce it.

use std::time::Duration;

use tokio::sync::mpsc;

use super::audience::Audience;
use super::outbox::Postman;
use super::{MAILBOX, Parties, Unavailable, ViewerId};
use crate::clock::{self, Millis};
use crate::keys::PartyId;
use crate::limits;
use crate::party::{Credentials, Party, Submitted};
use crate::protocol::{Action, Farewell, Notice, Problem, Reaction, Topic};
use crate::store::Batch;

/// Between attempts while the store is failing.
const RETRY_MS: Millis = 1_000;

type Question = Box<dyn FnOnce(Result<&Party, Unavailable>) + Send>;

pub enum Request {
    Connect { viewer: ViewerId, who: Credentials, topics: Vec<Topic>, postman: Box<Postman> },
    Disconnect(ViewerId),
    Command { viewer: ViewerId, id: String, action: Action },
    Follow { viewer: ViewerId, topics: Vec<Topic> },
    React { viewer: ViewerId, reaction: Reaction },
    Ask(Question),
    Deleted,
}

/// A command that has not been answered.
struct Waiting {
    viewer: ViewerId,
    who: Credentials,
    id: String,
    action: Action,
    /// A roll that came too soon is held until this time.
    not_before: Millis,
}

struct Task<'a> {
    parties: &'a Parties,
    party: Party,
    /// How many batches the log had when this task last saw it.
    seq: usize,
    audience: Audience,
    waiting: Vec<Waiting>,
    /// Set while the store is failing.
    retry_at: Option<Millis>,
    last_request: Millis,
    opened: Millis,
    /// As last stored by this task.
    code_expires: Option<Millis>,
}

pub async fn run(parties: &Parties, id: PartyId, mut requests: mpsc::Receiver<Request>) {
    let ending = match load(parties, id).await {
        Ok((mut party, seq)) => {
            party.wake(clock::now());
            let mut task = Task {
                parties,
                party,
                seq,
                audience: Audience::default(),
                waiting: Vec::new(),
                retry_at: None,
                last_request: clock::now(),
                opened: clock::now(),
                code_expires: None,
            };
            let ending = task.serve(&mut requests).await;
            if matches!(ending, Err(Unavailable::NotFound)) {
                task.audience.dismiss(Farewell::Deleted);
            }
            ending
        }
        Err(error) => Err(error),
    };
    let Err(error) = ending else { return };
    if let Unavailable::Broken(cause) = &error {
        tracing::error!(party = %id, cause, "a party cannot be loaded");
    }
    requests.close();
    while let Some(request) = requests.recv().await {
        match (request, &error) {
            (Request::Ask(question), _) => question(Err(error.clone())),
            (Request::Connect { mut postman, .. }, Unavailable::NotFound) => {
                postman.notice(Notice::Bye { reason: Farewell::NotFound });
            }
            (Request::Connect { mut postman, .. }, Unavailable::Broken(_)) => {
                let message = "The server cannot open this game just now.";
                let problem = Problem::new("unavailable", message);
                postman.notice(Notice::Refused { id: None, problem });
            }
            _ => {}
        }
    }
}

async fn load(parties: &Parties, id: PartyId) -> Result<(Party, usize), Unavailable> {
    let replay = move |stored: crate::store::Stored, pace| {
        let seq = stored.log.len();
        Ok((Party::replay(stored, pace)?, seq))
    };
    parties.study(id, clock::now(), replay).await
}

impl Task<'_> {
    async fn serve(&mut self, requests: &mut mpsc::Receiver<Request>) -> Result<(), Unavailable> {
        let mut arrived = Vec::new();
        loop {
            let wait = Duration::from_millis(self.next_wake().saturating_sub(clock::now()));
            tokio::select! {
                biased;
                () = self.parties.stop.cancelled() => return Ok(()),
                count = requests.recv_many(&mut arrived, MAILBOX) => {
                    if count == 0 {
                        return Ok(());
                    }
                }
                () = tokio::time::sleep(wait) => {}
            }
            for request in arrived.drain(..) {
                self.handle(request)?;
            }
            let answers = self.save().await?;
            let now = clock::now();
            self.audience.announce(&mut self.party, self.retry_at.is_some(), answers, now);
            self.expire_code().await;
            if self.idle_at().is_some_and(|idle| idle <= now) {
                // Whatever slipped in before this is still served, and then the loop ends.
                requests.close();
            }
        }
    }

    fn idle_at(&self) -> Option<Millis> {
        self.audience.is_empty().then(|| self.last_request + clock::millis(limits::IDLE))
    }

    fn next_wake(&self) -> Millis {
        let held = self.waiting.iter().map(|command| command.not_before);
        let work = self.retry_at.or_else(|| held.chain(self.party.next_due()).min());
        // The system clock can be set while we sleep, so never sleep long on its word.
        let recheck = clock::now() + 60_000;
        [work, self.audience.next_due(), self.idle_at()]
            .into_iter()
            .flatten()
            .fold(recheck, Millis::min)
    }

    fn handle(&mut self, request: Request) -> Result<(), Unavailable> {
        let now = clock::now();
        self.last_request = now;
        match request {
            Request::Connect { viewer, who, topics, postman } => {
                self.audience.admit(&self.party, viewer, who, &topics, *postman);
            }
            Request::Disconnect(viewer) => self.audience.remove(viewer),
            Request::Follow { viewer, topics } => self.audience.follow(viewer, &topics),
            Request::React { viewer, reaction } => {
                self.audience.react(&self.party, viewer, reaction, now);
            }
            Request::Command { viewer, id, action } => {
                if let Some(who) = self.audience.accept_command(viewer, &id) {
                    self.waiting.push(Waiting { viewer, who, id, action, not_before: 0 });
                }
            }
            Request::Ask(question) => question(Ok(&self.party)),
            Request::Deleted => return Err(Unavailable::NotFound),
        }
        Ok(())
    }

    /// Decides and stores all that is due. Afterwards the party is exactly what the log says.
    async fn save(&mut self) -> Result<Vec<(ViewerId, Notice)>, Unavailable> {
        let attempts = match self.retry_at {
            Some(at) if clock::now() < at => return Ok(Vec::new()),
            Some(_) => 1,
            None => 3,
        };
        for _ in 0..attempts {
            let at = clock::now();
            let outcomes = self.decide(at);
            if let Some(body) = self.party.take_unsaved() {
                let id = self.party.id();
                let batch = Batch { party: id, seq: self.seq, at, body };
                if let Err(error) = self.parties.store.append(batch).await {
                    tracing::warn!(party = %id, %error, "an append failed");
                    // It may have committed all the same. The log knows, and so will the ids.
                    (self.party, self.seq) = load(self.parties, id).await?;
                    continue;
                }
                self.seq += 1;
            }
            self.retry_at = None;
            return Ok(self.answer(outcomes));
        }
        self.retry_at = Some(clock::now() + RETRY_MS);
        Ok(Vec::new())
    }

    fn decide(&mut self, now: Millis) -> Vec<Result<Submitted, Problem>> {
        let submit = |command: &Waiting| {
            self.party.submit(&command.who, &command.id, command.action.clone(), now)
        };
        let outcomes = self.waiting.iter().map(submit).collect();
        self.party.tick(now);
        outcomes
    }

    fn answer(&mut self, outcomes: Vec<Result<Submitted, Problem>>) -> Vec<(ViewerId, Notice)> {
        let mut answers = Vec::with_capacity(outcomes.len());
        for (command, outcome) in std::mem::take(&mut self.waiting).into_iter().zip(outcomes) {
            let Waiting { viewer, id, .. } = &command;
            match outcome {
                Ok(Submitted::Done) => answers.push((*viewer, Notice::Done { id: id.clone() })),
                Ok(Submitted::NotBefore(at)) => {
                    self.waiting.push(Waiting { not_before: at, ..command })
                }
                Err(problem) => {
                    answers.push((*viewer, Notice::Refused { id: Some(id.clone()), problem }))
                }
            }
        }
        answers
    }

    async fn expire_code(&mut self) {
        if let Some(at) = self.party.code_expires(self.opened)
            && self.code_expires != Some(at)
            && self.retry_at.is_none()
            && self.parties.store.expire_code(self.party.id(), at).await.is_ok()
        {
            self.code_expires = Some(at);
        }
    }
}
