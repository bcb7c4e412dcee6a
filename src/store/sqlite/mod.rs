//! The store in a SQLite file, for one server.

pub mod backup;
mod clubs;
mod daily;
mod open;
mod readers;
mod recent;
mod watch;
mod writer;

use std::collections::HashMap;
use std::path::Path;

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, params};

pub use self::daily::DailyBackups;
use self::open::OpenError;
use self::readers::Readers;
use self::recent::Recent;
use self::watch::Watch;
use self::writer::Writer;
use super::{
    Age, Batch, DetailsChange, Header, Log, Note, PURGE_STEP, Store, StoreError, or_conflict,
    signed,
};
use crate::clock::{self, Millis};
use crate::keys::{Code, PartyId};
use crate::limits;
use crate::protocol::GuestId;

pub struct Sqlite {
    // Dropped in this order, so that the writer closes last and leaves a single file.
    readers: Readers,
    writer: Writer,
}

impl Sqlite {
    /// Creates the file if there is none.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let writer = Writer::start(open::for_writing(path)?, Watch::new(path)?);
        // Two, so that one long log does not hold up every look-up.
        let readers = Readers::start([open::connect(path)?, open::connect(path)?]);
        Ok(Self { readers, writer })
    }

    /// Removes a party that is marked as deleted. If this fails, the next sweep finishes it.
    async fn purge(&self, party: PartyId) {
        let step = move |db: &Connection, _: &mut Recent| {
            let sql = "DELETE FROM log WHERE party = ?1
                       AND seq > (SELECT max(seq) FROM log WHERE party = ?1) - ?2";
            let more = signed(db.execute(sql, [party.0, PURGE_STEP])?) == PURGE_STEP;
            if !more {
                db.execute("DELETE FROM parties WHERE id = ?", [party.0])?;
            }
            Ok(more)
        };
        while self.writer.write(Some(party), step).await == Ok(true) {}
    }
}

#[async_trait]
impl Log for Sqlite {
    async fn create(&self, header: Header, first: Batch) -> Result<(), StoreError> {
        let (party, expires) = (header.id, first.at + clock::millis(limits::CODE_LIFE));
        let work = move |db: &Connection, _: &mut Recent| {
            let code = header.code.as_ref().map(Code::as_str);
            db.execute(
                "UPDATE parties SET code = NULL WHERE code = ? AND code_expires <= ?",
                params![code, signed(first.at)],
            )?;
            let added = db.execute(
                "INSERT INTO parties (id, code, code_expires, results_key, seed)
                 VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                params![party.0, code, signed(expires), header.results_key, header.seed],
            )?;
            when(added == 1, || recent::file(db, &first))
        };
        or_conflict(self.writer.write(Some(party), work).await?)
    }

    async fn append(&self, batch: Batch) -> Result<(), StoreError> {
        let party = batch.party;
        let work = move |db: &Connection, recent: &mut Recent| {
            when(recent.has_len(db, party, batch.seq)?, || recent.insert(db, batch))
        };
        or_conflict(self.writer.write(Some(party), work).await?)
    }

    async fn expire_code(&self, party: PartyId, at: Millis) -> Result<(), StoreError> {
        let sql = "UPDATE parties SET code_expires = ? WHERE id = ?";
        self.writer.execute(Some(party), sql, [signed(at), party.0]).await
    }

    async fn delete(&self, party: PartyId) -> Result<(), StoreError> {
        let sql = "UPDATE parties SET deleted = 1, code = NULL WHERE id = ?";
        let work = move |db: &Connection, recent: &mut Recent| {
            when(db.execute(sql, [party.0])? == 1, || recent.forget(db, party))
        };
        self.writer.write(Some(party), work).await?;
        self.purge(party).await;
        Ok(())
    }

    async fn save_details(
        &self,
        party: PartyId,
        changes: Vec<DetailsChange>,
    ) -> Result<(), StoreError> {
        let put = "INSERT OR REPLACE INTO details SELECT id, ?2, ?3
                   FROM parties WHERE id = ?1 AND NOT deleted";
        let erase = "DELETE FROM details WHERE party = ? AND guest = ?";
        let work = move |db: &Connection, _: &mut Recent| {
            for (guest, body) in changes {
                match body {
                    Some(body) => db.prepare_cached(put)?.execute(params![party.0, guest.0, body]),
                    None => db.prepare_cached(erase)?.execute(params![party.0, guest.0]),
                }?;
            }
            Ok(true)
        };
        self.writer.write(Some(party), work).await.map(drop)
    }

