//! Guesses at a table: where its headings are, and what each column holds.

use bunco_party::protocol::ColumnKind::{self, *};

use super::Row;
use super::answer::Answer;
use super::contact::{Contacts, has_contact, without_contacts};
use super::entry::Entry;
use super::found::excerpt;
use super::heading::{Heading, Whose};
use super::label::{SUBS, Section, is_total, table};
use super::name::{is_one_word, is_plausible, is_proper, is_prose, is_small, is_street, is_town};
use super::phrases::{Phrases, words};
use super::vocabulary::{BLANKS, DISHES, FIRST_NAMES, MONTHS, WEEKDAYS};

/// How many rows are looked at to find the headings, and to judge what a column holds.
const SAMPLE: usize = 40;
static PAYMENTS: Phrases = Phrases::new("paid, unpaid, not paid, owes");

/// The row of headings, and how many of them are known ones.
pub fn find_headings(rows: &[Row]) -> Option<(usize, usize)> {
    let candidate = |(index, row): (usize, &Row)| {
        let is_data = |cell: &str| {
            let is_field = |(_, value)| !words(value).ends_with("name");
            has_contact(cell) || cell.split_once(": ").is_some_and(is_field)
        };
        if row.filled().count() < 2 || row.filled().any(is_data) {
            return None;
        }
        let (mut known, mut names, mut plain) = (0, false, false);
        for (at, cell) in row.cells.iter().enumerate() {
            let Some(heading) = Heading::read(cell) else { continue };
            let column = Column::new(&rows[index + 1..], at);
            let is_value = Answer::alone(cell).is_some() || column.cells.contains(&cell.as_str());
            known += 1;
            match heading {
                Heading::Person(..) => names |= column.holds_names() || words(cell) == "name",
                Heading::Detail(Reply | Paid) if !cell.ends_with('?') => {
                    plain |= cell.eq_ignore_ascii_case("rsvp");
                }
                Heading::Detail(_) => {
                    plain |= !is_value && (cell.ends_with('?') || !cell.contains(' '));
                }
            }
        }
        let on_top = rows[..index].iter().all(|row| row.filled().count() == 1);
        let sections = row.filled().all(|cell| Section::read(cell).is_some());
        // "Sorry, can't come:" in a typed list has no columns under it.
        let heads = || rows[index + 1..].iter().take(SAMPLE).any(|row| row.cells.len() > 1);
        let fits = if on_top { names || plain || sections && heads() } else { names && known > 1 };
        fits.then_some((index, known))
    };
    rows.iter().take(SAMPLE).enumerate().filter_map(candidate).rev().max_by_key(|&(_, known)| known)
}

/// Some of a column's filled cells.
struct Column<'a> {
    cells: Vec<&'a str>,
}

impl<'a> Column<'a> {
    fn new(rows: &'a [Row], at: usize) -> Self {
        let cells = rows.iter().map(|row| row.cell(at)).filter(|cell| !cell.is_empty());
        let is_value = |cell: &&str| !is_total(cell) && !BLANKS.has(&words(cell));
        Self { cells: cells.take(SAMPLE).filter(is_value).collect() }
    }

    fn count(&self, test: impl Fn(&str) -> bool) -> usize {
        self.cells.iter().filter(|cell| test(cell)).count()
    }

    fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.count(test) * 2 > self.cells.len()
    }

    fn holds_names(&self) -> bool {
        let is_name = |cell: &str| {
            let name = Entry::read(cell, false).guest.name;
            is_plausible(&name) && Section::read(cell).is_none() && !is_reply(cell)
        };
        !self.cells.is_empty() && self.count(is_name) * 2 >= self.cells.len()
    }

    fn first_names(&self) -> usize {
        self.count(|cell| FIRST_NAMES.begin(&words(cell)))
    }

    /// What the cells alone suggest. `Name` stands for any part of one.
    fn kind(&self) -> ColumnKind {
        let named = |cell: &str| is_plausible(&Entry::read(cell, false).guest.name);
        let is_date = |cell: &str| MONTHS.has(&words(cell)) || WEEKDAYS.has(&words(cell));
        let dishes = self.count(|cell| DISHES.within(&words(&Entry::read(cell, false).guest.name)));
        let spelled_out = self.count(|cell| Answer::spelled_out(cell).is_some()) > 0;
        match () {
            () if self.mostly(|cell| cell.contains('@') && !named(cell)) => Email,
            () if self.mostly(|cell| !Contacts::take(cell).phones.is_empty() && !named(cell)) => {
                Phone
            }
            () if self.mostly(|cell| PAYMENTS.begin(&words(cell))) => Paid,
            () if self.mostly(is_reply) => {
                if spelled_out {
                    Reply
                } else {
                    Ignore
                }
            }
            () if self.mostly(|cell| table(cell).is_some()) => Table,
            () if self.mostly(|cell| Section::read(cell).is_some()) => {
                if self.count(|cell| SUBS.has(&words(cell))) > 0 { Sub } else { Ignore }
            }
            () if !self.mostly(is_plausible) || self.mostly(is_street) => Ignore,
            // April, May and June alone may be guests.
            () if self.mostly(is_date) && self.first_names() < self.cells.len() => Ignore,
            () if self.mostly(is_town) => Ignore,
            () if dishes * 3 >= self.cells.len() => Note,
            () if self.mostly(|cell| is_prose(&Entry::read(cell, false).guest.name)) => Note,
            () => Name,
        }
    }
}

fn is_reply(cell: &str) -> bool {
    Answer::alone(cell).or(Answer::tick(cell)).is_some()
}

pub struct Guess {
    pub kinds: Vec<ColumnKind>,
    pub notes: Vec<String>,
}

/// `rows` are those under the headings.
pub fn guess(headings: Option<&Row>, rows: &[Row], width: usize) -> Guess {
    let columns: Vec<_> = (0..width).map(|at| Column::new(rows, at)).collect();
    let mut guess = Guess { kinds: columns.iter().map(Column::kind).collect(), notes: Vec::new() };
    match headings {
        Some(headings) => guess.by_headings(headings, &columns, rows),
        None => {
            let is_yes_no = |cell: &str| is_reply(cell) && is_plausible(cell);
            if !guess.kinds.contains(&Reply) && columns.iter().any(|it| it.mostly(is_yes_no)) {
                guess.notes.push(
                    "A column of yes and no has no heading, so nobody was left out. \
                     If it says who is coming, mark it as the reply, or head it RSVP."
                        .into(),
                );
            }
            guess.names_by_content(&columns);
        }
    }
    guess
}

