//! Every size a guest list may have, each well above real use.

pub use bunco_party::limits::GUESTS;

/// A guest list: a ticketing site's export for a full hall, several times over.
pub const FILE_BYTES: usize = 2 << 20;
/// The same once an xlsx file is unpacked.
pub const UNPACKED_BYTES: u64 = 20 << 20;
/// Its styles once they are read: Excel's most, 65,000, with room to spare.
pub const STYLE_BYTES: u64 = 64 << 20;
pub const CELLS: usize = 300_000;
/// Rows with something in them, those who declined included.
pub const ROWS: usize = 10_000;
/// Columns and sheets beyond these are not looked at.
pub const COLUMNS: usize = 200;
pub const SHEETS: usize = 24;
/// Names and other text that are reported as left out.
pub const LEFT_OUT: usize = 2 * ROWS;
/// How much is shown of a line, and of a cell or an overlong name.
pub const LINE_CHARS: usize = 500;
pub const EXCERPT_CHARS: usize = 80;
/// Rows shown for choosing what each column is.
pub const SHOWN_ROWS: usize = 6;
