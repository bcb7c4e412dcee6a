//! Reads guest lists as people keep them: typed, pasted, in a spreadsheet or as contact cards.
//!
//! It is apart from `bunco-party` so that a game in a browser need not download the spreadsheet reader.
//! **This crate is internal to the `bunco` program, and its Rust API may change in any release.**

mod answer;
mod archive;
mod cards;
mod columns;
mod contact;
mod delimited;
mod entry;
mod found;
mod heading;
mod label;
pub mod limits;
mod list;
mod markup;
mod name;
mod people;
mod phrases;
mod report;
mod sheet;
mod vocabulary;
mod workbook;

use bunco_engine::text::decode;

use self::found::Found;
use bunco_party::protocol::{GuestList, ListOptions, Problem, Roster};

#[derive(Debug, thiserror::Error)]
pub enum RosterError {
    #[error("this is {0}. Save the list as xlsx, CSV or text, or copy the names and paste them")]
    Unreadable(&'static str),
    #[error("a guest list can be up to {} MB", limits::FILE_BYTES >> 20)]
    TooLarge,
    #[error("the spreadsheet is too large. Copy the names to a new one")]
    HugeWorkbook,
    #[error("the list has more than {} rows", limits::ROWS)]
    TooManyRows,
    #[error("the list has more than {} names", limits::GUESTS)]
    TooManyNames,
    #[error("a quotation mark on line {0} is never closed, so the lines after it cannot be read")]
    OpenQuote(usize),
    #[error("more than {} entries on the list are not guests", limits::LEFT_OUT)]
    TooManyLeftOut,
    #[error("the spreadsheet is too large: it has more than {} cells", limits::CELLS)]
    TooManyCells,
    #[error("no names were found. Put one on each line, or in a column headed Name")]
    NoNames,
}

impl From<RosterError> for Problem {
    fn from(error: RosterError) -> Self {
        Self::caused_by("bad_roster", error)
    }
}

type Result<T, E = RosterError> = std::result::Result<T, E>;

/// A row with something in it. Its cells are trimmed.
struct Row {
    line: usize,
    cells: Vec<String>,
    hidden: bool,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ")
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// The names, with no phone number, email address or note.
pub fn read(file: &[u8]) -> Result<Roster> {
    let roster = report::names_alone(find(file, &ListOptions::default())?);
    if roster.names.is_empty() && roster.left_out.is_empty() {
        return Err(RosterError::NoNames);
    }
    Ok(roster)
}

/// Every line, with all that it says of each guest.
pub fn read_in_full(file: &[u8], options: &ListOptions) -> Result<GuestList> {
    find(file, options).map(report::in_full)
}

/// The kind of file is told from its bytes, since pasted text has no file name.
fn find(file: &[u8], options: &ListOptions) -> Result<Found> {
    let mut found = Found::default();
    match file {
        _ if file.len() > limits::FILE_BYTES => return Err(RosterError::TooLarge),
        [b'P', b'K', 3, 4, ..] => workbook::read(file, options, &mut found)?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(RosterError::Unreadable("an old or password-protected Office file"));
        }
        [b'%', b'P', b'D', b'F', ..] => return Err(RosterError::Unreadable("a PDF")),
        _ => read_text(&decode(file), options, &mut found)?,
    }
    if found.lines.is_empty() {
        return Err(RosterError::NoNames);
    }
    found.settle_repeats();
    Ok(found)
}

fn read_text(text: &str, options: &ListOptions, found: &mut Found) -> Result<()> {
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        return Err(RosterError::Unreadable("a picture or another file that is not text"));
    }
    let other_formats = [
        ("{\\rtf", "a rich text file"),
        ("<!DOCTYPE", "a web page"),
        ("<html", "a web page"),
        ("<?xml", "an XML file"),
    ];
    let begins = |mark: &str| {
        text.trim_start().get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark))
    };
    if let Some((_, kind)) = other_formats.iter().find(|(mark, _)| begins(mark)) {
        return Err(RosterError::Unreadable(kind));
    }
    if begins("BEGIN:VCARD") {
        return cards::read(text, found);
    }
    delimited::read(&markup::without_colours(text), options, found)
}
