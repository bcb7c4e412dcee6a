//! `bunco restore`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, bail};

use super::database::{self, Database};
use crate::store::sqlite::backup;

#[derive(clap::Args)]
pub struct Args {
    /// The backup, which is left as it is
    file: PathBuf,
    #[command(flatten)]
    database: database::Choice,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let Database::Sqlite(path) = args.database.resolve()? else {
        bail!("this command restores SQLite files; restore PostgreSQL with psql or pg_restore")
    };
    let (from, to) = (args.file.display(), path.display());
    let kept = backup::restore(&args.file, &path)
        .with_context(|| format!("cannot restore {from} to {to}"))?;
    let kept = kept.map(|it| format!("\nWhat was there is now {}", it.display()));
    Ok(writeln!(io::stdout(), "Restored {from} to {to}{}", kept.unwrap_or_default())?)
}
