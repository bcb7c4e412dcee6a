//! `--database`: a SQLite file or a PostgreSQL URL.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, bail};
use directories::ProjectDirs;

use crate::store::postgres::Address;
use crate::store::{Postgres, Sqlite, Store};

#[derive(clap::Args)]
pub struct Choice {
    /// Where games are kept: a SQLite file, or a postgres:// URL [default: bunco.db in your data folder]
    // Not parsed by clap, whose complaint would repeat the password.
    #[arg(long, env = "BUNCO_DATABASE", value_name = "PATH|URL", hide_env_values = true)]
    database: Option<PathBuf>,
}

/// Displays without any password.
pub enum Database {
    Sqlite(PathBuf),
    Postgres(Box<Address>),
}

impl Choice {
    pub fn is_default(&self) -> bool {
        self.database.is_none()
    }

    pub fn resolve(self) -> anyhow::Result<Database> {
        let Some(given) = self.database else {
            let folders = ProjectDirs::from("", "", "bunco")
                .context("this user has no data folder; choose a file with --database")?;
            return Ok(Database::Sqlite(folders.data_dir().join("bunco.db")));
        };
        let text = given.to_string_lossy();
        if text.starts_with("postgres://") || text.starts_with("postgresql://") {
            let address = Address::parse(&text).context("cannot use the URL in --database")?;
            return Ok(Database::Postgres(Box::new(address)));
        }
        let mistakes = ["://", "postgres:", "postgresql:", "host=", "dbname=", "password="];
        if mistakes.iter().any(|sign| text.contains(sign)) {
            bail!("--database takes the path of a SQLite file, or a URL that starts postgres://");
        }
        // Absolute, so that SQLite never reads it as one of its special names.
        Ok(Database::Sqlite(std::path::absolute(given)?))
    }
}

impl Database {
    pub async fn open(&self) -> anyhow::Result<Arc<dyn Store>> {
        let cannot = || format!("cannot use the database {self}");
        Ok(match self {
            Self::Sqlite(path) => Arc::new(Sqlite::open(path).with_context(cannot)?),
            Self::Postgres(address) => {
                Arc::new(Postgres::open(address).await.with_context(cannot)?)
            }
        })
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(address) => address.fmt(f),
        }
    }
}
