//! The store in PostgreSQL, which any number of servers may share.

mod address;
mod clubs;
mod listener;
mod notice;
mod pool;
mod schema;
mod tls;
mod writer;

use std::collections::HashMap;

use async_trait::async_trait;
use tokio::sync::{broadcast, mpsc, oneshot};
use tokio_postgres::Row;
use tokio_util::task::AbortOnDropHandle;

pub use self::address::Address;
use self::listener::Listener;
use self::notice::Sender;
use self::pool::{Pool, describe};
pub use self::schema::OpenError;
use super::{
    Age, Batch, DetailsChange, Header, Log, News, Note, PURGE_STEP, Store, StoreError, or_conflict,
    signed,
};
use crate::clock::{self, Millis};
use crate::keys::{Code, PartyId};
use crate::limits;
use crate::protocol::GuestId;

/// For everything but appends and listening, which have one each.
const CONNECTIONS: usize = 6;
/// News that a receiver may fall behind by, and gossip that may wait to be sent.
const BACKLOG: usize = 8_192;

pub struct Postgres {
    pool: Pool,
    me: Sender,
    /// Unbounded, since each caller waits for its own append before sending another.
    appends: mpsc::UnboundedSender<writer::Append>,
    gossip: mpsc::Sender<String>,
    news: broadcast::Sender<News>,
    _listener: AbortOnDropHandle<()>,
}

impl Postgres {
    /// Makes the tables if the database is empty.
    pub async fn open(address: &Address) -> Result<Self, OpenError> {
        let pool = Pool::new(address, CONNECTIONS);
        schema::prepare(&pool).await?;
        let (me, news) = (Sender::random(), broadcast::Sender::new(BACKLOG));
        let listener =
            Listener { address: address.clone(), me, news: news.clone() }.start().await?;
        let (appends, queue) = mpsc::unbounded_channel();
        tokio::spawn(writer::append(Pool::new(address, 1), me, queue));
        let (gossip, queue) = mpsc::channel(BACKLOG);
        tokio::spawn(writer::gossip(pool.clone(), queue));
        Ok(Self { pool, me, appends, gossip, news, _listener: listener })
    }

    /// Removes a party that is marked as deleted. If this fails, the next sweep finishes it.
    async fn purge(&self, party: PartyId) {
        let step = "DELETE FROM log WHERE party = $1
                    AND seq > (SELECT max(seq) FROM log WHERE party = $1) - $2 RETURNING true";
        while let Ok(removed) = self.pool.query(step, &[&party.0, &PURGE_STEP]).await {
            if signed(removed.len()) < PURGE_STEP {
                let _ = self.pool.query("DELETE FROM parties WHERE id = $1", &[&party.0]).await;
                return;
            }
        }
    }
}

#[async_trait]
impl Log for Postgres {
    async fn create(&self, header: Header, first: Batch) -> Result<(), StoreError> {
        let (code, at) = (header.code.as_ref().map(Code::as_str), signed(first.at));
        if code.is_some() {
            let free = "UPDATE parties SET code = NULL WHERE code = $1 AND code_expires <= $2";
            self.pool.query(free, &[&code, &at]).await?;
        }
        let sql = "
            WITH party AS (
                INSERT INTO parties (id, code, code_expires, results_key, seed)
                VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING id
            )
            INSERT INTO log (party, seq, at, body) SELECT id, 0, $6, $7 FROM party RETURNING true";
        let expires = signed(first.at + clock::millis(limits::CODE_LIFE));
        let (id, key, seed) = (header.id.0, &header.results_key, &header.seed[..]);
        let added =
            self.pool.query(sql, &[&id, &code, &expires, key, &seed, &at, &first.body]).await?;
        or_conflict(!added.is_empty())
    }

    async fn append(&self, batch: Batch) -> Result<(), StoreError> {
        let (reply, outcome) = oneshot::channel();
        let _ = self.appends.send((batch, reply));
        outcome.await.unwrap_or_else(|_| Err(StoreError::Failed("its writer has stopped".into())))
    }

    async fn header(&self, id: PartyId, now: Millis) -> Result<Option<Header>, StoreError> {
        let sql = "SELECT CASE WHEN code_expires > $2 THEN code END, results_key, seed
                   FROM parties WHERE id = $1 AND NOT deleted";
        let rows = self.pool.query(sql, &[&id.0, &signed(now)]).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        let seed = row.try_get::<_, &[u8]>(2)?.try_into();
        Ok(Some(Header {
            id,
            code: row.try_get::<_, Option<&str>>(0)?.and_then(Code::parse),
            results_key: row.try_get(1)?,
            seed: seed.map_err(|_| StoreError::Failed("a party's seed is damaged".into()))?,
        }))
    }

    async fn read(
        &self,
        party: PartyId,
        from: usize,
        limit: usize,
    ) -> Result<Vec<String>, StoreError> {
        // A range, so that a poor plan costs no more than the page itself.
        let sql = "SELECT body FROM log WHERE party = $1 AND seq >= $2 AND seq < $3
                   AND (SELECT NOT deleted FROM parties WHERE id = $1) ORDER BY seq";
        let end = signed(from.saturating_add(limit));
        let rows = self.pool.query(sql, &[&party.0, &signed(from), &end]).await?;
        rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
    }

    async fn expire_code(&self, party: PartyId, at: Millis) -> Result<(), StoreError> {
        let sql = "UPDATE parties SET code_expires = $2 WHERE id = $1";
        self.pool.query(sql, &[&party.0, &signed(at)]).await.map(drop)
    }

    async fn delete(&self, party: PartyId) -> Result<(), StoreError> {
        let sql = "UPDATE parties SET deleted = true, code = NULL WHERE id = $1
                   RETURNING pg_notify('bunco', $2)::text";
        self.pool.query(sql, &[&party.0, &self.me.deleted(party)]).await?;
        self.purge(party).await;
        Ok(())
    }

