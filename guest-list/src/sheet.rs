//! Reads a table's rows, by what each column is said or guessed to hold.

use bunco_party::names;
use bunco_party::protocol::ColumnKind::{self, *};
use bunco_party::protocol::{ListOptions, ListSheet};

use super::answer::Answer;
use super::entry::Entry;
use super::found::{Doubt, Found, Why, excerpt};
use super::label::{Section, is_total};
use super::name::{self, is_one_word, is_prose};
use super::people::{self, COMMAS, Style};
use super::phrases::words;
use super::vocabulary::FIRST_NAMES;
use super::{Result, Row, columns, limits};

pub fn read(rows: &[Row], options: &ListOptions, found: &mut Found) -> Result<()> {
    let guessed = columns::find_headings(rows).map(|(index, _)| index);
    let titles = rows.iter().take_while(|row| is_title(row)).count();
    let at = match options.has_headings {
        Some(true) => guessed.or((titles < rows.len()).then_some(titles)),
        Some(false) => None,
        None => guessed,
    };
    let (above, shown) = rows.split_at(at.unwrap_or(titles));
    let (headings, body) = (at.map(|at| &rows[at]), &shown[usize::from(at.is_some())..]);
    let width = shown.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut kinds = options.columns.clone().unwrap_or_else(|| {
        let guess = columns::guess(headings, body, width);
        found.notes.extend(guess.notes);
        guess.kinds
    });
    kinds.resize(width, Ignore);
    if kinds.contains(&Last) && !kinds.contains(&First) && !kinds.contains(&Name) {
        found.note("Only last names were found.");
    }

    for row in above {
        let first = row.filled().next().unwrap_or_default();
        let why = if headings.is_some() && is_title(row) { Why::Label } else { Why::Heading };
        found.add(row.line, &row.text(), vec![Entry::other(first, why)])?;
    }
    let mut sheet = Sheet { kinds, headings, sections: vec![Section::default(); width] };
    if let Some(row) = headings {
        found.timestamped = row.filled().any(|cell| words(cell) == "timestamp");
        found.add(row.line, &row.text(), vec![Entry::other(&row.text(), Why::ColumnHeadings)])?;
        sheet.begin_sections(row);
    }
    for row in body {
        let mut entries = sheet.entries(row);
        for entry in entries.iter_mut().filter(|_| row.hidden) {
            entry.left_out = Some(Why::Hidden);
        }
        found.add(row.line, &row.text(), entries)?;
    }
    let cells =
        |row: &Row| (0..width).map(|at| excerpt(row.cell(at), limits::EXCERPT_CHARS)).collect();
    let rows = shown.iter().take(limits::SHOWN_ROWS).map(cells).collect();
    found.sheet = Some(ListSheet { rows, columns: sheet.kinds, has_headings: at.is_some() });
    Ok(())
}

pub fn is_title(row: &Row) -> bool {
    row.filled().count() == 1 && row.filled().all(|cell| is_prose(cell) && !cell.contains('@'))
}

struct Sheet<'a> {
    kinds: Vec<ColumnKind>,
    headings: Option<&'a Row>,
    /// What a label above says of each column's guests.
    sections: Vec<Section>,
}

