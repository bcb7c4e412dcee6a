//! Connections that answer soon or are replaced.

use std::error::Error as _;
use std::time::Duration;

use deadpool_postgres::{Hook, HookError, Manager, Object, PoolError};
use tokio::time::timeout;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Config, Row};

use super::Address;
use crate::store::StoreError;

/// For a connection, and again for the statement: a long queue must not condemn a sound connection.
pub const TIMEOUT: Duration = Duration::from_secs(5);

/// What the statements rely on, whatever the database's defaults. PostgreSQL gives up on a
/// statement before we do, so that one we have abandoned holds no locks.
const SESSION: &str = "
    SET statement_timeout = '4s';
    SET idle_in_transaction_session_timeout = '10s';
    SET default_transaction_isolation = 'read committed';
    SET client_min_messages = error;
    SELECT set_config('synchronous_commit',
        replace(current_setting('synchronous_commit'), 'off', 'on'), false)";

#[derive(Clone)]
pub struct Pool(deadpool_postgres::Pool);

impl Pool {
    /// Connects when first used.
    pub fn new(address: &Address, size: usize) -> Self {
        let prepare = Hook::async_fn(|client, _| {
            Box::pin(async { client.batch_execute(SESSION).await.map_err(HookError::Backend) })
        });
        let manager = Manager::from_connect(Config::new(), address.clone(), Default::default());
        let pool = deadpool_postgres::Pool::builder(manager).max_size(size).post_create(prepare);
        Self(pool.build().expect("only the pool's own timeouts need a runtime"))
    }

    pub async fn connection(&self) -> Result<Object, StoreError> {
        match timeout(TIMEOUT, self.0.get()).await.map_err(|_| no_answer())? {
            Ok(client) => Ok(client),
            Err(
                PoolError::Backend(error) | PoolError::PostCreateHook(HookError::Backend(error)),
            ) => Err(error.into()),
            Err(error) => Err(StoreError::Failed(error.to_string())),
        }
    }

    /// Runs one statement as a transaction of its own, and resolves once that has committed.
    pub async fn query(
        &self,
        sql: &str,
        params: &[&(dyn ToSql + Sync)],
    ) -> Result<Vec<Row>, StoreError> {
        let client = self.connection().await?;
        let run = async { client.query(&client.prepare_cached(sql).await?, params).await };
        let error = match timeout(TIMEOUT, run).await {
            Ok(Ok(rows)) => return Ok(rows),
            Ok(Err(error)) => error.into(),
            Err(_) => no_answer(),
        };
        // After a failover, the idle connections lead to the same dead or read-only server.
        drop(Object::take(client));
        drop(self.0.retain(|_, _| false));
        Err(error)
    }
}

pub fn no_answer() -> StoreError {
    StoreError::Failed("it did not answer in time".into())
}

/// One line that is safe to log. PostgreSQL's detail may quote a row, and so may the message of
/// an error in class 22, which is about a value.
pub fn describe(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => match refusal.code().code() {
            code if code.starts_with("22") => format!("it refused a value (SQLSTATE {code})"),
            code => format!("{} (SQLSTATE {code})", refusal.message()),
        },
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        Self::Failed(describe(&error))
    }
}
