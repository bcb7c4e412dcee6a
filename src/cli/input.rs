//! The arguments and files that several commands take.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, bail};
use bunco_engine::rules::limits::MAX_FILE_BYTES;
use bunco_engine::{Preset, Rules};

use crate::typed::{self, Number, PLAYERS};

pub const SEEDS: RangeInclusive<u64> = 0..=u64::MAX;

/// Loads a `RULES` argument: a preset's name, or else a house-rules file.
pub fn rules(argument: &Path) -> Result<Rules> {
    let name = argument.to_string_lossy();
    let is_a_word = !name.contains(['.', '/', '\\']) && name != "-";
    match name.parse::<Preset>() {
        Ok(preset) => Ok(preset.rules()),
        Err(unknown) if is_a_word && !argument.exists() => Err(unknown.into()),
        Err(_) => Rules::read(&read(argument, MAX_FILE_BYTES)?).with_context(|| label(argument)),
    }
}

/// Reads a file, or standard input for `-`, and gives up as soon as it passes `limit` bytes.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut fill = |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
    let outcome = if path == "-" {
        fill(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| fill(&mut file))
    };
    outcome.with_context(|| format!("cannot read {}", label(path)))?;
    if bytes.len() > limit {
        let limit = match limit >> 20 {
            0 => format!("{} KiB", limit >> 10),
            mebibytes => format!("{mebibytes} MiB"),
        };
        bail!("{} is too large: the limit is {limit}", label(path));
    }
    Ok(bytes)
}

/// What a message calls the file.
pub fn label(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// The parser for every flag that takes a number. Check what it gives with [`within`].
pub fn number<T: Number>(
    allowed: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, String> + Clone + Send + Sync {
    move |text| typed::number(text, &allowed)
}

/// Checks a flag's number. Unlike clap's own check, a failure is bad input and not wrong usage.
pub fn within<T: PartialOrd + Display>(
    flag: &str,
    given: T,
    allowed: RangeInclusive<T>,
) -> Result<T> {
    if !allowed.contains(&given) {
        bail!("{flag} cannot be {given}. Allowed: {} to {}", allowed.start(), allowed.end());
    }
    Ok(given)
}

pub fn head_count(players: usize) -> Result<usize> {
    within("--players", players, PLAYERS)
}

/// The `--seed` given, or a fresh one short enough to retype.
pub fn seed(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| rand::random::<u32>().into())
}
