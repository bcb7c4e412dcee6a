//! Text: a table if some separator makes one of it, and otherwise a list.

use super::columns::{self, Header};
use super::found::Found;
use super::markup::without_emphasis;
use super::{Result, RosterError, Row, list, name};
use crate::limits;

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

pub fn read(text: &str, found: &mut Found) -> Result<()> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let mut tables = Vec::new();
    for separator in SEPARATORS.into_iter().filter(|&separator| text.contains(separator)) {
        tables.push((separator, rows(text, separator)?));
    }

    let headed = tables.iter().filter_map(|(_, rows)| Some((Header::find(rows)?, rows)));
    if let Some((header, rows)) = headed.rev().max_by_key(|(header, _)| header.known) {
        check_quotes(text, rows)?;
        return header.read(rows, found);
    }
    if !list::has_recipients(text) && !list::has_labels(text)
        && let Some((separator, rows)) = tables.iter().find(|(_, rows)| is_grid(rows))
        // "Chen, Mei; Nair, Priya" is a list, however many lines it takes.
        && !(*separator == ';' && rows[0].filled().all(|cell| cell.contains(',')))
    {
        check_quotes(text, rows)?;
        return columns::read_bare(rows, *separator == ',' && text.contains(", "), found);
    }
    let lines: Vec<_> = lines.take(limits::ROWS + 1).collect();
    if lines.len() > limits::ROWS {
        return Err(RosterError::TooManyRows);
    }
    list::read(&lines, found)
}

fn rows(text: &str, separator: char) -> Result<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator as u8).has_headers(false).flexible(true);
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok) {
        // A record's position is that of any blank lines before it.
        let line = record.position().map_or(0, |at| {
            let blank = text.bytes().skip(at.byte() as usize).take_while(|&byte| byte == b'\n');
            at.line() as usize + blank.count()
        });
        let cells = record.iter().take(limits::COLUMNS).map(without_emphasis);
        let row = Row { line, cells: cells.collect() };
        if row.filled().next().is_some() && !row.cell(0).starts_with("sep=") {
            rows.push(row);
        }
        if rows.len() > limits::ROWS {
            return Err(RosterError::TooManyRows);
        }
    }
    Ok(rows)
}

/// Whether every row but the titles has the same columns, which a typed list seldom does.
fn is_grid(rows: &[Row]) -> bool {
    let rows: Vec<_> = rows.iter().skip_while(|row| list::is_title_row(row)).collect();
    let is_regular =
        |row: &&Row| row.cells.len() == rows[0].cells.len() && !row.filled().any(name::is_suffix);
    rows.len() > 1 && rows.iter().all(is_regular) && rows.iter().any(|row| row.filled().count() > 1)
}

/// An open quotation mark would swallow the guests after it without a word.
fn check_quotes(text: &str, rows: &[Row]) -> Result<()> {
    let runs_on = |row: &&Row| row.filled().any(|cell| cell.contains('\n'));
    match rows.iter().rfind(runs_on) {
        Some(row) if text.matches('"').count() % 2 == 1 => Err(RosterError::OpenQuote(row.line)),
        _ => Ok(()),
    }
}
