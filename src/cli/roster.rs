//! `bunco roster`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use bunco_engine::text::printable;

use super::{input, style};
use crate::guest_list::{self, limits};
use crate::protocol::{LeftOut, Roster};

#[derive(clap::Args)]
pub struct Args {
    /// A guest list (text, CSV, TSV or xlsx), or - for standard input
    file: PathBuf,
    /// Print JSON, with those left out and why
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let label = input::label(&args.file);
    let file = input::read(&args.file, limits::FILE_BYTES)?;
    let roster = guest_list::read(&file).with_context(|| label.clone())?;
    let mut out = io::stdout().lock();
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
