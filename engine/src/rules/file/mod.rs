//! House rules as people write them: reading, checking and writing a file.

mod check;
mod draft;
mod error;
mod field;
mod read;
mod write;

pub use self::draft::Draft;
pub use self::error::RulesError;
pub(super) use self::error::excerpt;
