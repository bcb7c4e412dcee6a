//! Brings a database to the current format, or says in one line why not and leaves it as it was.

use std::time::Duration;

use tokio_postgres::Client;

use super::pool::{Pool, describe, no_answer};
use crate::store::StoreError;

/// Step `n` takes a database from format `n` to `n + 1`. Released steps never change.
const MIGRATIONS: &[&str] = &[
    "
    CREATE TABLE bunco_format (format integer NOT NULL);
    INSERT INTO bunco_format VALUES (0);
    CREATE TABLE parties (
        id bigint PRIMARY KEY,
        code text UNIQUE,
        code_expires bigint NOT NULL,
        results_key text NOT NULL UNIQUE,
        seed bytea NOT NULL,
        kept boolean NOT NULL DEFAULT false,
        deleted boolean NOT NULL DEFAULT false
    );
    CREATE TABLE log (
        party bigint NOT NULL REFERENCES parties ON DELETE CASCADE,
        seq bigint NOT NULL,
        at bigint NOT NULL,
        body text NOT NULL,
        PRIMARY KEY (party, seq)
    );
    CREATE TABLE server (name text PRIMARY KEY, value bigint NOT NULL);
",
    "
    CREATE TABLE details (
        party bigint NOT NULL REFERENCES parties ON DELETE CASCADE,
        guest integer NOT NULL,
        body text NOT NULL,
        PRIMARY KEY (party, guest)
    );
",
    "
    CREATE TABLE clubs (id bigint PRIMARY KEY, len bigint NOT NULL, details text NOT NULL);
    CREATE TABLE club_log (
        club bigint NOT NULL REFERENCES clubs ON DELETE CASCADE,
        seq bigint NOT NULL,
        body text NOT NULL,
        PRIMARY KEY (club, seq)
    );
    CREATE TABLE club_parties (
        club bigint NOT NULL REFERENCES clubs ON DELETE CASCADE,
        party bigint NOT NULL,
        read bigint NOT NULL,
        PRIMARY KEY (club, party)
    );
    CREATE INDEX followers ON club_parties (party);
",
];

/// Servers that start together take turns. The number is "Bnco".
const TAKE_TURNS: &str =
    "SET LOCAL statement_timeout = 0; SELECT pg_advisory_xact_lock(1114530671)";

/// Long enough to wait for another server's migration.
const TIMEOUT: Duration = Duration::from_secs(300);

/// Those of extensions do not count.
const TABLES: &str = "
    SELECT relname::text FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE nspname = current_schema() AND relkind IN ('r', 'p')
    AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0}")]
    Url(String),
    #[error("{0}")]
    Failed(String),
    #[error("it holds another program's tables; give Bunco an empty database with --database")]
    Foreign,
    #[error("it was made by a newer version of Bunco (format {0}); upgrade Bunco to open it")]
    Newer(i32),
    #[error("its encoding is {0}, which cannot hold every name; create it with ENCODING 'UTF8'")]
    Encoding(String),
}

impl From<tokio_postgres::Error> for OpenError {
    fn from(error: tokio_postgres::Error) -> Self {
        Self::Failed(describe(&error))
    }
}

impl From<StoreError> for OpenError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Failed(cause) => Self::Failed(cause),
            StoreError::Conflict => Self::Failed(error.to_string()),
        }
    }
}

pub async fn prepare(pool: &Pool) -> Result<(), OpenError> {
    let mut client = pool.connection().await?;
    tokio::time::timeout(TIMEOUT, migrate(&mut client)).await.map_err(|_| no_answer())?
}

async fn migrate(client: &mut Client) -> Result<(), OpenError> {
    let tx = client.transaction().await?;
    let encoding: String = tx.query_one("SHOW server_encoding", &[]).await?.try_get(0)?;
    // SQL_ASCII stores whatever bytes it is given.
    if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
        return Err(OpenError::Encoding(encoding));
    }
    tx.batch_execute(TAKE_TURNS).await?;
    let tables = tx.query(TABLES, &[]).await?;
    let format = if tables.iter().any(|table| table.get::<_, &str>(0) == "bunco_format") {
        tx.query_one("SELECT format FROM bunco_format", &[]).await?.try_get(0)?
    } else if tables.is_empty() {
        0
    } else {
        return Err(OpenError::Foreign);
    };
    if format as usize > MIGRATIONS.len() {
        return Err(OpenError::Newer(format));
    }
    for step in &MIGRATIONS[format as usize..] {
        tx.batch_execute(step).await?;
        tx.batch_execute("UPDATE bunco_format SET format = format + 1").await?;
    }
    Ok(tx.commit().await?)
}
