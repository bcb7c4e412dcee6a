//! Names in a table, with or without a row of headings.

use super::answer::Answer;
use super::found::Found;
use super::heading::{Heading, Part, is_total};
use super::name::{has_contact, is_plausible};
use super::{Result, RosterError, Row, list};

/// How many rows are looked at to find the headings, and to judge what a column holds.
const SAMPLE: usize = 40;

/// The row of headings, if there is one.
#[derive(Clone, Copy)]
pub struct Header {
    index: usize,
    /// How many of its headings are known ones.
    pub known: usize,
}

impl Header {
    pub fn find(rows: &[Row]) -> Option<Self> {
        let candidate = |(index, row): (usize, &Row)| {
            let headings: Vec<_> = row.filled().filter_map(Heading::read).collect();
            let fits = headings.iter().any(|heading| matches!(heading, Heading::Name { .. }))
                && row.filled().count() > 1
                && !row.filled().any(has_contact);
            fits.then_some(Self { index, known: headings.len() })
        };
        let candidates = rows.iter().take(SAMPLE).enumerate().filter_map(candidate);
        candidates.rev().max_by_key(|header| header.known)
    }

    pub fn read(self, rows: &[Row], found: &mut Found) -> Result<()> {
        let (header, rows) = (&rows[self.index], &rows[self.index + 1..]);
        let headings: Vec<_> = header.cells.iter().map(|cell| Heading::read(cell)).collect();
        let table = Table { header, headings, rows };
        let (whole, first, last) = (Part::Whole, Part::First, Part::Last);
        let name = match table.name_column(first)? {
            Some(first) => Some(first),
            None => table.name_column(whole)?,
        };
        let columns: Vec<usize> = name.into_iter().chain(table.name_column(last)?).collect();
        if name.is_none() && !columns.is_empty() {
            found.note("Only last names were found.");
        }
        let rsvp = table.rsvp_column(found);
        for row in rows.iter().filter(|row| row.cells != header.cells) {
            let name = joined(row, &columns);
            if name.is_empty() && row.filled().any(|cell| cell.contains('@')) {
                found.nameless(row.line);
            } else if !row.filled().any(is_total) {
                found.guest(row.line, &name, rsvp.map(|column| table.answer(row, column)));
            }
        }
        Ok(())
    }
}

struct Table<'a> {
    header: &'a Row,
    headings: Vec<Option<Heading>>,
    rows: &'a [Row],
}

impl Table<'_> {
    fn name_column(&self, wanted: Part) -> Result<Option<usize>> {
        let holds_names = |column| {
            let cells = self.rows.iter().map(|row| row.cell(column));
            cells.filter(|cell| !cell.is_empty()).take(SAMPLE).any(is_plausible)
        };
        let candidate = |(column, heading): (usize, &Option<Heading>)| match *heading {
            Some(Heading::Name { part, certainty }) if part == wanted && holds_names(column) => {
                Some((certainty, column))
            }
            _ => None,
        };
        let mut candidates: Vec<_> =
            self.headings.iter().enumerate().filter_map(candidate).collect();
        candidates.sort_unstable();
        match candidates[..] {
            [.., (a, one), (b, other)] if a == b => {
                Err(RosterError::TwoNameColumns(self.title(one), self.title(other)))
            }
            _ => Ok(candidates.pop().map(|(_, column)| column)),
        }
    }

    fn rsvp_column(&self, found: &mut Found) -> Option<usize> {
        let is_rsvp = |&column: &usize| {
            matches!(self.headings[column], Some(Heading::Rsvp | Heading::Declined))
                && self.rows.iter().any(|row| Answer::read(row.cell(column)).is_some())
        };
        let columns: Vec<usize> = (0..self.headings.len()).filter(is_rsvp).collect();
        let &first = columns.first()?;
        let declines = |row, column| self.answer(row, column) == Answer::No;
        let disagrees = |&&other: &&usize| {
            self.rows.iter().any(|row| declines(row, first) != declines(row, other))
        };
        let Some(&other) = columns[1..].iter().find(disagrees) else { return Some(first) };
        found.note(format!(
            "\"{}\" and \"{}\" disagree about who is coming, so nobody was left out.",
            self.title(first),
            self.title(other),
        ));
        None
    }

    fn answer(&self, row: &Row, column: usize) -> Answer {
        let cell = row.cell(column);
        if self.headings[column] != Some(Heading::Declined) {
            return Answer::read(cell).unwrap_or(Answer::Unsure);
        }
        let ticked = Answer::tick(cell) == Some(Answer::Yes);
        if ticked || Answer::spelled_out(cell) == Some(Answer::No) {
            Answer::No
        } else {
            Answer::Yes
        }
    }

    fn title(&self, column: usize) -> String {
        self.header.cell(column).chars().take(40).collect()
    }
}

