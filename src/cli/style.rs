//! How the commands look in a terminal. `anstream` drops the colors for pipes and `NO_COLOR`.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use bunco_engine::{Preset, Rules};
use serde::Serialize;

use crate::party::protocol::RulesSection;

pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOLD: Style = AnsiColor::Yellow.on_default().bold();

/// Fits a terminal of the traditional size.
const WIDTH: usize = 79;

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Writes a heading for these rules: the preset's name, if they are one.
pub fn title(out: &mut impl Write, rules: &Rules) -> io::Result<()> {
    let preset = Preset::ALL.iter().find(|preset| preset.rules() == *rules);
    let name = preset.map_or("House rules", |preset| preset.title());
    writeln!(out, "{}", paint(BOLD, format_args!("Bunco: {name}")))
}

pub fn json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string_pretty(value)?)
}

/// Writes one point of a list, wrapped between words.
pub fn bullet(out: &mut impl Write, text: &str) -> io::Result<()> {
    let mut line = String::from("  -");
    for word in text.split(' ') {
        if line.chars().count() + 1 + word.chars().count() > WIDTH {
            writeln!(out, "{line}")?;
            line = "   ".into();
        }
        line = line + " " + word;
    }
    writeln!(out, "{line}")
}

/// Writes the rules in plain English, under their title.
pub fn rules(out: &mut impl Write, rules: &Rules, summary: &[RulesSection]) -> io::Result<()> {
    title(out, rules)?;
    for section in summary {
        writeln!(out, "\n{}", paint(BOLD, &section.heading))?;
        for line in &section.lines {
            bullet(out, line)?;
        }
    }
    Ok(())
}

/// Writes a heading, and under it a column of names and one of values.
pub fn figures<Name: Display>(
    out: &mut impl Write,
    heading: &str,
    rows: impl IntoIterator<Item = (Name, String)>,
) -> io::Result<()> {
    writeln!(out, "\n{}", paint(BOLD, heading))?;
    rows.into_iter().try_for_each(|(name, value)| writeln!(out, "  {name:<36} {value}"))
}

/// A chance, with a second decimal place when it is under 1%.
pub fn percent(chance: f64) -> String {
    let places = if chance > 0.0 && chance < 0.01 { 2 } else { 1 };
    format!("{:.places$}%", 100.0 * chance)
}
