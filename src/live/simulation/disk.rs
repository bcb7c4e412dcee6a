//! A database in memory that is slow, fails, lies about having failed, and loses notices.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use async_trait::async_trait;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use tokio::sync::broadcast;
use tokio::time::sleep;

use super::{Tally, now};
use crate::clock::Millis;
use crate::keys::PartyId;
use crate::party::Party;
use crate::store::{Batch, DetailsChange, Header, Log, News, StoreError};

pub struct Disk {
    pub header: Header,
    pub log: Vec<String>,
    /// Follows the log and nothing else, so it is what every phone should come to see.
    pub truth: Party,
    pub rng: ChaCha8Rng,
    pub tally: Tally,
    /// Until these times it is full, or cannot be reached at all.
    pub full_until: Millis,
    pub down_until: Millis,
    pub lines: Vec<broadcast::Sender<News>>,
}

/// One server's connection to the disk.
#[derive(Clone)]
pub struct Line {
    disk: Arc<Mutex<Disk>>,
    news: Option<broadcast::Sender<News>>,
    is_cut: Arc<AtomicBool>,
}

fn failed<T>() -> Result<T, StoreError> {
    Err(StoreError::Failed("simulated".into()))
}

impl Line {
    pub fn new(disk: &Arc<Mutex<Disk>>, is_shared: bool) -> Self {
        let news = is_shared.then(|| broadcast::channel(16).0);
        disk.lock().unwrap().lines.extend(news.clone());
        Self { disk: Arc::clone(disk), news, is_cut: Arc::default() }
    }

    /// The server dies: what it has sent may still arrive, and it hears nothing more.
    pub fn cut(&self) {
        self.is_cut.store(true, Ordering::Relaxed);
    }

    fn disk(&self) -> MutexGuard<'_, Disk> {
        self.disk.lock().unwrap()
    }

    fn up_to(&self, millis: u64) -> Duration {
        Duration::from_millis(self.disk().rng.random_range(1..=millis))
    }

    async fn travel(&self) -> Result<(), StoreError> {
        if self.is_cut.load(Ordering::Relaxed) {
            std::future::pending::<()>().await;
        }
        sleep(self.up_to(15)).await;
        if now() < self.disk().down_until { failed() } else { Ok(()) }
    }

    fn commit(&self, batch: Batch) -> Result<(), StoreError> {
        let mut disk = self.disk();
        if batch.seq != disk.log.len() {
            disk.tally.conflicts += 1;
            return Err(StoreError::Conflict);
        }
        disk.truth.follow(batch.seq, &batch.body).expect("every batch fits the log before it");
        disk.log.push(batch.body);
        drop(disk);
        self.notify(&News::Appended { party: batch.party, len: batch.seq + 1 });
        Ok(())
    }

    fn notify(&self, news: &News) {
        let lines = self.disk().lines.clone();
        let is_own = |line: &_| self.news.as_ref().is_some_and(|own| own.same_channel(line));
        for line in lines.into_iter().filter(|line| !is_own(line)) {
            let is_lost = self.disk().rng.random_ratio(1, 10);
            let (delay, news) = match is_lost {
                true => (self.up_to(1_000), News::Missed),
                false => (self.up_to(40), news.clone()),
            };
            tokio::spawn(async move {
                sleep(delay).await;
                line.send(news)
            });
        }
    }
}

#[async_trait]
impl Log for Line {
    async fn append(&self, batch: Batch) -> Result<(), StoreError> {
        self.travel().await?;
        let luck = self.disk().rng.random_range(0..100);
        let outcome = match luck {
            _ if now() < self.disk().full_until => failed(),
            0..3 => failed(),
            3..6 => {
                let stored = self.commit(batch).is_ok();
                self.disk().tally.false_failures += usize::from(stored);
                failed()
            }
            // It timed out, and is still on its way.
            6 => {
                let (line, delay) = (self.clone(), self.up_to(200));
                tokio::spawn(async move {
                    sleep(delay).await;
                    line.commit(batch)
                });
                failed()
            }
            _ => self.commit(batch),
        };
        self.travel().await.and(outcome)
    }

    async fn header(&self, _: PartyId, _: Millis) -> Result<Option<Header>, StoreError> {
        self.travel().await?;
        Ok(Some(self.disk().header.clone()))
    }

    async fn read(&self, _: PartyId, from: usize, limit: usize) -> Result<Vec<String>, StoreError> {
        self.travel().await?;
        let page = self.disk().log.iter().skip(from).take(limit).cloned().collect();
        self.travel().await.map(|()| page)
    }

    async fn expire_code(&self, _: PartyId, _: Millis) -> Result<(), StoreError> {
        self.travel().await
    }

    async fn save_details(&self, _: PartyId, _: Vec<DetailsChange>) -> Result<(), StoreError> {
        self.travel().await
    }

    async fn create(&self, _: Header, _: Batch) -> Result<(), StoreError> {
        unreachable!("the disk begins with its one party")
    }

    async fn delete(&self, _: PartyId) -> Result<(), StoreError> {
        unreachable!("the disk keeps its one party")
    }

    fn news(&self) -> Option<broadcast::Receiver<News>> {
        self.news.as_ref().map(broadcast::Sender::subscribe)
    }

    fn gossip(&self, party: PartyId, text: String) {
        self.notify(&News::Gossip { party, text });
    }
}