/// A first and a last name, unless the first column has both already.
fn joined(row: &Row, columns: &[usize]) -> String {
    let mut name = String::new();
    for &column in columns {
        let part = format!(" {}", row.cell(column));
        if !name.trim_start().ends_with(&part) {
            name += &part;
        }
    }
    name.trim().to_owned()
}

/// Reads a table with no headings, by what its columns hold. `last_first` is how to take a name
/// that is split over two of them.
pub fn read_bare(rows: &[Row], last_first: bool, found: &mut Found) -> Result<()> {
    let titles = rows.iter().take_while(|row| list::is_title_row(row)).count();
    let (titles, rows) = rows.split_at(titles);
    for row in titles {
        found.heading(row.line, &row.filled().collect::<Vec<_>>().join(" "));
    }
    let mostly = |column: usize, test: &dyn Fn(&str) -> bool| {
        let cells = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        let (yes, no): (Vec<_>, Vec<_>) = cells.take(SAMPLE).partition(|cell| test(cell));
        yes.len() > no.len()
    };
    let is_reply = |cell: &str| Answer::alone(cell).or(Answer::tick(cell)).is_some();
    let is_name = |cell: &str| is_plausible(cell) && !is_reply(cell);
    let is_full =
        |column| rows.iter().filter(|row| row.cell(column).is_empty()).count() * 2 < rows.len();
    let columns = 0..rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let replies =
        columns.clone().find(|&c| mostly(c, &|cell| is_reply(cell) && is_plausible(cell)));
    let mut names: Vec<usize> = columns.filter(|&c| mostly(c, &is_name) && is_full(c)).collect();

    let one_word = |&column: &usize| mostly(column, &|cell| !cell.contains(' '));
    let capitalised = |&column: &usize| {
        mostly(column, &|cell| !cell.split(' ').any(|word| word.starts_with(char::is_lowercase)))
    };
    let alike =
        |test: &dyn Fn(&usize) -> bool| names.windows(2).all(|w| test(&w[0]) == test(&w[1]));
    let split_name = matches!(names[..], [one, other]
        if rows.iter().any(|row| row.cell(one).split_whitespace().count() == 1)
            && (capitalised(&other) || !capitalised(&one)));
    if split_name && last_first {
        names.reverse();
        found.note("Each line was read as one guest: last name, then first name.");
    } else if split_name {
        found.note("There are no headings, so two columns were read as first name and last name.");
    } else if names.len() > 1 && !(alike(&one_word) && alike(&capitalised)) {
        names.truncate(1);
        found.note("There are no headings, so the first column of words was read as the names.");
    }

    let spelled_out =
        |&column: &usize| rows.iter().any(|row| Answer::spelled_out(row.cell(column)).is_some());
    let rsvp = replies.filter(spelled_out);
    if rsvp.is_none() && replies.is_some() {
        found.note(
            "A column of yes and no has no heading, so nobody was left out. \
             If it says who is coming, head it RSVP and the names Name.",
        );
    }
    for row in rows {
        let answer = rsvp.and_then(|column| Answer::read(row.cell(column)));
        for columns in names.chunks(if split_name { 2 } else { 1 }) {
            found.guest(row.line, &joined(row, columns), answer);
        }
        found.check_size()?;
    }
    Ok(())
}
