//! A night with real dice, scored on sheets. The people are the authority: a sheet prompts, and
//! never polices whose turn it is.

mod book;
mod button;
mod command;
mod event;
mod prompt;
mod report;
mod sheet;

pub(crate) use self::book::{Book, HandRound};
pub use self::button::{Button, ScoreButton};
pub use self::command::{HandCommand, Report, SheetChange};
pub use self::event::{Entry, HandBell, HandEvent};
pub use self::prompt::Prompt;
pub use self::sheet::{Mark, Sheet, SheetTally};
