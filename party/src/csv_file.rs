//! CSV that Excel opens properly.

pub fn write(rows: &[Vec<String>]) -> Vec<u8> {
    // Without the byte order mark, Excel misreads every accent.
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(b"\xef\xbb\xbf".to_vec());
    rows.iter().try_for_each(|row| sheet.write_record(row)).expect("memory takes any write");
    sheet.into_inner().expect("memory takes any write")
}

/// A spreadsheet would run a cell that starts like a formula, and some start a new cell after each
/// semicolon or tab. The apostrophe keeps it text.
pub fn as_text(cell: &str) -> String {
    let marked = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive([';', '\t']).map(marked).collect()
}

/// "-7.50", or "750" in a currency without cents.
pub fn amount(cents: impl Into<i128>, counts_cents: bool) -> String {
    let cents = cents.into();
    let sign = if cents < 0 { "-" } else { "" };
    match (cents.abs() / 100, cents.abs() % 100) {
        (units, 0) if !counts_cents => format!("{sign}{units}"),
        (units, cents) => format!("{sign}{units}.{cents:02}"),
    }
}

#[test]
fn no_part_of_a_cell_is_a_formula() {
    let cells = ["=1", "x;=2+2;", "x; \"@A1\t-3", "Ann; Bea-Jo"].map(as_text);
    assert_eq!(cells, ["'=1", "x;'=2+2;", "x;' \"@A1\t'-3", "Ann; Bea-Jo"]);
}
