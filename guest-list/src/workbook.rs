//! Excel's xlsx files.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::columns::{self, Header};
use super::found::Found;
use super::markup::{without_colours, without_emphasis};
use super::{Result, RosterError, Row, archive, list};
use crate::limits;

/// More than any name needs. One long text can be shared by every cell, so each copy is cut.
const CELL_CHARS: usize = 200;

pub fn damaged<E>(_: E) -> RosterError {
    RosterError::Unreadable("not an xlsx spreadsheet, or a damaged one")
}

pub fn read(file: &[u8], found: &mut Found) -> Result<()> {
    archive::check_size(file)?;
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(damaged)?;
    let mut cells_left = limits::CELLS;
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec().into_iter().take(limits::SHEETS) {
        if sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible {
            let rows = rows(&mut workbook, &sheet.name, &mut cells_left)?;
            sheets.extend((!rows.is_empty()).then(|| (sheet.name, Header::find(&rows), rows)));
        }
    }
    let headed = sheets.iter().find(|(_, header, _)| header.is_some());
    let (title, header, rows) = headed.or(sheets.first()).ok_or(RosterError::NoNames)?;
    if sheets.len() > 1 {
        found.note(format!("The spreadsheet has several sheets. Only \"{title}\" was read."));
    }
    match header {
        Some(header) => header.read(rows, found),
        None if rows.iter().all(|row| row.filled().count() == 1) => {
            // Quoted, so that "Chen, Mei" stays one guest.
            let quote =
                |cell: &str| if cell.contains(',') { format!("\"{cell}\"") } else { cell.into() };
            let cells: Vec<String> = rows.iter().flat_map(Row::filled).map(quote).collect();
            let lines = rows.iter().zip(&cells).map(|(row, cell)| (row.line, cell.as_str()));
            list::read(&lines.collect::<Vec<_>>(), found)
        }
        None => columns::read_bare(rows, false, found),
    }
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
        let mut row =
            rows.pop_if(|row| row.line == line).unwrap_or(Row { line, cells: Vec::new() });
        let width = row.cells.len().max(column + 1);
        *cells_left =
            cells_left.checked_sub(width - row.cells.len()).ok_or(RosterError::HugeWorkbook)?;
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
