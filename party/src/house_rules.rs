//! House rules on their way to and from the page.

use bunco_engine::rules::{Draft, Prize, Reward};
use bunco_engine::{Cents, Preset, Rules, Table, layout};
use serde_json::Value;

use crate::protocol::{
    CheckedRules, PlannedPrize, PresetView, Problem, PurseView, RulesJson, RulesSection, TableSign,
};

pub fn to_json(rules: &Rules) -> RulesJson {
    match serde_json::to_value(rules) {
        Ok(Value::Object(keys)) => RulesJson(keys),
        _ => RulesJson::default(),
    }
}

pub fn from_json(json: RulesJson) -> Result<Rules, Problem> {
    let draft: Draft = serde_json::from_value(Value::Object(json.0))
        .map_err(|error| Problem::caused_by("bad_rules", error))?;
    Ok(Rules::try_from(draft)?)
}

pub fn presets() -> Vec<PresetView> {
    let view = |preset: &Preset| PresetView {
        name: preset.word().into(),
        title: preset.title().into(),
        blurb: preset.blurb().into(),
        rules: to_json(&preset.rules()),
    };
    Preset::ALL.iter().map(view).collect()
}

/// The rules filled in and explained for the editor.
pub fn check(rules: &Rules, players: Option<usize>) -> CheckedRules {
    CheckedRules {
        rules: to_json(rules),
        summary: summary(rules, players),
        toml: rules.to_toml(),
        purse: players.map(|players| purse(rules, players)),
        signs: signs(rules, layout(rules, players.unwrap_or(0)).len()),
    }
}

/// The same rules with one key changed.
pub(crate) fn with(rules: &Rules, key: &str, word: &str) -> Result<Rules, Problem> {
    let mut json = to_json(rules);
    json.0.insert(key.into(), word.into());
    from_json(json)
}

/// A prize's gift or forfeit.
pub(crate) fn thing(prize: &Prize) -> Option<&str> {
    match &prize.reward {
        Some(Reward::Gift(thing) | Reward::Forfeit(thing)) => Some(thing),
        _ => None,
    }
}

pub fn purse(rules: &Rules, people: usize) -> PurseView {
    let purse = rules.purse(people);
    let planned = |(index, (prize, worth)): (usize, (&Prize, &Cents))| PlannedPrize {
        title: rules.prize_title(index),
        cents: worth.0,
        thing: thing(prize).map(Into::into),
    };
    PurseView {
        total: purse.total.0,
        kept: purse.kept.0,
        prizes: rules.prizes.iter().zip(&purse.prizes).enumerate().map(planned).collect(),
    }
}

pub fn summary(rules: &Rules, players: Option<usize>) -> Vec<RulesSection> {
    let sections = rules.explain(players).sections.into_iter();
    sections
        .map(|section| RulesSection { heading: section.heading.into(), lines: section.lines })
        .collect()
}

/// The signs for a room of `count` tables, without codes.
pub fn signs(rules: &Rules, count: usize) -> Vec<TableSign> {
    (0..count).map(|table| sign(rules, table, count)).collect()
}

pub(crate) fn sign(rules: &Rules, index: usize, count: usize) -> TableSign {
    let table = Table::new(index);
    let (pod, to) = (rules.pod(table, count), rules.destinations(table, count));
    let has_pods = rules.pod(Table::HEAD, count).end().index() + 1 < count;
    TableSign {
        table: index,
        pod: has_pods.then(|| pod.start().index() / rules.pod_tables),
        winners_to: to.map(|to| to.winners.index()),
        losers_to: to.map(|to| to.losers.index()),
        key: None,
    }
}
