//! One thread that commits every waiting write together, so that many parties share each fsync.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::{Connection, Params};
use tokio::sync::oneshot;

use super::recent::{self, Recent};
use super::watch::Watch;
use crate::keys::PartyId;
use crate::store::StoreError;

/// From one commit to the next while several parties are writing. A commit costs far more than
/// the writes in it, so a fast disk would otherwise be given one for nearly every roll.
const COMMIT_GAP: Duration = Duration::from_millis(3);
/// How soon a deleted file is noticed while nothing is being written.
const WATCH_GAP: Duration = Duration::from_secs(1);

type Work = Box<dyn FnOnce(&Connection, &mut Recent) -> rusqlite::Result<bool> + Send>;

struct Write {
    party: Option<PartyId>,
    work: Work,
    reply: oneshot::Sender<Result<bool, StoreError>>,
}

pub struct Writer {
    /// Unbounded, since each caller waits for its own write before sending another.
    queue: Option<mpsc::Sender<Write>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(db: Connection, mut watch: Watch) -> Self {
        let (queue, waiting) = mpsc::channel();
        let thread = thread::spawn(move || {
            serve(&db, &mut watch, &waiting);
            drop(db);
        });
        Self { queue: Some(queue), thread: Some(thread) }
    }

    /// Resolves with what `work` returned, once that is on disk. An error from it fails everyone
    /// in the same commit, so it returns false for a write that it turns down.
    pub async fn write(
        &self,
        party: Option<PartyId>,
        work: impl FnOnce(&Connection, &mut Recent) -> rusqlite::Result<bool> + Send + 'static,
    ) -> Result<bool, StoreError> {
        let (reply, outcome) = oneshot::channel();
        if let Some(queue) = &self.queue {
            let _ = queue.send(Write { party, work: Box::new(work), reply });
        }
        outcome.await.unwrap_or_else(|_| Err(StoreError::Failed("its writer has stopped".into())))
    }

    pub async fn execute(
        &self,
        party: Option<PartyId>,
        sql: &'static str,
        params: impl Params + Send + 'static,
    ) -> Result<(), StoreError> {
        let work = move |db: &Connection, _: &mut Recent| {
            db.prepare_cached(sql)?.execute(params).map(|_| true)
        };
        self.write(party, work).await.map(drop)
    }
}

/// Waits for the file to be closed, which folds the journal into it.
impl Drop for Writer {
    fn drop(&mut self) {
        self.queue = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn serve(db: &Connection, watch: &mut Watch, waiting: &mpsc::Receiver<Write>) {
    let (mut began, mut writers, mut recent) = (Instant::now(), Vec::new(), Recent::default());
    let mut is_tidy = false;
    loop {
        let first = match waiting.recv_timeout(WATCH_GAP) {
            Ok(first) => first,
            Err(quiet) => {
                let is_closing = quiet == RecvTimeoutError::Disconnected;
                let is_due = is_closing || began.elapsed() >= recent::LONGEST;
                if watch.check(db).is_ok() && is_due && !std::mem::replace(&mut is_tidy, true) {
                    tidy(db, &mut recent);
                }
                if is_closing {
                    return;
                }
                continue;
            }
        };
        is_tidy = false;
        // A party that has the database to itself has nobody to wait for.
        if writers.iter().any(|&party| party != first.party) {
            thread::sleep(COMMIT_GAP.saturating_sub(began.elapsed()));
        }
        began = Instant::now();
        let writes = std::iter::once(first).chain(waiting.try_iter());
        let (work, replies): (Vec<_>, Vec<_>);
        (writers, work, replies) =
            writes.map(|write| (write.party, write.work, write.reply)).collect();
        let is_crowded = writers.iter().any(|&party| party != writers[0]);
        // Afterwards too, since a write to a file that has just been deleted must not count as saved.
        let mut check = || watch.check(db).map_err(StoreError::Failed);
        let outcomes = check()
            .and_then(|()| Ok(commit(db, &mut recent, work, is_crowded)?))
            .and_then(|outcomes| check().map(|()| outcomes));
        for (index, reply) in replies.into_iter().enumerate() {
            let _ = reply.send(outcomes.as_ref().map(|all| all[index]).map_err(Clone::clone));
        }
    }
}

/// Leaves everything in the one file, and nothing that was deleted in the journal.
fn tidy(db: &Connection, recent: &mut Recent) {
    if !recent.is_empty() {
        // Without its notes, it files everything.
        *recent = Recent::default();
        let _ = commit(db, recent, Vec::new(), false);
    }
    let _ = db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
}

fn commit(
    db: &Connection,
    recent: &mut Recent,
    work: Vec<Work>,
    is_crowded: bool,
) -> rusqlite::Result<Vec<bool>> {
    let attempt = || {
        db.prepare_cached("BEGIN IMMEDIATE")?.execute([])?;
        recent.begin(db, is_crowded)?;
        let outcomes = work.into_iter().map(|write| write(db, recent)).collect::<Result<_, _>>()?;
        recent.file_oldest(db)?;
        db.prepare_cached("COMMIT")?.execute([])?;
        Ok(outcomes)
    };
    attempt().inspect_err(|_| {
        *recent = Recent::default();
        let _ = db.execute_batch("ROLLBACK");
    })
}