    async fn save_details(
        &self,
        party: PartyId,
        changes: Vec<DetailsChange>,
    ) -> Result<(), StoreError> {
        let sql = "
            WITH change AS (
                SELECT * FROM unnest($2::integer[], $3::text[]) AS change (guest, body)
            ), erased AS (
                DELETE FROM details USING change
                WHERE party = $1 AND details.guest = change.guest AND change.body IS NULL
            )
            INSERT INTO details SELECT id, guest, body FROM parties, change
            WHERE id = $1 AND NOT deleted AND body IS NOT NULL
            ON CONFLICT (party, guest) DO UPDATE SET body = excluded.body";
        let (guests, bodies): (Vec<_>, Vec<_>) =
            changes.into_iter().map(|(guest, body)| (i32::from(guest.0), body)).unzip();
        self.pool.query(sql, &[&party.0, &guests, &bodies]).await.map(drop)
    }

    fn news(&self) -> Option<broadcast::Receiver<News>> {
        Some(self.news.subscribe())
    }

    fn gossip(&self, party: PartyId, text: String) {
        if let Some(notice) = self.me.gossip(party, &text) {
            let _ = self.gossip.try_send(notice);
        }
    }
}

#[async_trait]
impl Store for Postgres {
    async fn find_code(&self, code: Code, now: Millis) -> Result<Option<PartyId>, StoreError> {
        let sql = "SELECT id FROM parties WHERE code = $1 AND code_expires > $2";
        Ok(number(&self.pool.query(sql, &[&code.as_str(), &signed(now)]).await?)?.map(PartyId))
    }

    async fn find_results(&self, key: String) -> Result<Option<PartyId>, StoreError> {
        // It comes from a URL, and PostgreSQL's text cannot hold this.
        if key.contains('\0') {
            return Ok(None);
        }
        let sql = "SELECT id FROM parties WHERE results_key = $1 AND NOT deleted";
        Ok(number(&self.pool.query(sql, &[&key]).await?)?.map(PartyId))
    }

    async fn details(&self, party: PartyId) -> Result<HashMap<GuestId, String>, StoreError> {
        let sql = "SELECT guest, body FROM details WHERE party = $1";
        let read = |row: &Row| Ok((GuestId(row.try_get::<_, i32>(0)? as u16), row.try_get(1)?));
        self.pool.query(sql, &[&party.0]).await?.iter().map(read).collect()
    }

    async fn erase_details(&self, party: PartyId) -> Result<(), StoreError> {
        self.pool.query("DELETE FROM details WHERE party = $1", &[&party.0]).await.map(drop)
    }

    async fn note(&self, note: Note) -> Result<Option<u64>, StoreError> {
        let sql = "SELECT value FROM server WHERE name = $1";
        Ok(number(&self.pool.query(sql, &[&note.name()]).await?)?.map(i64::cast_unsigned))
    }

    async fn set_note(&self, note: Note, value: u64) -> Result<(), StoreError> {
        let sql = "INSERT INTO server VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2";
        self.pool.query(sql, &[&note.name(), &signed(value)]).await.map(drop)
    }

    async fn ages(
        &self,
        after: PartyId,
        limit: usize,
        kept_too: bool,
    ) -> Result<Vec<Age>, StoreError> {
        let sql = "
            SELECT id, coalesce(seq + 1, 0), coalesce(at, 0), code_expires, kept, deleted
            FROM parties LEFT JOIN LATERAL (
                SELECT seq, at FROM log WHERE party = id ORDER BY seq DESC LIMIT 1
            ) AS latest ON true
            WHERE id > $1 AND ($2 OR deleted OR NOT kept) ORDER BY id LIMIT $3";
        let age = |row: &Row| {
            Ok(Age {
                party: PartyId(row.try_get(0)?),
                len: row.try_get::<_, i64>(1)? as usize,
                written: row.try_get::<_, i64>(2)?.cast_unsigned(),
                code_expires: row.try_get::<_, i64>(3)?.cast_unsigned(),
                kept: row.try_get(4)?,
                deleted: row.try_get(5)?,
            })
        };
        self.pool
            .query(sql, &[&after.0, &kept_too, &signed(limit)])
            .await?
            .iter()
            .map(age)
            .collect()
    }

    async fn keep(&self, party: PartyId) -> Result<(), StoreError> {
        self.pool.query("UPDATE parties SET kept = true WHERE id = $1", &[&party.0]).await.map(drop)
    }

    async fn delete_unchanged(&self, age: Age) -> Result<(), StoreError> {
        // Taking the log's next place settles a race with an append that has yet to commit.
        let sql = "
            WITH unopened AS (
                SELECT id FROM parties WHERE id = $1 AND code_expires = $2 AND NOT deleted FOR UPDATE
            ), closed AS (
                INSERT INTO log (party, seq, at, body) SELECT id, $3, 0, '' FROM unopened
                ON CONFLICT DO NOTHING RETURNING party
            )
            UPDATE parties SET deleted = true, code = NULL FROM closed WHERE id = party
            RETURNING pg_notify('bunco', $4)::text";
        let (expires, len) = (signed(age.code_expires), signed(age.len));
        let notice = self.me.deleted(age.party);
        let marked = self.pool.query(sql, &[&age.party.0, &expires, &len, &notice]).await?;
        or_conflict(!marked.is_empty())?;
        self.purge(age.party).await;
        Ok(())
    }
}

fn number(rows: &[Row]) -> Result<Option<i64>, StoreError> {
    Ok(rows.first().map(|row| row.try_get(0)).transpose()?)
}
