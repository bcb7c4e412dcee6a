//! The task that owns one party: decide what is waiting, save it as one batch, then announce it.

use std::pin::pin;
use std::time::Duration;

use tokio::sync::mpsc;

use super::audience::Audience;
use super::peers::{Heard, Peers};
use super::request::Request;
use super::saved_party::SavedParty;
use super::waiting::{Answer, Outcome, Waiting};
use super::{MAILBOX, Parties, Unavailable};
use crate::clock::{self, Millis};
use crate::keys::PartyId;
use crate::limits;
use crate::metrics::{Counted, METRICS};
use crate::party::{Presence, Submitted};
use crate::protocol::Farewell;
use crate::store::{News, StoreError};

/// Between attempts while the store fails: as long as it has been failing, within these.
const RETRY: (Millis, Millis) = (20, 1_000);
/// Sockets are not told of a failure shorter than this.
const STALL: Millis = 500;
/// The server that wrote last fires the timers. Any other waits this long, so they seldom race.
const OTHER_SERVER_DELAY: Millis = 250;

/// A party in use counts as opened again this often, so that no jump of the clock ends its code.
const REOPENED: Millis = 60 * 60 * 1_000;

const UNATTENDED: Millis = 2_000;

struct Task<'a> {
    parties: &'a Parties,
    saved: SavedParty,
    audience: Audience,
    waiting: Waiting,
    peers: Peers,
    /// Another server may have appended.
    behind: bool,
    /// Another server wrote the latest batch.
    following: bool,
    /// Play was not possible until just now, so the timers should not count that time.
    waking: bool,
    outage: Option<Outage>,
    /// How far our clock is behind one that wrote to the log. Play would stand still that long.
    clock_lag: Millis,
    last_request: Millis,
    opened: Millis,
    /// As last stored by this task.
    code_expires: Option<Millis>,
}

struct Outage {
    since: Millis,
    retry_at: Millis,
    _counted: Counted,
}

pub async fn run(parties: &Parties, id: PartyId, mut requests: mpsc::Receiver<Request>) {
    let Err(error) = host(parties, id, &mut requests).await else { return };
    if !matches!(error, Unavailable::NotFound) {
        tracing::error!(party = %id, cause = %error, "a party cannot be loaded");
    }
    requests.close();
    while let Some(request) = requests.recv().await {
        request.refuse(&error);
    }
}

async fn host(
    parties: &Parties,
    id: PartyId,
    requests: &mut mpsc::Receiver<Request>,
) -> Result<(), Unavailable> {
    let _place = parties.places.try_acquire().map_err(|_| Unavailable::Full)?;
    let _counted = Counted::on(&METRICS.parties);
    let now = parties.now();
    // The larger futures are boxed here and below, or every party would carry them all its life.
    let saved = Box::pin(SavedParty::open(&*parties.log, id, parties.pace, now)).await?;
    let clock_lag = saved.written_at().saturating_sub(parties.now());
    let mut task = Task {
        parties,
        clock_lag,
        saved,
        audience: Audience::default(),
        waiting: Waiting::default(),
        peers: Peers::new(parties.is_shared, parties.now() + clock_lag),
        behind: false,
        following: false,
        waking: true,
        outage: None,
        last_request: now,
        opened: now,
        code_expires: None,
    };
    task.publish_lag();
    let ending = task.serve(requests).await;
    parties.ahead().remove(&id);
    if matches!(ending, Err(Unavailable::NotFound)) {
        task.audience.dismiss(Farewell::Deleted);
    }
    ending
}

