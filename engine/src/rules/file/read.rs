//! Reads a house-rules file: TOML or JSON, however it was saved.

use std::cell::Cell;
use std::io;

use serde::de::DeserializeSeed;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::draft::{Node, NodeReader, Value};
use super::error::excerpt;
use super::{Draft, RulesError};
use crate::rules::Rules;
use crate::rules::limits::MAX_FILE_BYTES;
use crate::text::decode;

const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];
const CURLY_APOSTROPHES: [char; 2] = ['‘', '’'];

impl Rules {
    /// Reads and checks a file's contents. One that starts with `{` is JSON, and any other TOML.
    ///
    /// ```
    /// use bunco_engine::Rules;
    ///
    /// let rules = Rules::read(b"preset = 'quick'\npoints.two = 5")?;
    /// assert_eq!((rules.goal, rules.points.two), (11, 5));
    ///
    /// let typo = Rules::read(br#"{"gaol": 25}"#).unwrap_err();
    /// assert_eq!(typo.suggestion, Some("goal"));
    /// # Ok::<(), bunco_engine::rules::RulesError>(())
    /// ```
    pub fn read(bytes: &[u8]) -> Result<Self, RulesError> {
        if bytes.len() > MAX_FILE_BYTES {
            let problem = RulesError::new("this is too large to be a rules file");
            return Err(problem.allowing(format!("up to {} KiB", MAX_FILE_BYTES / 1024)));
        }
        let text = decode(bytes);
        if text.contains('\0') || text.starts_with("{\\rtf") || text.starts_with("%PDF") {
            return Err(RulesError::new(
                "this is not a plain text file. If it comes from a word processor, save it again \
                 as plain text",
            ));
        }
        if text.trim().is_empty() {
            // Far likelier a failed save than a wish for the classic rules.
            return Err(RulesError::new("the file is empty"));
        }
        let text = without_fences(&text);
        let root = parse(&text).or_else(|error| {
            // Only when it cannot be read as it stands, since a gift may well hold such marks.
            let straight = text.replace(CURLY_QUOTES, "\"").replace('\u{a0}', " ");
            parse(&straight)
                .or_else(|_| parse(&straight.replace(CURLY_APOSTROPHES, "'")))
                .map_err(|_| error)
        })?;
        Draft(root).try_into()
    }
}

/// Blanks the code fences that come along when rules are copied from a chat or a manual.
fn without_fences(text: &str) -> String {
    let lines = text.split('\n').map(|line| if line.starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

fn parse(text: &str) -> Result<Node, RulesError> {
    if text.trim_start().starts_with(['{', '/']) { parse_json(text) } else { parse_toml(text) }
}

pub(super) fn parse_json(text: &str) -> Result<Node, RulesError> {
    let line = &Cell::new(None);
    let mut json = serde_json::Deserializer::from_reader(LineCounter {
        rest: text.as_bytes(),
        next_line: 1,
        line,
    });
    let root = NodeReader { line }.deserialize(&mut json);
    root.and_then(|root| json.end().map(|()| root))
        .map_err(|error| syntax_error(text, Some(error.line()), "JSON"))
}

/// Hands over one byte at a time, and tells the line of the latest.
struct LineCounter<'a> {
    rest: &'a [u8],
    next_line: usize,
    line: &'a Cell<Option<usize>>,
}

impl io::Read for LineCounter<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Some(slot), Some((&byte, rest))) = (buffer.first_mut(), self.rest.split_first())
        else {
            return Ok(0);
        };
        (*slot, self.rest) = (byte, rest);
        self.line.set(Some(self.next_line));
        self.next_line += usize::from(byte == b'\n');
        Ok(1)
    }
}

fn parse_toml(text: &str) -> Result<Node, RulesError> {
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let line_at = |offset| line_ends.partition_point(|&end| end < offset) + 1;
    match DeTable::parse(text) {
        Ok(table) => Ok(Node { line: None, value: toml_table(table.get_ref(), &line_at) }),
        Err(error) => {
            let line = error.span().map(|span| line_at(span.start));
            Err(syntax_error(text, line, "TOML"))
        }
    }
}

fn toml_table(table: &DeTable, line_at: &dyn Fn(usize) -> usize) -> Value {
    let mut entries: Vec<_> = table
        .iter()
        .map(|(key, value)| (key.get_ref().to_string(), toml_node(value, line_at)))
        .collect();
    entries.sort_by_key(|(_, node)| node.line);
    Value::Table(entries)
}

fn toml_node(value: &Spanned<DeValue>, line_at: &dyn Fn(usize) -> usize) -> Node {
    let line = Some(line_at(value.span().start));
    let value = match value.get_ref() {
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(n) => i64::from_str_radix(n.as_str(), n.radix())
            .map_or_else(|_| Value::Other(n.to_string()), |n| Value::Number(n as f64)),
        DeValue::Float(n) => {
            let parsed = n.as_str().parse();
            parsed.map_or_else(|_| Value::Other(n.to_string()), Value::Number)
        }
        DeValue::Datetime(date) => Value::Other(date.to_string()),
        DeValue::Array(items) => {
            Value::List(items.iter().map(|item| toml_node(item, line_at)).collect())
        }
        DeValue::Table(table) => toml_table(table, line_at),
    };
    Node { line, value }
}

/// Quotes the line that would not parse and, if it sets a known key, says what that key takes.
fn syntax_error(text: &str, line: Option<usize>, language: &str) -> RulesError {
    let written = line.and_then(|line| text.lines().nth(line.saturating_sub(1)));
    let written = written.unwrap_or_default().trim();
    let advice = if written.contains(CURLY_QUOTES) || written.contains(CURLY_APOSTROPHES) {
        "Quotes must be straight (\"), not curly"
    } else {
        "Check the quotes, commas and brackets, and that each rule is given only once"
    };
    let mut error = RulesError::new(match written {
        "" => format!("this is not valid {language}. {advice}"),
        _ => format!("`{}` is not valid {language}. {advice}", excerpt(written)),
    });
    error.line = line;
    if let Some((key, _)) = written.split_once(['=', ':']) {
        let key = key.trim_matches(['{', '"', ' ', '\t']);
        if let Some(allowed) = allowed_for(key) {
            return error.at(Some(key), line).allowing(allowed);
        }
    }
    error
}

/// What a key takes, found by offering it a value that nothing takes.
fn allowed_for(key: &str) -> Option<String> {
    let node = |value| Node { line: None, value };
    let probe = key
        .rsplitn(2, '.')
        .fold(Value::Null, |inner, name| Value::Table(vec![(name.to_owned(), node(inner))]));
    let error = Rules::try_from(Draft(node(probe))).err()?;
    let is_known = error.problem.starts_with(&format!("`{key}` cannot be"));
    error.allowed.filter(|_| is_known)
}
