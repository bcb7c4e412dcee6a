//! One thread that commits every waiting write together, so that many parties share each fsync.

use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use tokio::sync::oneshot;

use super::StoreError;

type Work = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send>;
type Reply = oneshot::Sender<Result<(), StoreError>>;

pub struct Writer {
    /// Unbounded, since each caller waits for its own write before sending another.
    queue: Option<mpsc::Sender<(Work, Reply)>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(mut db: Connection) -> Self {
        let (queue, waiting) = mpsc::channel::<(Work, Reply)>();
        let thread = thread::spawn(move || {
            while let Ok(first) = waiting.recv() {
                let (work, replies): (Vec<_>, Vec<_>) =
                    std::iter::once(first).chain(waiting.try_iter()).unzip();
                let outcomes = commit(&mut db, work)
                    .unwrap_or_else(|error| vec![Err(error.into()); replies.len()]);
                for (reply, outcome) in replies.into_iter().zip(outcomes) {
                    let _ = reply.send(outcome);
                }
            }
        });
        Self { queue: Some(queue), thread: Some(thread) }
    }

    /// Resolves once the write is on disk. Only its last statement may break a constraint.
    pub async fn write(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<()> + Send + 'static,
    ) -> Result<(), StoreError> {
        let (reply, outcome) = oneshot::channel();
        if let Some(queue) = &self.queue {
            let _ = queue.send((Box::new(work), reply));
        }
        outcome.await.unwrap_or_else(|_| Err(StoreError::Failed("its writer has stopped".into())))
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

fn commit(db: &mut Connection, work: Vec<Work>) -> rusqlite::Result<Vec<Result<(), StoreError>>> {
    let tx = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut outcomes = Vec::with_capacity(work.len());
    for write in work {
        outcomes.push(match write(&tx) {
            Ok(()) => Ok(()),
            // SQLite undoes just the statement at fault, so the other writes stand.
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => {
                Err(StoreError::Conflict)
            }
            Err(error) => return Err(error),
        });
    }
    tx.commit()?;
    Ok(outcomes)
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Failed(error.to_string())
    }
}
