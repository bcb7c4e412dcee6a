//! Notices that the database's files were deleted or replaced. SQLite would go on writing to the
//! old ones, which vanish when it closes them.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::backup::{self, BackupError, JOURNAL_MODE_BYTE, JOURNALS, with_ending};

pub struct Watch {
    path: PathBuf,
    /// Never closed while SQLite has the file, since that would drop its locks.
    file: File,
    identity: Option<Identity>,
    journals: [(PathBuf, Option<Identity>); 2],
    /// The most bytes that it has had. SQLite never makes it shorter.
    longest: u64,
    /// What the operator should do, once nothing more can be saved.
    advice: Option<String>,
}

type Identity = (u64, u64);

#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().map(|found| (found.dev(), found.ino()))
}

/// Windows lets nobody delete or move a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<Identity> {
    None
}

impl Watch {
    /// Once the connection has made its journals.
    pub fn new(path: &Path) -> io::Result<Self> {
        let path = path.canonicalize()?;
        let journals =
            JOURNALS.map(|end| with_ending(&path, end)).map(|it| (it.clone(), identity(&it)));
        Ok(Self {
            file: File::open(&path)?,
            identity: identity(&path),
            path,
            journals,
            longest: 0,
            advice: None,
        })
    }

    fn is_in_place(&self) -> bool {
        identity(&self.path) == self.identity
    }

    fn len(&self) -> Option<u64> {
        self.file.metadata().ok().map(|it| it.len())
    }

    /// A backup, or a shorter file, was copied into the very same file.
    fn is_overwritten(&self) -> bool {
        let (mut file, mut mode) = (&self.file, [0]);
        let read =
            file.seek(SeekFrom::Start(JOURNAL_MODE_BYTE as u64)).and_then(|_| file.read(&mut mode));
        read.is_ok() && mode != [2] || self.len().is_some_and(|len| len < self.longest)
    }

    /// Fails for good once anything is amiss, having first put all that was saved out of danger.
    pub fn check(&mut self, db: &Connection) -> Result<(), String> {
        let has_journals = || self.journals.iter().all(|(path, ours)| identity(path) == *ours);
        if self.advice.is_none()
            && !(self.is_in_place() && has_journals() && !self.is_overwritten())
        {
            let lost = |error| {
                format!(
                    "its file was removed, and a copy cannot be made ({error}); do not stop Bunco"
                )
            };
            let advice = self.rescue(db).map_err(lost)?;
            tracing::error!("nothing more can be saved in the database: {advice}");
            self.advice = Some(advice);
        }
        self.longest = self.longest.max(self.len().unwrap_or(0));
        self.advice.clone().map_or(Ok(()), Err)
    }

    fn rescue(&self, db: &Connection) -> Result<String, BackupError> {
        let is_overwritten = self.is_overwritten();
        // So that a file that was only moved is whole when she moves it back.
        let checkpoint = || db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
        let is_folded = !is_overwritten && checkpoint() == Ok(false);
        if self.is_in_place() && !is_overwritten {
            let advice = "its journal was removed; nothing is lost, so restart Bunco";
            return is_folded
                .then(|| advice.into())
                .ok_or(BackupError::Failed("it is busy".into()));
        }
        // Our journals would be folded into whichever file has the name, and damage it.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        let aside = backup::beside(&self.path, "replaced");
        for ((path, ours), ending) in self.journals.iter().zip(JOURNALS) {
            match (identity(path) == *ours, is_overwritten) {
                (true, true) => fs::rename(path, with_ending(&aside, ending))?,
                (true, false) => fs::remove_file(path)?,
                (false, _) => {}
            }
        }
        if is_overwritten {
            return Ok("something was written over its file; restart Bunco, and if that is not what you meant, restore a backup".into());
        }
        self.path.parent().map(fs::create_dir_all).transpose()?;
        if !self.path.try_exists()? {
            backup::copy(db, &self.path)?;
            return Ok("its file was removed, and has been put back whole; restart Bunco".into());
        }
        let copy = backup::beside(&self.path, "rescued");
        backup::copy(db, &copy)?;
        let command = backup::restore_command(&copy, &self.path);
        Ok(format!(
            "its file was replaced; restart Bunco to use the new one, or to go back, stop it and run: {command}"
        ))
    }
}
