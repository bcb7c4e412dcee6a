//! Opens a SQLite file, or says in one line why not and leaves it as it was.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::backup::{set_aside_stray_journal, with_ending};

/// "Bnco", to tell our files from other programs'.
pub const APPLICATION_ID: i32 = 0x426e_636f;

/// Checking reads the whole file, so a larger one starts unchecked. Damage in it is an error for
/// the parties that it touches.
const CHECKED_BYTES: i64 = 64 << 20;

/// Step `n` takes a database from format `n` to `n + 1`. Released steps never change.
const MIGRATIONS: &[&str] = &[
    "
    CREATE TABLE parties (
        id INTEGER PRIMARY KEY,
        code TEXT UNIQUE,
        code_expires INTEGER NOT NULL,
        results_key TEXT NOT NULL UNIQUE,
        seed BLOB NOT NULL
    ) STRICT;
    CREATE TABLE log (
        party INTEGER NOT NULL REFERENCES parties ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        at INTEGER NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (party, seq)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE server (name TEXT PRIMARY KEY, value INTEGER NOT NULL) STRICT;
",
    "
    ALTER TABLE parties ADD COLUMN kept INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE parties ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE recent (
        row INTEGER PRIMARY KEY,
        party INTEGER NOT NULL,
        seq INTEGER NOT NULL,
        at INTEGER NOT NULL,
        body TEXT NOT NULL
    ) STRICT;
",
    "
    CREATE TABLE details (
        party INTEGER NOT NULL REFERENCES parties ON DELETE CASCADE,
        guest INTEGER NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (party, guest)
    ) STRICT, WITHOUT ROWID;
",
    "
    CREATE TABLE clubs (id INTEGER PRIMARY KEY, len INTEGER NOT NULL, details TEXT NOT NULL) STRICT;
    CREATE TABLE club_log (
        club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (club, seq)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE club_parties (
        club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
        party INTEGER NOT NULL,
        read INTEGER NOT NULL,
        PRIMARY KEY (club, party)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX followers ON club_parties (party);
",
];

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it cannot be written to ({0}); choose another place with --database")]
    Unwritable(String),
    #[error("the disk is full or failing ({0}); make some room on it, and start Bunco again")]
    Full(String),
    #[error(
        "it is damaged or is not a database; put a backup in its place with `bunco restore FILE`, or choose another file with --database"
    )]
    Damaged,
    #[error("it belongs to another program; choose another file with --database")]
    Foreign,
    #[error("it was made by a newer version of Bunco (format {0}); upgrade Bunco to open it")]
    Newer(u32),
    #[error("another program is keeping it locked")]
    Locked,
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                Self::Full(error.kind().to_string())
            }
            kind => Self::Unwritable(kind.to_string()),
        }
    }
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Damaged,
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => Self::Full(error.to_string()),
            _ => Self::Unwritable(error.to_string()),
        }
    }
}

/// The connection that writes, with the file checked and brought to the current format.
pub fn for_writing(path: &Path) -> Result<Connection, OpenError> {
    create_if_missing(path)?;
    set_aside_stray_journal(path)?;
    let mut db = connect(path)?;
    // Closing would otherwise fold a leftover journal into a file we are refusing.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    inspect(&db, path, CHECKED_BYTES)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    // Commits wait while the journal is copied into the file, so that is done seldom: every 40 MB.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 67108864;
         PRAGMA wal_autocheckpoint = 10000; PRAGMA fullfsync = ON;",
    )?;
    migrate(&mut db)?;
    Ok(db)
}

pub fn connect(path: &Path) -> Result<Connection, OpenError> {
    let db = Connection::open(path)?;
    db.busy_timeout(Duration::from_secs(2))?;
    Ok(db)
}

fn create_if_missing(path: &Path) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = OpenOptions::new();
    // It holds guests' names and the seeds of dice not yet rolled.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.create(true).append(true).open(path)?;
    if file.metadata()?.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    Ok(())
}

/// Reads it through, unless it is larger than `most` bytes.
pub fn inspect(db: &Connection, path: &Path, most: i64) -> Result<(), OpenError> {
    let owner: i32 = db.pragma_query_value(None, "application_id", |row| row.get(0))?;
    let tables: u32 = db.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    if owner != APPLICATION_ID && (owner != 0 || tables > 0) {
        return Err(OpenError::Foreign);
    }
    let format = format_of(db)?;
    if format as usize > MIGRATIONS.len() {
        return Err(OpenError::Newer(format));
    }
    if is_cut_short(path, db.pragma_query_value(None, "page_size", |row| row.get(0))?)? {
        return Err(OpenError::Damaged);
    }
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    if db.query_row(size, [], |row| row.get::<_, i64>(0))? > most {
        return Ok(());
    }
    let health: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if health == "ok" { Ok(()) } else { Err(OpenError::Damaged) }
}

/// SQLite takes the missing end of a page for zeros, which its own check can miss. A crash may
/// leave such a page, but then the journal has it whole.
fn is_cut_short(path: &Path, page_size: u32) -> io::Result<bool> {
    const JOURNAL_HEADER: usize = 32;
    const FRAME_HEADER: usize = 24;
    let bytes = fs::metadata(path)?.len();
    if bytes.is_multiple_of(page_size.into()) {
        return Ok(false);
    }
    let page = (bytes.div_ceil(page_size.into()) as u32).to_be_bytes();
    let journal = fs::read(with_ending(&path.canonicalize()?, "-wal")).unwrap_or_default();
    let frames = journal.get(JOURNAL_HEADER..).unwrap_or_default();
    Ok(!frames.chunks_exact(FRAME_HEADER + page_size as usize).any(|it| it.starts_with(&page)))
}

fn format_of(db: &Connection) -> rusqlite::Result<u32> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn migrate(db: &mut Connection) -> rusqlite::Result<()> {
    let tx = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for (format, step) in (1..).zip(MIGRATIONS).skip(format_of(&tx)? as usize) {
        tx.execute_batch(step)?;
        tx.pragma_update(None, "application_id", APPLICATION_ID)?;
        tx.pragma_update(None, "user_version", format)?;
    }
    tx.commit()
}
