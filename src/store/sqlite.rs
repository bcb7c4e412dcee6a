//! The store's queries.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use rusqlite::{Connection, OptionalExtension, params};

use super::open::{self, OpenError};
use super::writer::Writer;
use super::{Batch, Header, StoreError, Stored};
use crate::clock::{self, Millis};
use crate::keys::{Code, PartyId};
use crate::limits;

#[derive(Clone)]
pub struct Store {
    // Dropped in this order, so that the writer closes last and leaves a single file.
    reader: Arc<Mutex<Connection>>,
    writer: Arc<Writer>,
}

impl Store {
    /// Creates the file if there is none.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let writer = Arc::new(Writer::start(open::for_writing(path)?));
        Ok(Self { reader: Arc::new(Mutex::new(open::connect(path)?)), writer })
    }

    pub async fn create(&self, header: Header, first: Batch) -> Result<(), StoreError> {
        let expires = first.at + clock::millis(limits::CODE_LIFE);
        let work = move |db: &Connection| {
            let code = header.code.as_ref().map(Code::as_str);
            db.execute(
                "UPDATE parties SET code = NULL WHERE code = ? AND code_expires <= ?",
                params![code, signed(first.at)],
            )?;
            db.execute(
                "INSERT INTO parties (id, code, code_expires, results_key, seed) VALUES (?, ?, ?, ?, ?)",
                params![header.id.0, code, signed(expires), header.results_key, header.seed],
            )?;
            insert(db, &first)
        };
        self.writer.write(work).await
    }

    /// Fails with a conflict unless the log has exactly `batch.seq` batches.
    pub async fn append(&self, batch: Batch) -> Result<(), StoreError> {
        self.writer.write(move |db| insert(db, &batch)).await
    }

    pub async fn expire_code(&self, party: PartyId, at: Millis) -> Result<(), StoreError> {
        let sql = "UPDATE parties SET code_expires = ? WHERE id = ?";
        self.writer.write(move |db| db.execute(sql, [signed(at), party.0]).map(drop)).await
    }

    pub async fn delete(&self, party: PartyId) -> Result<(), StoreError> {
        let sql = "DELETE FROM parties WHERE id = ?";
        self.writer.write(move |db| db.execute(sql, [party.0]).map(drop)).await
    }

    pub async fn load(&self, id: PartyId, now: Millis) -> Result<Option<Stored>, StoreError> {
        self.read(move |db| {
            let tx = db.unchecked_transaction()?;
            let sql = "SELECT iif(code_expires <= ?, NULL, code), results_key, seed
                       FROM parties WHERE id = ?";
            let header = tx.query_row(sql, [signed(now), id.0], |row| {
                let code = row.get::<_, Option<String>>(0)?.as_deref().and_then(Code::parse);
                Ok(Header { id, code, results_key: row.get(1)?, seed: row.get(2)? })
            });
            let Some(header) = header.optional()? else { return Ok(None) };
            let mut batches =
                tx.prepare_cached("SELECT body FROM log WHERE party = ? ORDER BY seq")?;
            let log = batches.query_map([id.0], |row| row.get(0))?.collect::<Result<_, _>>()?;
            Ok(Some(Stored { header, log }))
        })
        .await
    }

    pub async fn find_code(&self, code: Code, now: Millis) -> Result<Option<PartyId>, StoreError> {
        let sql = "SELECT id FROM parties WHERE code = ? AND code_expires > ?";
        self.read(move |db| {
            db.query_row(sql, params![code.as_str(), signed(now)], |row| row.get(0).map(PartyId))
                .optional()
        })
        .await
    }

    pub async fn find_results(&self, key: String) -> Result<Option<PartyId>, StoreError> {
        let sql = "SELECT id FROM parties WHERE results_key = ?";
        self.read(move |db| db.query_row(sql, [key], |row| row.get(0).map(PartyId)).optional())
            .await
    }

    /// When the host last let the local network in.
    pub async fn lan_opened(&self) -> Result<Option<Millis>, StoreError> {
        let sql = "SELECT value FROM server WHERE name = 'lan_opened'";
        self.read(move |db| {
            db.query_row(sql, [], |row| row.get(0).map(i64::cast_unsigned)).optional()
        })
        .await
    }

    pub async fn set_lan_opened(&self, at: Millis) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO server VALUES ('lan_opened', ?)";
        self.writer.write(move |db| db.execute(sql, [signed(at)]).map(drop)).await
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let reader = Arc::clone(&self.reader);
        let run = move || query(&reader.lock().unwrap_or_else(PoisonError::into_inner));
        let found = tokio::task::spawn_blocking(run).await;
        Ok(found.map_err(|error| StoreError::Failed(error.to_string()))??)
    }
}

/// The primary key refuses a `seq` already taken, and the foreign key a party that is gone.
fn insert(db: &Connection, batch: &Batch) -> rusqlite::Result<()> {
    db.prepare_cached("INSERT INTO log (party, seq, at, body) VALUES (?, ?, ?, ?)")?
        .execute(params![batch.party.0, batch.seq as i64, signed(batch.at), batch.body])
        .map(drop)
}

fn signed(time: Millis) -> i64 {
    time.cast_signed()
}
