//! `bunco rules`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use bunco_engine::{Preset, Rules};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::input;
use super::style::{self, BOLD, paint};
use crate::party::house_rules;
use crate::typed::PLAYERS;

#[derive(clap::Args)]
pub struct Args {
    /// A preset's name or a house-rules file. Leave it out to list the presets
    rules: Option<PathBuf>,
    /// Print JSON, with every key filled in
    #[arg(long)]
    json: bool,
    /// Print a house-rules file, ready to edit
    #[arg(long, requires = "rules", conflicts_with = "json")]
    toml: bool,
    /// Leave out what does not apply to this many players
    #[arg(long, value_name = "N", requires = "rules", conflicts_with_all = ["json", "toml"])]
    #[arg(value_parser = input::number(PLAYERS))]
    players: Option<usize>,
}

pub fn run(args: Args) -> Result<()> {
    let out = &mut anstream::stdout().lock();
    let Some(source) = &args.rules else {
        return Ok(list_presets(out, args.json)?);
    };
    let rules = input::rules(source)?;
    if args.json {
        style::json(out, &EveryKey::of(&rules))?;
    } else if args.toml {
        write!(out, "{}", rules.to_toml())?;
    } else {
        let players = args.players.map(input::head_count).transpose()?;
        style::rules(out, &rules, &house_rules::summary_in_money(&rules, players))?;
    }
    Ok(())
}

#[derive(Serialize)]
struct EveryKey<'a> {
    #[serde(flatten)]
    rules: &'a Rules,
    /// The keys that rules leave out while they have their default.
    #[serde(flatten)]
    defaults: Map<String, Value>,
}

impl<'a> EveryKey<'a> {
    fn of(rules: &'a Rules) -> Self {
        let written = json!(rules);
        let later = [
            ("snatch", json!(rules.snatch)),
            ("words", json!(rules.words)),
            ("keep_each", json!(0)),
            ("kept_for", json!("")),
            ("round_to", json!(0)),
            ("tied_places", json!(rules.tied_places)),
        ];
        let left_out = later.into_iter().filter(|(key, _)| written.get(key).is_none());
        Self { rules, defaults: left_out.map(|(key, value)| (key.into(), value)).collect() }
    }
}

fn list_presets(out: &mut impl Write, as_json: bool) -> io::Result<()> {
    if as_json {
        return style::json(out, &house_rules::presets());
    }
    for preset in Preset::ALL {
        let name = paint(BOLD, format_args!("{:<14}", preset.word()));
        writeln!(out, "{name} {}", preset.blurb())?;
    }
    writeln!(out, "\nRead one with `bunco rules classic`.")?;
    writeln!(out, "Start your own with `bunco rules classic --toml > our-rules.toml`.")
}
