//! Rules as someone wrote them, before any check.

use std::cell::Cell;
use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::error::excerpt;

/// Unchecked house rules. Any JSON value deserializes as one, and `Rules::try_from` then gives
/// either the rules or a [`RulesError`](super::RulesError) that a form can show beside its field.
#[derive(Clone, Debug)]
pub struct Draft(pub(super) Node);

/// A value and, if it came from a file, the line it starts on.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub line: Option<usize>,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub(super) enum Value {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    /// In the order written, repeated keys included.
    Table(Vec<(String, Node)>),
    /// Something no key takes, such as a date.
    Other(String),
}

/// How a message names the value.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => f.write_str(&excerpt(&number.to_string())),
            Self::Text(text) => write!(f, "the text \"{}\"", excerpt(text)),
            Self::List(items) if items.is_empty() => f.write_str("an empty list"),
            Self::List(items) => write!(f, "a list of {}", items.len()),
            Self::Table(_) => f.write_str("a group of keys"),
            Self::Other(written) => f.write_str(&excerpt(written)),
        }
    }
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let line = &Cell::new(None);
        NodeReader { line }.deserialize(from).map(Self)
    }
}

/// Reads any value, stamping each part with the line that its source has reached.
#[derive(Clone, Copy)]
pub(super) struct NodeReader<'a> {
    pub line: &'a Cell<Option<usize>>,
}

impl NodeReader<'_> {
    fn here<E>(self, value: Value) -> Result<Node, E> {
        let line = self.line.get();
        Ok(Node { line, value })
    }
}

impl<'de> DeserializeSeed<'de> for NodeReader<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Node, D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for NodeReader<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("house rules")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        self.here(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Node, E> {
        self.here(Value::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Node, E> {
        self.here(Value::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Node, E> {
        self.here(Value::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Node, E> {
        self.here(Value::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        self.here(Value::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let line = self.line.get();
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        let value = Value::List(items);
        Ok(Node { line, value })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Node, A::Error> {
        let line = self.line.get();
        let mut entries = Vec::new();
        while let Some(key) = table.next_key()? {
            entries.push((key, table.next_value_seed(self)?));
        }
        let value = Value::Table(entries);
        Ok(Node { line, value })
    }
}