impl Task<'_> {
    async fn serve(&mut self, requests: &mut mpsc::Receiver<Request>) -> Result<(), Unavailable> {
        let mut stopped = pin!(self.parties.stop.child_token().cancelled_owned());
        let mut arrived = Vec::new();
        loop {
            let wait = self.next_wake().saturating_sub(self.now());
            tokio::select! {
                biased;
                () = &mut stopped => return Ok(()),
                count = requests.recv_many(&mut arrived, MAILBOX) => {
                    if count == 0 {
                        return Ok(());
                    }
                }
                () = tokio::time::sleep(Duration::from_millis(wait)) => {}
            }
            self.behind |= self.may_be_behind(&arrived);
            self.catch_up().await?;
            for request in arrived.drain(..) {
                self.handle(request)?;
            }
            let answers = self.save().await?;
            self.announce(answers);
            self.expire_code().await;
            if self.idle_at().is_some_and(|idle| idle <= self.now()) {
                // Requests already queued are still served, and then the loop ends.
                requests.close();
            }
        }
    }

    fn now(&self) -> Millis {
        self.parties.now() + self.clock_lag
    }

    fn publish_lag(&self) {
        if self.clock_lag > 0 {
            self.parties.ahead().insert(self.saved.id(), self.clock_lag);
        }
    }

    fn idle_at(&self) -> Option<Millis> {
        self.audience.is_empty().then(|| self.last_request + clock::millis(limits::IDLE))
    }

    fn timers_due(&mut self) -> Option<Millis> {
        Some(self.saved.party()?.next_due()? + if self.following { OTHER_SERVER_DELAY } else { 0 })
    }

    /// None while the party is in doubt.
    fn presence(&mut self) -> Option<Presence> {
        let somebody = self.audience.has_somebody(self.saved.party()?);
        Some(self.peers.presence(somebody, self.now()))
    }

    fn attend_due(&mut self) -> Option<Millis> {
        let presence = self.presence()?;
        self.saved.party()?.attend_due(presence)
    }

    fn next_wake(&mut self) -> Millis {
        let work = match &self.outage {
            Some(outage) => [Some(outage.retry_at), None, None],
            None => [self.waiting.next_due(), self.timers_due(), self.attend_due()],
        };
        let slow_parts = self.saved.party().and(self.audience.next_due());
        // The system clock can be set while we sleep, so each sleep is short.
        let recheck = self.now() + 60_000;
        let chores = [slow_parts, self.peers.next_due(), self.idle_at()];
        work.into_iter().chain(chores).flatten().fold(recheck, Millis::min)
    }

    fn may_be_behind(&self, arrived: &[Request]) -> bool {
        let is_shared = self.parties.is_shared;
        let suggests_it = |request: &Request| match request {
            Request::News(News::Appended { len, .. }) => *len > self.saved.len(),
            Request::News(News::Missed) => true,
            // They may have come from another server, ahead of its notice.
            Request::Connect(_) | Request::Ask(_) => is_shared,
            _ => false,
        };
        // A notice is dropped when the mailbox is full.
        (is_shared && arrived.len() > MAILBOX / 2) || arrived.iter().any(suggests_it)
    }

    fn handle(&mut self, request: Request) -> Result<(), Unavailable> {
        let now = self.now();
        if !matches!(request, Request::News(_)) {
            self.last_request = now;
        }
        // A stale party could refuse someone whom another server let in.
        match (request, self.saved.party().filter(|_| !self.behind)) {
            (Request::Command(command), _) => {
                if let Some(who) = self.audience.accept_command(&command) {
                    self.waiting.push(command, who);
                }
            }
            (Request::Disconnect(viewer), _) => {
                self.audience.remove(viewer);
                if self.outage.is_some() {
                    self.waiting.forget(viewer);
                }
            }
            (Request::Follow { viewer, topics }, _) => self.audience.follow(viewer, &topics),
            (Request::News(News::Deleted(_)), _) => return Err(Unavailable::NotFound),
            (Request::News(News::Missed), _) => self.peers.introduce_again(now),
            (Request::News(News::Appended { .. }), _) => {}
            (request, None) => request.refuse(&Unavailable::Store("it is failing".into())),

            (Request::Connect(new_viewer), Some(party)) => self.audience.admit(party, *new_viewer),
            (Request::Ask(question), Some(party)) => question(Ok(party)),
            (Request::React { viewer, reaction }, Some(party)) => {
                if let Some(guest) = self.audience.may_react(viewer, now) {
                    self.audience.react(party, guest, reaction);
                    self.parties.gossip(party.id(), self.peers.reaction(guest, reaction));
                }
            }
            (Request::News(News::Gossip { text, .. }), Some(party)) => {
                match self.peers.hear(&text, now) {
                    Some(Heard::Presence) => self.audience.touch_people(),
                    Some(Heard::Reaction(guest, it)) => self.audience.react(party, guest, it),
                    None => {}
                }
            }
        }
        Ok(())
    }

    /// Reads the log if the party may differ from it, and says whether it had grown.
    async fn catch_up(&mut self) -> Result<bool, Unavailable> {
        let now = self.now();
        if !(self.behind || self.saved.party().is_none()) || self.is_resting(now) {
            return Ok(false);
        }
        match Box::pin(self.saved.catch_up(&*self.parties.log, now)).await {
            Ok(grew) => {
                self.behind = false;
                self.clock_lag += self.saved.written_at().saturating_sub(self.now());
                self.publish_lag();
                self.following |= grew && self.parties.is_shared;
                Ok(grew)
            }
            Err(Unavailable::Store(cause)) => {
                self.failed(now, &cause);
                Ok(false)
            }
            Err(other) => Err(other),
        }
    }

    /// Decides and stores all that is due. After a failure the commands go on waiting: the append
    /// may have committed, and their ids will then be in the log.
    async fn save(&mut self) -> Result<Vec<Answer>, Unavailable> {
        let now = self.now();
        if self.behind || self.is_resting(now) {
            return Ok(Vec::new());
        }
        let Some((presence, party)) = self.presence().zip(self.saved.party()) else {
            return Ok(Vec::new());
        };
        // Where there are other servers, only a timer long overdue shows that none had the party.
        let is_unattended = |due| !self.parties.is_shared || due + UNATTENDED < now;
        if self.waking && party.next_due().is_some_and(is_unattended) {
            party.wake(presence, now);
        } else {
            party.attend(presence, now);
        }
        let outcomes = self.waiting.submit(party, now);
        let is_overdue = |due| due + OTHER_SERVER_DELAY <= now;
        if (!self.following || party.next_due().is_some_and(is_overdue))
            && let Some(problem) = party.tick(now)
        {
            tracing::error!(party = %party.id(), code = problem.code, "a timer was refused");
        }
        let is_final = |outcome: &Outcome| !matches!(outcome, Ok(Submitted::NotBefore(_)));
        match self.saved.save(&*self.parties.log, now).await {
            Ok(true) => self.following = false,
            // With nothing appended, nothing has shown that these answers are up to date.
            Ok(false) if self.parties.is_shared && outcomes.iter().any(is_final) => {
                self.behind = true;
                if self.catch_up().await? || self.behind {
                    return Ok(Vec::new());
                }
            }
            Ok(false) => {}
            Err(error) => {
                self.catch_up().await?;
                if let StoreError::Failed(cause) = error {
                    self.failed(now, &cause);
                }
                return Ok(Vec::new());
            }
        }
        if self.outage.take().is_some() {
            tracing::info!(party = %self.saved.id(), "the database is back");
        }
        self.waking = false;
        Ok(self.waiting.answer(outcomes))
    }

    fn is_resting(&self, now: Millis) -> bool {
        self.outage.as_ref().is_some_and(|outage| now < outage.retry_at)
    }

    fn failed(&mut self, attempted: Millis, cause: &str) {
        let now = self.now();
        let outage = self.outage.get_or_insert_with(|| {
            tracing::warn!(party = %self.saved.id(), cause, "play waits for the database");
            let _counted = Counted::on(&METRICS.stalled_parties);
            Outage { since: attempted, retry_at: 0, _counted }
        });
        outage.retry_at = now + (now - outage.since).clamp(RETRY.0, RETRY.1);
        self.waking |= now >= outage.since + STALL;
    }

    fn announce(&mut self, answers: Vec<Answer>) {
        let now = self.now();
        let stalled = self.outage.as_ref().is_some_and(|outage| now >= outage.since + STALL);
        if self.peers.forget_silent(now) {
            self.audience.touch_people();
        }
        self.audience.announce(self.saved.party(), stalled, answers, &self.peers, now);
        if self.audience.take_comings_and_goings() {
            self.peers.presence_changed();
        }
        self.parties.gossip(self.saved.id(), self.peers.report(|| self.audience.online(), now));
    }

    async fn expire_code(&mut self) {
        if !self.audience.is_empty() && self.parties.now() > self.opened + REOPENED {
            self.opened = self.parties.now();
        }
        if self.outage.is_none()
            && let Some(at) = self.saved.party().and_then(|party| party.code_expires(self.opened))
            && self.code_expires != Some(at)
            && self.parties.log.expire_code(self.saved.id(), at).await.is_ok()
        {
            self.code_expires = Some(at);
        }
    }
}