impl Guess {
    fn by_headings(&mut self, row: &Row, columns: &[Column], rows: &[Row]) {
        let title = |at| excerpt(&without_contacts(row.cell(at)), 40);
        let (mut people, mut unknown) = (Vec::new(), Vec::new());
        for (at, column) in columns.iter().enumerate() {
            let (cell, content) = (row.cell(at), self.kinds[at]);
            let is_section = content == Name
                && Section::read(cell).is_some()
                && column.mostly(|cell| is_proper(cell) && Answer::read(cell).is_none());
            let heading = if is_section && Answer::alone(cell).is_some() {
                Some(Heading::Person(Name, Whose::Guest))
            } else {
                Heading::read(cell)
            };
            let answers = column.count(|cell| Answer::read(cell).is_some());
            let counts = column.count(|cell| cell.parse::<u16>().is_ok_and(|number| number > 1));
            self.kinds[at] = match heading {
                Some(Heading::Person(part, whose)) if column.holds_names() => {
                    people.push((at, part, whose));
                    Ignore
                }
                Some(Heading::Person(..)) if SUBS.within(&words(cell)) => Sub,
                Some(Heading::Person(..)) => {
                    if content == Sub {
                        Sub
                    } else {
                        Ignore
                    }
                }
                Some(Heading::Detail(Reply)) if content == Paid || content == Sub => content,
                // "No." over the rows' numbers.
                Some(Heading::Detail(Reply)) if words(cell) == "no" && counts > 0 => Ignore,
                Some(Heading::Detail(Reply)) if answers == 0 => Ignore,
                Some(Heading::Detail(Ignore)) if content == Sub => Sub,
                Some(Heading::Detail(Ignore)) if content == Name && cell.ends_with('?') => {
                    unknown.push(at);
                    Note
                }
                Some(Heading::Detail(kind)) => kind,
                None if content == Name => {
                    unknown.push(at);
                    Note
                }
                None => content,
            };
        }
        if people.is_empty() {
            if unknown.is_empty() {
                unknown.extend((0..columns.len()).filter(|&at| columns[at].kind() == Name));
            }
            unknown.iter().for_each(|&at| self.kinds[at] = Name);
            self.names_by_content(columns);
        } else {
            let only_buyers = people.iter().all(|&(.., whose)| whose != Whose::Guest);
            for (at, part, whose) in people {
                self.kinds[at] = match whose {
                    Whose::Buyer if !only_buyers => Ignore,
                    Whose::Companion if part == Name => AnotherGuest,
                    _ if part == Name && self.kinds[..at].contains(&Name) => AnotherGuest,
                    _ => part,
                };
                unknown.extend((self.kinds[at] == Ignore).then_some(at));
            }
            let is_unread = |&at: &usize| columns[at].mostly(is_proper);
            for at in unknown.into_iter().filter(is_unread) {
                self.notes.push(format!("The column \"{}\" was not read as guests.", title(at)));
            }
        }

        // Columns headed Yes, No or Declined are parts of one answer. Others are each a question.
        let is_question = |&at: &usize| {
            self.kinds[at] == Reply
                && Answer::heading(row.cell(at)).is_none_or(|it| it == Answer::Yes)
        };
        let questions: Vec<usize> = (0..columns.len()).filter(is_question).collect();
        let declines = |row: &Row, at| Answer::read(row.cell(at)) == Some(Answer::No);
        let differ = |a, b| rows.iter().any(|row| declines(row, a) != declines(row, b));
        if let [first, others @ ..] = &questions[..]
            && let Some(&other) = others.iter().find(|&&at| differ(*first, at))
        {
            self.notes.push(format!(
                "\"{}\" and \"{}\" disagree about who is coming, so nobody was left out.",
                title(*first),
                title(other),
            ));
            questions.iter().for_each(|&at| self.kinds[at] = Ignore);
        }
    }

    /// Tells first and last names from several guests to a row, and both from notes.
    fn names_by_content(&mut self, columns: &[Column]) {
        let mut names: Vec<usize> =
            (0..columns.len()).filter(|&at| self.kinds[at] == Name).collect();
        let small = |at: usize| columns[at].mostly(|cell| cell.split(' ').any(is_small));
        if names.iter().any(|&at| !small(at)) {
            names.extract_if(.., |at| small(*at)).for_each(|at| self.kinds[at] = Note);
        }
        let [one, other, ref rest @ ..] = names[..] else { return };
        let (a, b) = (&columns[one], &columns[other]);
        let short = |column: &Column| column.count(is_one_word) * 2 >= column.cells.len();
        let given = |column: &Column| column.first_names() * 2 >= column.cells.len();
        let no_more_given = names[1..].iter().all(|&at| columns[at].first_names() == 0);
        let is_split = short(a)
            && short(b)
            && match rest {
                [] => !(given(a) && given(b)),
                [third] => no_more_given && (given(a) || !short(&columns[*third])),
                _ => false,
            };
        if is_split {
            let turned = b.first_names() > a.first_names();
            (self.kinds[one], self.kinds[other]) =
                if turned { (Last, First) } else { (First, Last) };
            rest.iter().for_each(|&at| self.kinds[at] = Note);
            self.notes.push("Two columns were read as first name and last name.".into());
            return;
        }
        for &at in &names[1..] {
            let is_unlike = !short(a) && short(&columns[at]) && columns[at].first_names() == 0;
            self.kinds[at] = if is_unlike { Note } else { AnotherGuest };
        }
        self.notes.push(if self.kinds.contains(&AnotherGuest) {
            "Each row was read as several guests.".into()
        } else {
            "The first column of words was read as the names.".into()
        });
    }
}
