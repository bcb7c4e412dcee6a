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
    pub fn list(&self) -> Vec<PathBuf> {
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

    /// Writes today's afresh. An empty database pushes none out.
    pub fn make(&self) -> Result<(), BackupError> {
        // One that began earlier must not finish later.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock();
        if backup::is_empty(&self.database)? {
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
