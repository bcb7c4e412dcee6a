//! CSV that Excel opens properly.

pub fn write(rows: &[Vec<String>]) -> Vec<u8> {
    // Without the byte order mark, Excel misreads every accent.
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(b"\xef\xbb\xbf".to_vec());
    rows.iter().try_for_each(|row| sheet.write_record(row)).expect("memory takes any write");
    sheet.into_inner().expect("memory takes any write")
}

/// A spreadsheet would run a cell that starts like a formula. The apostrophe keeps it text.
pub fn as_text(cell: &str) -> String {
    let mark =
        if cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { "'" } else { "" };
    format!("{mark}{cell}")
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
