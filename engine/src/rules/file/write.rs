//! Writes a house-rules file.

use super::draft::{Node, Value};
use super::read::parse_json;
use crate::rules::Rules;
use crate::rules::limits::FORMAT;

/// The comment that goes above each of these keys.
const HEADINGS: [(&str, &str); 6] = [
    ("targets", "Rounds and scoring"),
    ("teams", "Tables"),
    ("round_ends", "How a round ends"),
    ("movement", "Between rounds"),
    ("ghost_credit", "Tallies and standings"),
    ("stake", "Money and prizes"),
];

impl Rules {
    /// A file that [`read`](Self::read) turns back into these rules. It spells out every key that
    /// is serialized, and has no `[headings]`, so a line can be added anywhere.
    pub fn to_toml(&self) -> String {
        let json = serde_json::to_string(self).expect("rules hold nothing that JSON cannot");
        let Ok(Value::Table(keys)) = parse_json(&json).map(|root| root.value) else {
            unreachable!("rules serialize as an object");
        };
        let mut file = format!("# Bunco house rules\nformat = {FORMAT}\n");
        for (key, node) in &keys {
            if let Some((_, heading)) = HEADINGS.iter().find(|(first, _)| first == key) {
                file += &format!("\n# {heading}\n");
            }
            file += &format!("{key} = {}\n", inline(node));
        }
        file
    }
}

fn inline(node: &Node) -> String {
    match &node.value {
        Value::Text(text) => toml::Value::from(text.as_str()).to_string(),
        Value::Number(money) if money.fract() != 0.0 => format!("{money:.2}"),
        Value::List(items) if items.iter().any(|it| matches!(it.value, Value::Table(_))) => {
            let rows = items.iter().map(|item| format!("  {},\n", inline(item)));
            format!("[\n{}]", rows.collect::<String>())
        }
        Value::List(items) => {
            let items: Vec<_> = items.iter().map(inline).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Table(entries) => {
            let pair = |(key, node): &(String, Node)| format!("{key} = {}", inline(node));
            let pairs: Vec<_> = entries.iter().map(pair).collect();
            format!("{{ {} }}", pairs.join(", "))
        }
        plain => plain.to_string(),
    }
}
