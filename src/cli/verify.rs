//! `bunco verify`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use bunco_engine::records::{MAX_BYTES, Record, verify};
use bunco_engine::text::{count, list};

use super::input;

#[derive(clap::Args)]
pub struct Args {
    /// A night's record, downloaded from its results, or - for standard input
    record: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let record = Record::from_json(&input::read(&args.record, MAX_BYTES)?)
        .and_then(|record| verify(&record).map(|()| record))
        .with_context(|| input::label(&args.record))?;
    let rolls = record.rounds.iter().map(|round| round.rolls.len()).sum();
    let checked = [count(record.standings.len(), "player"), count(record.rounds.len(), "round")];
    let checked =
        list(checked.into_iter().chain((!record.real_dice).then(|| count(rolls, "roll"))), "and");
    writeln!(
        io::stdout(),
        "The record follows its rules: {checked}, with the standings and prizes."
    )?;
    if let Some(proof) = record.dice {
        let commitment = hex::encode(proof.commitment.0);
        writeln!(
            io::stdout(),
            "Every die follows from this commitment. Compare it with the one shown before play:\n{commitment}"
        )?;
    }
    Ok(())
}
