//! A party that saves to its log, and rereads it after a failure.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::{Duration, Instant};

use super::Unavailable;
use crate::clock::Millis;
use crate::keys::PartyId;
use crate::metrics::METRICS;
use crate::party::{Pace, Party};
use crate::store::{Batch, Log, PAGE, StoreError, Stored};

/// Bytes replayed before other parties get a turn: about a millisecond's work. A busy hall's
/// batches hold a hundred rolls each, so their number is no guide.
const BYTES_PER_PAUSE: usize = 100_000;

/// A party, and how many batches made it.
#[derive(Clone)]
struct Snapshot {
    party: Party,
    len: usize,
    /// The last of them, by which to tell that the log is still the same log.
    last: u64,
}

pub struct SavedParty {
    latest: Snapshot,
    /// An append failed, so the party may hold events that the log does not.
    in_doubt: bool,
    /// The party after its last failure, so that the next need not replay the whole night.
    checkpoint: Option<Box<Snapshot>>,
}

impl SavedParty {
    pub async fn open(
        log: &dyn Log,
        id: PartyId,
        pace: Pace,
        now: Millis,
    ) -> Result<Self, Unavailable> {
        let started = Instant::now();
        let header_at = async |at| log.header(id, at).await?.ok_or(Unavailable::NotFound);
        let mut header = header_at(now).await?;
        // Opening it renews a code that has run out, unless the night is over.
        let is_renewed = header.code.is_none();
        if is_renewed {
            header = header_at(0).await?;
        }
        let first = log.read(id, 0, 1).await?;
        // Empty if it was deleted between the two reads.
        let last = fingerprint(first.first().ok_or(Unavailable::NotFound)?);
        let party =
            Party::replay(Stored { header, log: first }, pace).map_err(Unavailable::Damaged)?;
        let mut latest = Snapshot { party, len: 1, last };
        if !latest.read_to_end(log).await? {
            return Err(Unavailable::Store("its log changed while it was read".into()));
        }
        if is_renewed {
            latest.party.drop_expired_code(now);
        }
        METRICS.load_seconds.observe(started.elapsed().as_secs_f64());
        Ok(Self { latest, in_doubt: false, checkpoint: None })
    }

    pub fn id(&self) -> PartyId {
        self.latest.party.id()
    }

    pub fn len(&self) -> usize {
        self.latest.len
    }

    pub fn written_at(&self) -> Millis {
        self.latest.party.written_at()
    }

    /// None from a failed append until the log has been read again.
    pub fn party(&mut self) -> Option<&mut Party> {
        (!self.in_doubt).then_some(&mut self.latest.party)
    }

    /// Appends what the party has decided, and says whether there was anything.
    pub async fn save(&mut self, log: &dyn Log, at: Millis) -> Result<bool, StoreError> {
        let Snapshot { party, len, last } = &mut self.latest;
        let (rolls, removed) = (party.unsaved_rolls(), party.unsaved_removals());
        let Some(body) = party.take_unsaved() else { return Ok(false) };
        // First, so that no failure leaves the details of a guest who has been removed.
        if !removed.is_empty() {
            let erasures = removed.into_iter().map(|guest| (guest, None)).collect();
            let erased = log.save_details(party.id(), erasures).await;
            self.in_doubt = erased.is_err();
            erased?;
        }
        let (started, print) = (Instant::now(), fingerprint(&body));
        let outcome = log.append(Batch { party: party.id(), seq: *len, at, body }).await;
        METRICS.append_seconds.observe(started.elapsed().as_secs_f64());
        match outcome {
            Ok(()) => METRICS.rolls.inc_by(rolls as u64),
            Err(StoreError::Conflict) => METRICS.append_conflicts.inc(),
            Err(StoreError::Failed(_)) => METRICS.append_failures.inc(),
        };
        self.in_doubt = outcome.is_err();
        outcome?;
        (*len, *last) = (*len + 1, print);
        Ok(true)
    }

    /// Makes the party exactly what the log says, and says whether the log had changed.
    pub async fn catch_up(&mut self, log: &dyn Log, now: Millis) -> Result<bool, Unavailable> {
        let (id, pace) = (self.id(), self.latest.party.pace());
        let before = (self.latest.len, self.latest.last);
        self.in_doubt = self.in_doubt || !self.latest.read_to_end(log).await?;
        if self.in_doubt {
            if let Some(checkpoint) = &mut self.checkpoint
                && !checkpoint.read_to_end(log).await?
            {
                self.checkpoint = None;
            }
            let checkpoint = match self.checkpoint.take() {
                Some(checkpoint) => checkpoint,
                None => Box::new(Self::open(log, id, pace, now).await?.latest),
            };
            self.latest = (**self.checkpoint.insert(checkpoint)).clone();
            self.in_doubt = false;
        }
        Ok((self.latest.len, self.latest.last) != before)
    }
}

impl Snapshot {
    /// False if the log no longer holds our last batch: it was deleted, or a restore or failover cut it short.
    async fn read_to_end(&mut self, log: &dyn Log) -> Result<bool, Unavailable> {
        let mut replayed = 0;
        loop {
            let batches = log.read(self.party.id(), self.len - 1, PAGE).await?;
            if batches.first().map(|body| fingerprint(body)) != Some(self.last) {
                return Ok(false);
            }
            for body in &batches[1..] {
                self.party.follow(self.len, body).map_err(Unavailable::Damaged)?;
                self.len += 1;
                replayed += body.len();
                if replayed > BYTES_PER_PAUSE {
                    replayed = 0;
                    tokio::time::sleep(Duration::from_millis(1)).await;
                }
            }
            self.last = fingerprint(&batches[batches.len() - 1]);
            if batches.len() < PAGE {
                return Ok(true);
            }
        }
    }
}

fn fingerprint(body: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(body)
}