impl Sheet<'_> {
    fn of(&self, kind: ColumnKind) -> impl Iterator<Item = usize> {
        (0..self.kinds.len()).filter(move |&at| self.kinds[at] == kind)
    }

    fn begin_sections(&mut self, row: &Row) {
        for (at, section) in self.sections.iter_mut().enumerate() {
            *section = Section::read(row.cell(at)).unwrap_or_default();
            // "Who is coming?" heads those who declined too, if replies have a column.
            section.answer.take_if(|_| self.kinds.contains(&Reply));
        }
    }

    fn entries(&mut self, row: &Row) -> Vec<Entry> {
        let is_name = |at: usize| matches!(self.kinds[at], Name | First | Last | AnotherGuest);
        let filled = || (0..row.cells.len()).filter(|&at| !row.cell(at).is_empty());
        let names: Vec<_> = filled().filter(|&at| is_name(at)).map(|at| row.cell(at)).collect();
        let (first, nameless) = (row.filled().next().unwrap_or_default(), names.is_empty());
        if self.headings.is_some_and(|headings| headings.cells == row.cells) {
            return vec![Entry::other(&row.text(), Why::ColumnHeadings)];
        }
        let is_sum = |cell: &&str| is_total(cell) || !cell.contains(name::is_letter);
        if names.iter().all(is_sum) && (is_total(first) || names.iter().any(|it| is_total(it))) {
            return vec![Entry::other(first, Why::Total)];
        }
        if !nameless && row.filled().all(|cell| Section::read(cell).is_some()) {
            match Section::read(first) {
                Some(section) if row.filled().count() == 1 => self.sections.fill(section),
                _ => self.begin_sections(row),
            }
            return vec![Entry::other(&row.text(), Why::Label)];
        }

        let (mut shared, mut own) = (Entry::default(), Entry::default());
        shared.answer = self.answer(row);
        for (cell, &kind) in row.cells.iter().zip(&self.kinds) {
            match kind {
                Paid | Table | Sub => shared.set(kind, cell),
                Phone | Email | Tickets | Note => own.set(kind, cell),
                _ => {}
            }
        }
        let mut entries = self.people(row);
        if entries.is_empty() {
            entries.push(Entry::default());
        }
        // Tickets that the row's other guests use are not hers.
        let others = u16::try_from(entries.len() - 1).unwrap_or(u16::MAX);
        let tickets = &mut own.guest.details.tickets;
        *tickets = tickets.map(|count| count.saturating_sub(others).max(1));
        entries[0].absorb(&own);
        for entry in &mut entries {
            let written = entry.answer;
            entry.absorb(&shared);
            entry.answer = written.or(entry.answer);
        }
        entries
    }

    /// The first column of first names goes with the first of last names, and so on.
    fn people(&self, row: &Row) -> Vec<Entry> {
        let (mut firsts, lasts): (Vec<_>, Vec<_>) =
            (self.of(First).collect(), self.of(Last).collect());
        let mut wholes: Vec<usize> = self.of(Name).chain(self.of(AnotherGuest)).collect();
        if firsts.is_empty() && !lasts.is_empty() && self.kinds.contains(&Name) {
            firsts.push(wholes.remove(0));
        }
        let mut entries: Vec<Entry> = Vec::new();
        for pair in 0..firsts.len().max(lasts.len()) {
            let (first, last) = (firsts.get(pair), lasts.get(pair));
            let cell = |at: Option<&usize>| at.map_or("", |&at| row.cell(at));
            let mut people = split_name(cell(first), cell(last));
            let section = &self.sections[first.or(last).copied().unwrap_or_default()];
            people.iter_mut().for_each(|entry| entry.place(section));
            entries.extend(people);
        }
        let in_parts = entries.len();
        for at in wholes {
            let is_tick = self.kinds[at] == AnotherGuest && Answer::tick(row.cell(at)).is_some();
            for mut entry in whole_names(if is_tick { "" } else { row.cell(at) }) {
                entry.place(&self.sections[at]);
                let name = &entry.guest.name;
                let known = entries.iter().take(8).position(|it| names::same(&it.guest.name, name));
                match (known, entries.first_mut()) {
                    (Some(_), _) => {}
                    // A column of whole names beside first and last names is about the same guest.
                    (_, Some(her)) if in_parts > 0 && self.kinds[at] == Name => {
                        let is_part = |part| name.split(' ').any(|word| names::same(word, part));
                        if her.guest.name.split(' ').all(is_part) {
                            if is_one_word(&her.guest.name) {
                                her.guest.name.clone_from(name);
                            }
                        } else if her.guest.name.split(' ').any(is_part) || is_one_word(name) {
                            her.set(Note, name);
                            her.doubts.push(Doubt::NameInNote);
                        } else {
                            entries.push(entry);
                        }
                    }
                    _ => entries.push(entry),
                }
            }
        }
        entries
    }

    /// Of several columns, the most hopeful counts. A tick under "Declined" is a no.
    fn answer(&self, row: &Row) -> Option<Answer> {
        let heading = |at| self.headings.and_then(|headings| Answer::heading(headings.cell(at)));
        let read = |at| match (heading(at), row.cell(at)) {
            (_, "") => None,
            (Some(meaning @ (Answer::No | Answer::Unsure)), cell) => {
                let ticked = Answer::tick(cell) == Some(Answer::Yes);
                (ticked || Answer::spelled_out(cell) == Some(meaning)).then_some(meaning)
            }
            (_, cell) if cell.parse::<u16>().is_ok_and(|count| count > 0) => Some(Answer::Yes),
            (_, cell) => Answer::read(cell).or(Some(Answer::Unsure)),
        };
        let is_asked = self.of(Reply).any(|at| heading(at).is_none_or(|it| it == Answer::Yes));
        self.of(Reply).filter_map(read).max().or(is_asked.then_some(Answer::Unsure))
    }
}

/// The surname goes to each first name, unless she has it already.
fn split_name(first: &str, last: &str) -> Vec<Entry> {
    let mut surname = Entry::read(last, false);
    if surname.guest.name.is_empty() && Answer::alone(last).is_some() {
        surname = Entry::default();
        surname.guest.name = name::tidy(last);
    }
    let mut entries = whole_names(first);
    if entries.is_empty() && !last.is_empty() {
        return vec![surname];
    }
    for entry in &mut entries {
        let (name, ending) = (&mut entry.guest.name, format!(" {}", surname.guest.name));
        // A short surname in one case, such as "LI", takes the case of the whole name.
        if !name.to_lowercase().ends_with(&ending.to_lowercase()) {
            let plain = format!("{first} {last}");
            let as_written = plain.eq_ignore_ascii_case(&format!("{name}{ending}"));
            *name = if as_written {
                name::tidy(&plain)
            } else {
                format!("{name}{ending}").trim().into()
            };
        }
        entry.absorb(&surname);
    }
    entries
}

/// In one cell, "Chen, Mei" is a guest and "Mei Chen, Ida Lee" is two.
fn whole_names(cell: &str) -> Vec<Entry> {
    if cell.is_empty() {
        return Vec::new();
    }
    let mut pieces = people::split(cell, &COMMAS);
    pieces.retain(|piece| !name::is_suffix(piece));
    let is_short = |piece: &str| is_one_word(&Entry::read(piece, false).guest.name);
    let is_given = |piece: &str| FIRST_NAMES.has(&words(piece));
    let surname_first = matches!(pieces[..], [last, first]
        if (is_short(last) || is_short(first)) && !(is_given(last) && is_given(first)));
    // A name may be wrapped over two lines of its cell.
    let wrapped = cell.lines().any(is_one_word);
    let cell = cell.replace(|c| c == '\t' || (wrapped && c == '\n'), " ");
    let mut entries =
        people::read(&cell, Style { surname_first: Some(surname_first), replies: false });
    entries.retain(|entry| !entry.guest.name.is_empty() || entry.has_contact());
    entries
}
