//! `bunco roster`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use bunco_engine::text::printable;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use super::{input, style};
use crate::guest_list::{self, limits};
use crate::protocol::{ColumnKind, CommaMeaning, LeftOut, ListOptions, Roster};

#[derive(clap::Args)]
pub struct Args {
    /// A guest list (text, CSV, TSV, xlsx or vCard), or - for standard input
    file: PathBuf,
    /// Print JSON, with those left out and why
    #[arg(long)]
    json: bool,
    /// Print every line as JSON, with phone numbers, email addresses and notes
    #[arg(long)]
    details: bool,
    /// What each column holds, from the left, such as first,last,ignore,phone
    #[arg(long, requires = "details", value_delimiter = ',', value_parser = word::<ColumnKind>)]
    columns: Option<Vec<ColumnKind>>,
    /// Whether the columns have headings
    #[arg(long, requires = "details")]
    has_headings: Option<bool>,
    /// What a comma means: between_guests, surname_first or between_columns
    #[arg(long, requires = "details", value_parser = word::<CommaMeaning>)]
    comma: Option<CommaMeaning>,
}

/// Spelled as in the protocol.
fn word<T: DeserializeOwned>(text: &str) -> Result<T, value::Error> {
    T::deserialize(text.into_deserializer())
}

pub fn run(args: Args) -> Result<()> {
    let label = input::label(&args.file);
    let file = input::read(&args.file, limits::FILE_BYTES)?;
    let mut out = io::stdout().lock();
    if args.details {
        let Args { columns, has_headings, comma, .. } = args;
        let list = guest_list::read_in_full(&file, &ListOptions { columns, has_headings, comma });
        style::json(&mut out, &list.context(label)?)?;
        return Ok(());
    }
    let roster = guest_list::read(&file).with_context(|| label.clone())?;
    if args.json {
        style::json(&mut out, &roster)?;
    } else {
        for name in &roster.names {
            writeln!(out, "{}", printable(name))?;
        }
        for remark in remarks(&roster) {
            writeln!(io::stderr(), "{}", printable(&remark))?;
        }
    }
    ensure!(!roster.names.is_empty(), "{label}: everyone on the list was left out");
    Ok(())
}

fn remarks(roster: &Roster) -> impl Iterator<Item = String> {
    let left_out = roster.left_out.iter().map(|LeftOut { line, name, reason }| match name {
        Some(name) => format!("Left out {name} (line {line}): {reason}."),
        None => format!("Left out line {line}: {reason}."),
    });
    left_out.chain(roster.notes.iter().cloned())
}
