//! Where long calculations wait their turn, so that they never delay a roll.

use std::sync::Arc;

use axum::http::StatusCode;
use tokio::sync::Semaphore;

use super::error::{ApiError, ApiResult};

/// Does one job at a time, on a thread that serves no sockets.
pub struct Queue {
    places: Semaphore,
    turn: Arc<Semaphore>,
}

impl Queue {
    /// `places` is how many jobs may wait behind the one that is running.
    pub fn new(places: usize) -> Self {
        Self { places: Semaphore::new(places), turn: Semaphore::new(1).into() }
    }

    pub async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> ApiResult<T> {
        let place = self.places.try_acquire().map_err(|_| ApiError::busy())?;
        let turn = Arc::clone(&self.turn).acquire_owned().await.map_err(|_| ApiError::busy())?;
        drop(place);
        // The job holds the permit, since it runs on even if its caller hangs up.
        let done = tokio::task::spawn_blocking(move || (job(), turn).0).await;
        done.map_err(|error| {
            tracing::error!(%error, "a calculation failed");
            let message = "That could not be figured out.";
            ApiError::new(StatusCode::INTERNAL_SERVER_ERROR, "failed", message)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use axum::response::IntoResponse;
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_job_holds_the_turn_after_its_caller_leaves_and_a_full_queue_is_refused() {
        let queue = Queue::new(3);
        let (finish, wait) = mpsc::channel::<()>();
        assert!(queue.work(move || wait.recv()).now_or_never().is_none());

        let mut jobs: Vec<_> = (0..3).map(|n| Box::pin(queue.work(move || n))).collect();
        assert!(jobs.iter_mut().all(|job| job.now_or_never().is_none()));
        let refusal = queue.work(|| ()).now_or_never().unwrap().unwrap_err();
        assert_eq!(refusal.into_response().status(), StatusCode::SERVICE_UNAVAILABLE);

        drop(finish);
        for (n, job) in jobs.into_iter().enumerate() {
            assert_eq!(job.await.ok(), Some(n));
        }
    }
}