    async fn header(&self, id: PartyId, now: Millis) -> Result<Option<Header>, StoreError> {
        let sql = "SELECT iif(code_expires <= ?, NULL, code), results_key, seed
                   FROM parties WHERE id = ? AND NOT deleted";
        let query = move |db: &Connection| {
            let found = db.prepare_cached(sql)?.query_row([signed(now), id.0], |row| {
                let code = row.get::<_, Option<String>>(0)?.as_deref().and_then(Code::parse);
                Ok(Header { id, code, results_key: row.get(1)?, seed: row.get(2)? })
            });
            found.optional()
        };
        self.readers.query(query).await
    }

    async fn read(
        &self,
        party: PartyId,
        from: usize,
        limit: usize,
    ) -> Result<Vec<String>, StoreError> {
        self.readers.query(move |db| recent::read(db, party, from, limit)).await
    }
}

#[async_trait]
impl Store for Sqlite {
    async fn find_code(&self, code: Code, now: Millis) -> Result<Option<PartyId>, StoreError> {
        let sql = "SELECT id FROM parties WHERE code = ? AND code_expires > ?";
        let query = move |db: &Connection| {
            db.query_row(sql, params![code.as_str(), signed(now)], |row| row.get(0)).optional()
        };
        Ok(self.readers.query(query).await?.map(PartyId))
    }

    async fn find_results(&self, key: String) -> Result<Option<PartyId>, StoreError> {
        let sql = "SELECT id FROM parties WHERE results_key = ? AND NOT deleted";
        let query = move |db: &Connection| db.query_row(sql, [key], |row| row.get(0)).optional();
        Ok(self.readers.query(query).await?.map(PartyId))
    }

    async fn details(&self, party: PartyId) -> Result<HashMap<GuestId, String>, StoreError> {
        let query = move |db: &Connection| {
            db.prepare_cached("SELECT guest, body FROM details WHERE party = ?")?
                .query_map([party.0], |row| Ok((GuestId(row.get(0)?), row.get(1)?)))?
                .collect()
        };
        self.readers.query(query).await
    }

    async fn erase_details(&self, party: PartyId) -> Result<(), StoreError> {
        self.writer.execute(Some(party), "DELETE FROM details WHERE party = ?", [party.0]).await
    }

    async fn note(&self, note: Note) -> Result<Option<u64>, StoreError> {
        let sql = "SELECT value FROM server WHERE name = ?";
        let query =
            move |db: &Connection| db.query_row(sql, [note.name()], |row| row.get(0)).optional();
        Ok(self.readers.query(query).await?.map(i64::cast_unsigned))
    }

    async fn set_note(&self, note: Note, value: u64) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO server VALUES (?, ?)";
        self.writer.execute(None, sql, (note.name(), signed(value))).await
    }

    async fn ages(
        &self,
        after: PartyId,
        limit: usize,
        kept_too: bool,
    ) -> Result<Vec<Age>, StoreError> {
        let sql = "SELECT id, coalesce(seq + 1, 0), coalesce(at, 0), code_expires, kept, deleted
                   FROM parties LEFT JOIN log
                   ON party = id AND seq = (SELECT max(seq) FROM log WHERE party = id)
                   WHERE id > ? AND (? OR deleted OR NOT kept) ORDER BY id LIMIT ?";
        let query = move |db: &Connection| {
            db.prepare_cached(sql)?
                .query_map(params![after.0, kept_too, signed(limit)], |row| {
                    Ok(Age {
                        party: PartyId(row.get(0)?),
                        len: row.get::<_, i64>(1)? as usize,
                        written: row.get::<_, i64>(2)?.cast_unsigned(),
                        code_expires: row.get::<_, i64>(3)?.cast_unsigned(),
                        kept: row.get(4)?,
                        deleted: row.get(5)?,
                    })
                })?
                .collect()
        };
        self.readers.query(query).await
    }

    async fn keep(&self, party: PartyId) -> Result<(), StoreError> {
        let sql = "UPDATE parties SET kept = 1 WHERE id = ?";
        self.writer.execute(Some(party), sql, [party.0]).await
    }

    async fn delete_unchanged(&self, age: Age) -> Result<(), StoreError> {
        let sql = "UPDATE parties SET deleted = 1, code = NULL WHERE id = ? AND code_expires = ?";
        let work = move |db: &Connection, recent: &mut Recent| {
            let is_marked = recent.has_len(db, age.party, age.len)?
                && db.execute(sql, [age.party.0, signed(age.code_expires)])? == 1;
            when(is_marked, || recent.forget(db, age.party))
        };
        or_conflict(self.writer.write(Some(age.party), work).await?)?;
        self.purge(age.party).await;
        Ok(())
    }
}

fn when(holds: bool, then: impl FnOnce() -> rusqlite::Result<()>) -> rusqlite::Result<bool> {
    holds.then(then).transpose().map(|_| holds)
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Failed(error.to_string())
    }
}
