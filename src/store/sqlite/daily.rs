//! Backups that nobody has to set up: one for each of the last few days that the server ran.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::backup::{self, BackupError};

#[derive(Clone)]
pub struct DailyBackups {
    pub database: PathBuf,
    pub days: usize,
}

impl DailyBackups {
    pub fn folder(&self) -> PathBuf {
        backup::with_ending(&self.database, "-backups")
    }

    /// The oldest first.
    fn list(&self) -> Vec<PathBuf> {
        let is_ours = |path: &Path| {
            let date = path.file_name()?.to_str()?.strip_prefix("bunco-")?.strip_suffix(".db")?;
            date.parse::<jiff::civil::Date>().ok()
        };
        let files = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        let mut files: Vec<_> =
            files.map(|it| it.path()).filter(|it| is_ours(it).is_some()).collect();
        files.sort();
        files
    }

    fn fullest(&self) -> PathBuf {
        self.folder().join("bunco-fullest.db")
    }

    /// A database that has lost parties or clubs must not push out the last backup that has them.
    fn keep_fullest(&self) -> Result<(), BackupError> {
        let count = |file: &PathBuf| backup::contents(file).unwrap_or(0);
        let (now, fullest) = (backup::contents(&self.database)?, self.fullest());
        match self.list().pop().filter(|latest| count(latest) > now.max(count(&fullest))) {
            Some(latest) => fs::rename(latest, fullest)?,
            None if fullest.exists() && count(&fullest) <= now => fs::remove_file(fullest)?,
            None => {}
        }
        Ok(())
    }

    /// If the database is empty and a backup is not, the command that brings that back.
    pub fn way_back(&self) -> Option<String> {
        self.keep_fullest().ok()?;
        let is_lost = backup::contents(&self.database).ok()? == 0 && self.fullest().exists();
        is_lost.then(|| backup::restore_command(&self.fullest(), &self.database))
    }

    /// Writes today's afresh. An empty database pushes none out.
    pub fn make(&self) -> Result<(), BackupError> {
        // One that began earlier must not finish later.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock();
        self.keep_fullest()?;
        if backup::contents(&self.database)? == 0 {
            return Ok(());
        }
        fs::create_dir_all(self.folder())?;
        let today = self.folder().join(format!("bunco-{}.db", jiff::ZonedDateTime::now().date()));
        backup::write(&self.database, &today)?;
        // Today's stays, even if a wrong clock has dated the others later.
        let others = self.list().into_iter().rev().filter(|it| *it != today);
        Ok(others.skip(self.days.saturating_sub(1)).try_for_each(fs::remove_file)?)
    }
}
