//! Text: a table if some separator makes one of it, and otherwise a list.

use bunco_party::protocol::{ColumnKind, CommaMeaning, ListOptions};

use super::answer::Answer;
use super::contact::has_recipients;
use super::entry::Entry;
use super::found::Found;
use super::markup::without_emphasis;
use super::phrases::words;
use super::vocabulary::FIRST_NAMES;
use super::{Result, RosterError, Row, columns, limits, list, name, sheet};

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

pub fn read(text: &str, options: &ListOptions, found: &mut Found) -> Result<()> {
    let is_filled = |c: char| !c.is_whitespace() && !SEPARATORS.contains(&c);
    let lines = (1..).zip(text.lines()).filter(|(_, line)| line.contains(is_filled));
    let lines: Vec<_> = lines.take(limits::ROWS + 1).collect();
    let table = match options.comma {
        Some(CommaMeaning::BetweenColumns) => Some((',', rows(text, ',')?)),
        Some(_) => None,
        None => guess_table(text, &lines, options)?,
    };
    if let Some((separator, rows)) = table {
        check_quotes(text, &rows)?;
        found.comma = (separator == ',').then_some(CommaMeaning::BetweenColumns);
        return sheet::read(&rows, options, found);
    }
    if lines.len() > limits::ROWS {
        return Err(RosterError::TooManyRows);
    }
    let guess = || has_surnames_first(&lines).then_some(CommaMeaning::SurnameFirst);
    let comma = options.comma.or_else(guess);
    if comma != options.comma {
        found.note("Each line was read as one guest: last name, then first name.");
    }
    found.comma = comma.or(text.contains(',').then_some(CommaMeaning::BetweenGuests));
    list::read(&lines, comma.map(|comma| comma == CommaMeaning::SurnameFirst), found)
}

fn guess_table(
    text: &str,
    lines: &[(usize, &str)],
    options: &ListOptions,
) -> Result<Option<(char, Vec<Row>)>> {
    let mut tables = Vec::new();
    for separator in SEPARATORS.into_iter().filter(|&separator| text.contains(separator)) {
        tables.push((separator, rows(text, separator)?));
    }
    let known = |at: usize| Some((columns::find_headings(&tables[at].1)?.1, at));
    if let Some((_, at)) = (0..tables.len()).filter_map(known).rev().max_by_key(|it| it.0) {
        return Ok(Some(tables.swap_remove(at)));
    }
    let is_labelled = |(_, line): &(usize, &str)| {
        let has_names = |(_, names): (_, &str)| !names.is_empty();
        line.contains(':')
            && (list::without_time(line) != *line || list::labelled(line).is_some_and(has_names))
    };
    if has_recipients(text) || lines.iter().any(is_labelled) {
        return Ok(None);
    }
    let is_told = options.columns.is_some() || options.has_headings.is_some();
    Ok(tables.into_iter().find(|(separator, rows)| match separator {
        '\t' => {
            rows.len() > 1 && rows.iter().filter(|row| row.cells.len() > 1).count() * 2 > rows.len()
        }
        // "Chen, Mei; Nair, Priya" is a list, however many lines it takes.
        ';' => is_grid(rows) && !rows[0].filled().all(|cell| cell.contains(',')),
        ',' if is_told => true,
        ',' => {
            is_grid(rows)
                && !(text.contains(", ") && (has_surnames_first(lines) || is_all_guests(rows)))
        }
        _ => is_grid(rows),
    }))
}

/// Whether commas with spaces after them part guests, or guests from their replies.
fn is_all_guests(rows: &[Row]) -> bool {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let kinds = columns::guess(None, rows, width).kinds;
    let is_guest = |kind: &ColumnKind| matches!(kind, ColumnKind::Name | ColumnKind::AnotherGuest);
    let is_reply = |row: &Row| row.cells.len() == 2 && Answer::alone(row.cell(1)).is_some();
    kinds.iter().all(is_guest)
        || rows.iter().all(is_reply)
        || rows.iter().any(|row| row.filled().any(|it| it.starts_with("and ")))
}

/// Whether most lines are like "Chen, Mei".
fn has_surnames_first(lines: &[(usize, &str)]) -> bool {
    let pair = |&(_, line): &(usize, &str)| {
        let unlabelled = line.split(": ").next().unwrap_or_default();
        let mut parts = unlabelled.split(',').filter(|part| !name::is_suffix(part));
        let mut name = || Some(Entry::read(parts.next()?.trim(), false).guest.name);
        let (last, first) = (name()?, name()?);
        let is_name = |part: &str| {
            name::is_proper(&name::tidy(part))
                || name::is_one_word(part)
                    && part.contains(char::is_uppercase)
                    && part.starts_with(char::is_lowercase)
        };
        (name().is_none_or(|more| more.is_empty()) && is_name(&last) && is_name(&first))
            .then_some((last, first))
    };
    let sample = &lines[..lines.len().min(40)];
    let pairs: Vec<_> = sample.iter().filter_map(pair).collect();
    let most = |test: &dyn Fn(&str) -> bool| {
        pairs.iter().filter(|(last, _)| test(last)).count() * 2 > pairs.len()
    };
    pairs.len() > 1
        && pairs.len() * 2 > sample.len()
        && most(&name::is_one_word)
        && !most(&|last| FIRST_NAMES.has(&words(last)))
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
        let row = Row { line, cells: cells.collect(), hidden: false };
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
    let rows: Vec<_> = rows.iter().skip_while(|row| sheet::is_title(row)).collect();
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
