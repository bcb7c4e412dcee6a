//! Excel's xlsx files.

use std::io::Cursor;

use bunco_party::protocol::ListOptions;
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::found::Found;
use super::heading::Heading;
use super::markup::{without_colours, without_emphasis};
use super::{Result, RosterError, Row, archive, columns, list, sheet};
use crate::limits;

/// As much as a note may have. One long text can be shared by every cell, so each copy is cut.
const CELL_CHARS: usize = bunco_party::limits::NOTE_CHARS;

pub fn damaged<E>(_: E) -> RosterError {
    RosterError::Unreadable("not an xlsx spreadsheet, or a damaged one")
}

pub fn read(file: &[u8], options: &ListOptions, found: &mut Found) -> Result<()> {
    archive::check_size(file)?;
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(damaged)?;
    let mut cells_left = limits::CELLS;
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec().into_iter().take(limits::SHEETS) {
        if sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible {
            let rows = rows(&mut workbook, &sheet.name, &mut cells_left)?;
            sheets.extend((!rows.is_empty()).then(|| (sheet.name, has_guests(&rows), rows)));
        }
    }
    let at = sheets.iter().position(|(_, has_guests, _)| *has_guests).unwrap_or(0);
    let several = sheets.len() > 1;
    let (title, _, mut rows) = sheets.into_iter().nth(at).ok_or(RosterError::NoNames)?;
    if several {
        found.note(format!("The spreadsheet has several sheets. Only \"{title}\" was read."));
    }
    let hidden = archive::hidden_rows(file, &title).unwrap_or_default();
    rows.iter_mut().for_each(|row| row.hidden = hidden.contains(&row.line));
    // A single column is read as a typed list, unless a comma in a cell would then part a name.
    let needs_cells =
        |row: &Row| row.hidden || row.filled().count() > 1 || row.text().contains(',');
    if rows.iter().any(needs_cells) {
        return sheet::read(&rows, options, found);
    }
    let lines = rows.iter().flat_map(|row| row.filled().map(|cell| (row.line, cell)));
    list::read(&lines.collect::<Vec<_>>(), None, found)
}

fn has_guests(rows: &[Row]) -> bool {
    let is_person = |cell| matches!(Heading::read(cell), Some(Heading::Person(..)));
    columns::find_headings(rows).is_some_and(|(at, _)| rows[at].filled().any(is_person))
}

/// Cell by cell, since a range would be as large as its farthest corner.
fn rows(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    cells_left: &mut usize,
) -> Result<Vec<Row>> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut rows: Vec<Row> = Vec::new();
    while let Some(cell) = reader.next_cell().map_err(damaged)? {
        let (row, column) = cell.get_position();
        let (line, column) = (row as usize + 1, column as usize);
        let text = text(cell.get_value());
        if text.is_empty() || column >= limits::COLUMNS {
            continue;
        }
        let mut row = rows.pop_if(|row| row.line == line).unwrap_or(Row {
            line,
            cells: Vec::new(),
            hidden: false,
        });
        let width = row.cells.len().max(column + 1);
        *cells_left =
            cells_left.checked_sub(width - row.cells.len()).ok_or(RosterError::TooManyCells)?;
        row.cells.resize(width, String::new());
        row.cells[column] = text;
        rows.push(row);
        if rows.len() > limits::ROWS {
            return Err(RosterError::TooManyRows);
        }
    }
    Ok(rows)
}

fn text(value: &DataRef) -> String {
    let cut = |text: &str| {
        let start: String = text.chars().take(CELL_CHARS).collect();
        without_emphasis(&without_colours(&start))
    };
    match value {
        DataRef::String(text) => cut(text),
        DataRef::SharedString(text) => cut(text),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(ticked) => ticked.to_string(),
        _ => String::new(),
    }
}
