//! Copies a database that may be in use, and puts a copy back.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use tempfile::NamedTempFile;

use super::open::{APPLICATION_ID, OpenError, inspect};

pub const JOURNALS: [&str; 2] = ["-wal", "-shm"];
/// In the file's header: 1 in a backup, and 2 once a server has used it.
pub const JOURNAL_MODE_BYTE: usize = 18;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("there is no such database; name it with --database")]
    Missing,
    #[error("there is no such backup")]
    NoBackup,
    #[error(
        "the database is empty and the earlier backup is not; check --database, or choose another name for the copy"
    )]
    Empty,
    #[error("Bunco is running on that database; stop it first")]
    InUse,
    #[error("the database belongs to another program; check --database")]
    Foreign,
    #[error("the file to be copied is damaged, or is not Bunco's")]
    Unsound,
    #[error("that file is part of the database itself; choose another name for the copy")]
    Itself,
    #[error("that file exists and is not an earlier backup; choose another name for the copy")]
    Occupied,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{0}")]
    Failed(String),
}

impl From<rusqlite::Error> for BackupError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Unsound,
            _ => Self::Failed(error.to_string()),
        }
    }
}

/// Writes the database as it is at one moment to `copy`, which appears only once it is whole.
pub fn write(database: &Path, copy: &Path) -> Result<(), BackupError> {
    if !database.try_exists()? {
        return Err(BackupError::Missing);
    }
    let (database, copy) = (database.canonicalize()?, std::path::absolute(copy)?);
    let (Some(folder), Some(name)) = (copy.parent(), copy.file_name()) else {
        return Err(BackupError::Occupied);
    };
    let folder = folder.canonicalize().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => BackupError::Failed("the copy's folder does not exist".into()),
        _ => error.into(),
    })?;
    let copy = folder.join(name);
    if ["", "-wal", "-shm", "-journal"].iter().any(|end| with_ending(&database, end) == copy) {
        return Err(BackupError::Itself);
    }
    if fs::symlink_metadata(&copy).is_ok_and(|found| !found.is_file() || !is_backup(&copy)) {
        return Err(BackupError::Occupied);
    }

    let db = open(&database)?;
    if count(&db)? == 0 && contents(&copy).is_ok_and(|it| it > 0) {
        return Err(BackupError::Empty);
    }
    self::copy(&db, &copy)
}

pub(super) fn copy(db: &Connection, to: &Path) -> Result<(), BackupError> {
    put(partial_copy(db, to)?, to)
}

/// Made for its owner only, and removed if anything fails.
fn partial_copy(db: &Connection, beside: &Path) -> Result<NamedTempFile, BackupError> {
    let partial =
        tempfile::Builder::new().prefix(".bunco-partial-").tempfile_in(folder_of(beside))?;
    // One read transaction, which a writer neither waits for nor restarts.
    db.execute("VACUUM INTO CAST(? AS TEXT)", [partial.path().as_os_str().as_encoded_bytes()])?;
    partial.as_file().sync_all()?;
    Ok(partial)
}

fn put(partial: NamedTempFile, at: &Path) -> Result<(), BackupError> {
    partial.persist(at).map_err(io::Error::from)?;
    #[cfg(unix)]
    File::open(folder_of(at))?.sync_all()?;
    Ok(())
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// Makes `database` a copy of `backup`, and says where it has put what was there.
pub fn restore(backup: &Path, database: &Path) -> Result<Option<PathBuf>, BackupError> {
    let backup = backup.canonicalize().map_err(|_| BackupError::NoBackup)?;
    let database = database.canonicalize().unwrap_or(database.into());
    if backup == database {
        return Err(BackupError::Failed("that is the database itself, and not a backup".into()));
    }
    fs::create_dir_all(folder_of(&database))?;
    let partial = partial_copy(&open(&backup)?, &database)?;
    let (kept, exists) = (beside(&database, "replaced"), database.try_exists()?);
    if exists {
        check_unused(&database)?;
    }
    // The journals go with it, or they would be folded into the copy.
    for ending in ["", "-wal", "-shm", "-journal"] {
        match fs::rename(with_ending(&database, ending), with_ending(&kept, ending)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
    }
    put(partial, &database)?;
    Ok(exists.then_some(kept))
}

/// A damaged file is what restoring is for, so that is no error.
fn check_unused(database: &Path) -> Result<(), BackupError> {
    let db = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    db.busy_timeout(Duration::ZERO)?;
    let lock = db.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    match lock.map_err(OpenError::from).and_then(|()| inspect(&db, database, 0)) {
        Err(OpenError::Locked) => Err(BackupError::InUse),
        Err(OpenError::Foreign) => Err(BackupError::Foreign),
        _ => Ok(()),
    }
}

/// A name that no file has yet, such as `bunco.db-rescued-2027-01-12-193000.db`.
pub(super) fn beside(database: &Path, what: &str) -> PathBuf {
    let now = jiff::ZonedDateTime::now().strftime("%F-%H%M%S").to_string();
    let names = (0..).map(|n| with_ending(database, &format!("-{what}-{now}{}.db", "+".repeat(n))));
    { names }.find(|name| !name.exists()).expect("the names have no end")
}

/// To paste into a terminal, which may not have this program on its path.
pub(super) fn restore_command(backup: &Path, database: &Path) -> String {
    let program = std::env::current_exe().unwrap_or("bunco".into());
    let [program, backup, database] = [&program, backup, database].map(Path::display);
    format!(r#""{program}" restore "{backup}" --database "{database}""#)
}

/// How many parties and clubs it holds.
pub(super) fn contents(database: &Path) -> Result<i64, BackupError> {
    Ok(count(&Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?)?)
}

fn count(db: &Connection) -> rusqlite::Result<i64> {
    let rows = |table: &str| match db.table_exists(None, table)? {
        true => {
            db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get::<_, i64>(0))
        }
        false => Ok(0),
    };
    Ok(rows("parties")? + rows("clubs")?)
}

/// A backup that was copied into place by hand must not take in the journal of the file before it.
pub(super) fn set_aside_stray_journal(database: &Path) -> io::Result<()> {
    let journal = with_ending(database, "-wal");
    if is_backup(database) && journal.exists() {
        fs::rename(journal, with_ending(&beside(database, "replaced"), "-wal"))?;
    }
    Ok(())
}

/// Checks all of it, and neither creates nor upgrades it.
fn open(database: &Path) -> Result<Connection, BackupError> {
    // A read-only connection could not remove the journal files that opening makes.
    let db = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    db.busy_timeout(Duration::from_secs(10))?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    if db.pragma_query_value(None, "application_id", |row| row.get::<_, i32>(0))? != APPLICATION_ID
    {
        return Err(BackupError::Unsound);
    }
    match inspect(&db, database, i64::MAX) {
        // It can be copied all the same.
        Ok(()) | Err(OpenError::Newer(_)) => {}
        Err(OpenError::Damaged) => return Err(BackupError::Unsound),
        Err(error) => return Err(BackupError::Failed(error.to_string())),
    }
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(db)
}

/// Ours, and never served.
fn is_backup(path: &Path) -> bool {
    let mut header = [0; 72];
    File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header.starts_with(b"SQLite format 3\0")
        && header[JOURNAL_MODE_BYTE] == 1
        && header[68..] == APPLICATION_ID.to_be_bytes()
}

pub(super) fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
