//! Whether anything can be saved.

use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::StatusCode;
use tokio::sync::Mutex;
use tokio::time::timeout;

use super::{App, Server};
use crate::clock;
use crate::store::Note;

/// Anyone may ask, so the database is tried no more often than this.
const FRESH: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(5);

pub type LastTrial = Mutex<Option<(Instant, bool)>>;

impl Server {
    pub async fn can_save(&self) -> bool {
        let mut last = self.last_trial.lock().await;
        if let Some((_, is_saved)) = last.filter(|(at, _)| at.elapsed() < FRESH) {
            return is_saved;
        }
        let saved = timeout(PATIENCE, self.store.set_note(Note::Tried, clock::now())).await;
        last.insert((Instant::now(), saved == Ok(Ok(())))).1
    }
}

pub async fn ready(State(server): App) -> (StatusCode, &'static str) {
    match server.can_save().await {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "nothing can be saved; the log says why\n"),
    }
}
