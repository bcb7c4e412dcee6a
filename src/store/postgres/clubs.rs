//! Clubs in PostgreSQL.

use async_trait::async_trait;

use super::Postgres;
use crate::club::{self, Change};
use crate::keys::PartyId;
use crate::store::{ClubId, ClubLog, Log, StoreError, Stored, or_conflict, signed};

#[async_trait]
impl ClubLog for Postgres {
    async fn create_club(&self, id: ClubId, club: club::Stored) -> Result<(), StoreError> {
        let sql = "
            WITH club AS (INSERT INTO clubs VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING id),
            batches AS (
                INSERT INTO club_log SELECT id, number - 1, body
                FROM club, unnest($4::text[]) WITH ORDINALITY AS batch (body, number)
            )
            SELECT id FROM club";
        let len = signed(club.log.len());
        or_conflict(
            !self.pool.query(sql, &[&id.0, &len, &club.details, &club.log]).await?.is_empty(),
        )
    }

    async fn read_club(&self, id: ClubId) -> Result<Option<club::Stored>, StoreError> {
        let sql = "SELECT details, ARRAY(SELECT body FROM club_log WHERE club = id ORDER BY seq)
                   FROM clubs WHERE id = $1";
        let rows = self.pool.query(sql, &[&id.0]).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        Ok(Some(club::Stored { details: row.try_get(0)?, log: row.try_get(1)? }))
    }

    async fn change_club(&self, id: ClubId, change: Change) -> Result<(), StoreError> {
        let sql = "
            WITH club AS (
                UPDATE clubs SET len = len + 1, details = coalesce($3, details)
                WHERE id = $1 AND len = $2 RETURNING id
            )
            INSERT INTO club_log SELECT id, $2, $4 FROM club RETURNING true";
        let Change { seq, batch, details } = change;
        or_conflict(
            !self.pool.query(sql, &[&id.0, &signed(seq), &details, &batch]).await?.is_empty(),
        )
    }

    async fn delete_club(&self, id: ClubId) -> Result<(), StoreError> {
        self.pool.query("DELETE FROM clubs WHERE id = $1", &[&id.0]).await.map(drop)
    }

    async fn follow(
        &self,
        id: ClubId,
        party: PartyId,
        read: Option<usize>,
    ) -> Result<(), StoreError> {
        let put = "INSERT INTO club_parties SELECT id, $2, $3 FROM clubs WHERE id = $1
                   ON CONFLICT (club, party) DO UPDATE SET read = $3";
        let forget = "DELETE FROM club_parties WHERE club = $1 AND party = $2";
        match read {
            Some(read) => self.pool.query(put, &[&id.0, &party.0, &signed(read)]).await.map(drop),
            None => self.pool.query(forget, &[&id.0, &party.0]).await.map(drop),
        }
    }

    async fn unread_parties(&self, id: ClubId) -> Result<Vec<PartyId>, StoreError> {
        let sql = "SELECT party FROM club_parties AS followed WHERE club = $1 AND (
                       EXISTS (SELECT FROM log WHERE party = followed.party AND seq = followed.read)
                       OR NOT EXISTS (SELECT FROM parties WHERE id = followed.party AND NOT deleted))";
        self.pool
            .query(sql, &[&id.0])
            .await?
            .iter()
            .map(|row| Ok(PartyId(row.try_get(0)?)))
            .collect()
    }

    async fn followers(&self, party: PartyId) -> Result<Vec<ClubId>, StoreError> {
        let rows =
            self.pool.query("SELECT club FROM club_parties WHERE party = $1", &[&party.0]).await?;
        rows.iter().map(|row| Ok(ClubId(row.try_get(0)?))).collect()
    }

    async fn party_log(&self, party: PartyId) -> Result<Option<Stored>, StoreError> {
        self.read_all(party, 0).await
    }
}
