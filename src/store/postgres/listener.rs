//! A connection of its own that hears the other servers, and is made again when it drops.

use std::future::poll_fn;
use std::time::Duration;

use tokio::sync::broadcast;
use tokio::time::{sleep, timeout};
use tokio_postgres::{AsyncMessage, Client};
use tokio_util::task::AbortOnDropHandle;

use super::Address;
use super::notice::Sender;
use super::pool::{TIMEOUT, no_answer};
use crate::store::{News, StoreError};

/// A line that has been cut may never say so.
const PING: Duration = Duration::from_secs(5);
const FIRST_RETRY: Duration = Duration::from_millis(50);
const LAST_RETRY: Duration = Duration::from_secs(1);

pub struct Listener {
    pub address: Address,
    pub me: Sender,
    pub news: broadcast::Sender<News>,
}

struct Line {
    client: Client,
    /// Ends when the connection does.
    hearing: AbortOnDropHandle<()>,
}

impl Listener {
    /// Resolves once it is listening.
    pub async fn start(self) -> Result<AbortOnDropHandle<()>, StoreError> {
        let mut line = self.dial().await?;
        Ok(AbortOnDropHandle::new(tokio::spawn(async move {
            loop {
                line.dropped().await;
                tracing::warn!("lost the database; reconnecting");
                line = self.redial().await;
                tracing::info!("the database is back");
                let _ = self.news.send(News::Missed);
            }
        })))
    }

    async fn redial(&self) -> Line {
        let mut wait = FIRST_RETRY;
        loop {
            sleep(wait).await;
            match self.dial().await {
                Ok(line) => return line,
                Err(error) => tracing::debug!(%error, "cannot reconnect yet"),
            }
            wait = LAST_RETRY.min(wait * 2);
        }
    }

    async fn dial(&self) -> Result<Line, StoreError> {
        let dial = async {
            let (client, mut connection) = self.address.dial().await?;
            let (me, news) = (self.me, self.news.clone());
            let hearing = AbortOnDropHandle::new(tokio::spawn(async move {
                while let Some(Ok(message)) = poll_fn(|cx| connection.poll_message(cx)).await {
                    let AsyncMessage::Notification(notice) = message else { continue };
                    for item in me.read(notice.payload()).into_iter().flatten() {
                        let _ = news.send(item);
                    }
                }
            }));
            client.batch_execute("LISTEN bunco").await?;
            Ok(Line { client, hearing })
        };
        timeout(TIMEOUT, dial).await.map_err(|_| no_answer())?
    }
}

impl Line {
    async fn dropped(mut self) {
        while timeout(PING, &mut self.hearing).await.is_err() {
            if !matches!(timeout(TIMEOUT, self.client.check_connection()).await, Ok(Ok(()))) {
                return;
            }
        }
    }
}
