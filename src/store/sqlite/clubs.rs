//! Clubs in SQLite.

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, params};

use super::{Recent, Sqlite, when};
use crate::club::{self, Change};
use crate::keys::PartyId;
use crate::store::{ClubId, ClubLog, Log, StoreError, Stored, or_conflict, signed};

fn insert(db: &Connection, id: ClubId, seq: usize, body: &str) -> rusqlite::Result<()> {
    let mut insert = db.prepare_cached("INSERT INTO club_log VALUES (?, ?, ?)")?;
    insert.execute(params![id.0, signed(seq), body]).map(drop)
}

impl Sqlite {
    async fn ids(&self, sql: &'static str, of: i64) -> Result<Vec<i64>, StoreError> {
        let query = move |db: &Connection| {
            db.prepare_cached(sql)?.query_map([of], |row| row.get(0))?.collect()
        };
        self.readers.query(query).await
    }
}

#[async_trait]
impl ClubLog for Sqlite {
    async fn create_club(&self, id: ClubId, club: club::Stored) -> Result<(), StoreError> {
        let sql = "INSERT INTO clubs VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
        let work = move |db: &Connection, _: &mut Recent| {
            let added = db.execute(sql, params![id.0, signed(club.log.len()), club.details])?;
            when(added == 1, || {
                (0..).zip(&club.log).try_for_each(|(seq, it)| insert(db, id, seq, it))
            })
        };
        or_conflict(self.writer.write(None, work).await?)
    }

    async fn read_club(&self, id: ClubId) -> Result<Option<club::Stored>, StoreError> {
        let query = move |db: &Connection| {
            let snapshot = db.unchecked_transaction()?;
            let mut details = snapshot.prepare_cached("SELECT details FROM clubs WHERE id = ?")?;
            let Some(details) = details.query_row([id.0], |row| row.get(0)).optional()? else {
                return Ok(None);
            };
            let mut log =
                snapshot.prepare_cached("SELECT body FROM club_log WHERE club = ? ORDER BY seq")?;
            let log = log.query_map([id.0], |row| row.get(0))?.collect::<Result<_, _>>()?;
            Ok(Some(club::Stored { log, details }))
        };
        self.readers.query(query).await
    }

    async fn change_club(&self, id: ClubId, change: Change) -> Result<(), StoreError> {
        let sql = "UPDATE clubs SET len = len + 1, details = coalesce(?, details) WHERE id = ? AND len = ?";
        let work = move |db: &Connection, _: &mut Recent| {
            let changed = db.execute(sql, params![change.details, id.0, signed(change.seq)])?;
            when(changed == 1, || insert(db, id, change.seq, &change.batch))
        };
        or_conflict(self.writer.write(None, work).await?)
    }

    async fn delete_club(&self, id: ClubId) -> Result<(), StoreError> {
        self.writer.execute(None, "DELETE FROM clubs WHERE id = ?", [id.0]).await
    }

    async fn follow(
        &self,
        id: ClubId,
        party: PartyId,
        read: Option<usize>,
    ) -> Result<(), StoreError> {
        let put = "INSERT OR REPLACE INTO club_parties SELECT id, ?2, ?3 FROM clubs WHERE id = ?1";
        let forget = "DELETE FROM club_parties WHERE club = ? AND party = ?";
        match read {
            Some(read) => self.writer.execute(None, put, [id.0, party.0, signed(read)]).await,
            None => self.writer.execute(None, forget, [id.0, party.0]).await,
        }
    }

    async fn unread_parties(&self, id: ClubId) -> Result<Vec<PartyId>, StoreError> {
        let sql = "SELECT party FROM club_parties AS followed WHERE club = ? AND (
                       EXISTS (SELECT 1 FROM log WHERE party = followed.party AND seq = followed.read)
                       OR party IN (SELECT party FROM recent)
                       OR NOT EXISTS (SELECT 1 FROM parties WHERE id = followed.party AND NOT deleted))";
        Ok(self.ids(sql, id.0).await?.into_iter().map(PartyId).collect())
    }

    async fn followers(&self, party: PartyId) -> Result<Vec<ClubId>, StoreError> {
        let sql = "SELECT club FROM club_parties WHERE party = ?";
        Ok(self.ids(sql, party.0).await?.into_iter().map(ClubId).collect())
    }

    async fn party_log(&self, party: PartyId) -> Result<Option<Stored>, StoreError> {
        self.read_all(party, 0).await
    }
}
