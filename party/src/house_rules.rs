//! House rules on their way to and from the page.

use bunco_engine::rules::{Count, Draft, Explanation, Prize, PrizeFor, Ranking, Reward, Section};
use bunco_engine::{Cents, Preset, Rules, Table, layout};
use serde_json::Value;

use crate::paper::{card_counts, card_label, paper};
use crate::protocol::{
    CheckedRules, Column, Columns, FullTable, PlannedPrize, PresetView, PrizeChoice, Problem,
    PurseView, RankingChoice, RulesChoices, RulesDraft, RulesSection, TableSign,
};

pub fn from_draft(draft: RulesDraft) -> Result<Rules, Problem> {
    from_json(Value::Object(draft.0))
}

fn from_json(json: Value) -> Result<Rules, Problem> {
    let draft: Draft =
        serde_json::from_value(json).map_err(|error| Problem::caused_by("bad_rules", error))?;
    Ok(Rules::try_from(draft)?)
}

fn prize_choices(rules: &Rules) -> Vec<PrizeChoice> {
    // The usual prizes come first.
    let usual: Vec<_> = Rules::default().prizes.iter().map(|prize| prize.won_for).collect();
    let others = PrizeFor::ALL.iter().filter(|kind| !usual.contains(kind));
    let prize = |&value: &PrizeFor| PrizeChoice { value, label: rules.feat(value) };
    usual.iter().chain(others).map(prize).collect()
}

pub fn choices() -> RulesChoices {
    let step = |&value: &Ranking| RankingChoice {
        value,
        label: value.title(),
        last: value.count().is_none(),
    };
    RulesChoices {
        prizes: prize_choices(&Rules::default()),
        ranking: Ranking::ALL.iter().map(step).collect(),
    }
}

pub fn presets() -> Vec<PresetView> {
    let view = |preset: &Preset| PresetView {
        name: preset.word().into(),
        title: preset.title().into(),
        blurb: preset.blurb().into(),
        rules: preset.rules(),
    };
    Preset::ALL.iter().map(view).collect()
}

/// The rules filled in and explained for the editor.
pub fn check(rules: &Rules, players: Option<usize>) -> CheckedRules {
    CheckedRules {
        rules: rules.clone(),
        summary: summary_in_money(rules, players),
        toml: rules.to_toml(),
        purse: players.map(|players| purse(rules, players)),
        signs: signs(rules, layout(rules, players.unwrap_or(0)).len()),
        columns: columns(rules),
        full_table: full_table(rules),
        paper: paper(rules, players),
        words: rules.words.clone(),
        prize_choices: prize_choices(rules),
    }
}

pub(crate) fn columns(rules: &Rules) -> Columns {
    let mut ranking: Vec<_> = rules.ranking_counts().collect();
    if ranking.is_empty() {
        ranking.push(Count::Wins);
    }
    let column = |&count: &Count| Column { count, label: rules.count_label(count) };
    let on_card = |count: Count| Column { count, label: card_label(rules, count) };
    let used = rules.counts();
    let starting_with = |first: &[Count]| {
        first
            .iter()
            .chain(used.iter().filter(|it| !first.contains(it)))
            .copied()
            .collect::<Vec<_>>()
    };
    Columns {
        ranking: ranking.iter().map(column).collect(),
        standings: starting_with(&ranking).iter().map(column).collect(),
        printed: card_counts(rules).into_iter().map(on_card).collect(),
        typed: starting_with(&[Count::Wins]).into_iter().map(on_card).collect(),
        all: rules.kept_counts().map(|count| column(&count)).collect(),
    }
}

pub(crate) fn full_table(rules: &Rules) -> FullTable {
    let seats = rules.table_size;
    let partners = |tables| layout(rules, tables * seats).iter().any(|table| table.partners);
    FullTable { seats, partners_alone: partners(1), partners_in_room: partners(2) }
}

/// The same rules with one key changed.
pub(crate) fn with(rules: &Rules, key: &str, word: &str) -> Result<Rules, Problem> {
    let mut json = serde_json::json!(rules);
    json[key] = word.into();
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
        title: rules.prize_title_among(index, people),
        cents: worth.0,
        thing: thing(prize).map(Into::into),
        not_offered: !prize.is_offered(people),
        unwinnable: !rules.can_be_won(prize.won_for),
    };
    PurseView {
        total: purse.total.0,
        kept: purse.kept.0,
        prizes: rules.prizes.iter().zip(&purse.prizes).enumerate().map(planned).collect(),
    }
}

pub fn summary(rules: &Rules, players: Option<usize>) -> Vec<RulesSection> {
    sections(rules.explain(players))
}

/// For when all who play pay in. Rules that say nothing of rounding are told as the first release
/// told them.
pub fn summary_in_money(rules: &Rules, players: Option<usize>) -> Vec<RulesSection> {
    match players.filter(|_| rules.round_to.is_some()) {
        Some(people) => sections(rules.explain_in_money(people)),
        None => summary(rules, players),
    }
}

fn sections(explanation: Explanation) -> Vec<RulesSection> {
    let section = |Section { topic, heading, lines, .. }| RulesSection {
        topic,
        heading: heading.into(),
        lines,
    };
    explanation.sections.into_iter().map(section).collect()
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_refusal_says_what_its_key_allows_without_a_files_spelling() {
        for goal in [json!(500), json!("lots")] {
            let problem = from_json(json!({"goal": goal})).unwrap_err();
            assert_eq!(problem.key.as_deref(), Some("goal"));
            assert_eq!(problem.allowed.as_deref(), Some("a whole number from 1 to 100"));
            assert_eq!(problem.message.ends_with(", without quotes."), goal.is_string());
        }
    }

    #[test]
    fn the_editor_is_told_shares_in_money() {
        let mut rules = json!({"stake": 8, "round_to": 1});
        let told = |rules: &Value| {
            let mut summary = check(&from_json(rules.clone()).unwrap(), Some(12)).summary;
            summary.pop().unwrap().lines[1..3].to_vec()
        };
        assert_eq!(told(&rules), ["With 12 playing, the pot is $96.", "Most wins: $34."]);
        rules["prizes"] = json!([{"for": "draw", "share": 1, "min_players": 13}]);
        assert_eq!(told(&rules)[1], "Lucky draw: part of the pot. Only with 13 or more playing.");
    }

    #[test]
    fn every_prize_and_step_is_offered_once_and_accepted() {
        let RulesChoices { prizes, ranking } = choices();
        assert_eq!((prizes.len(), ranking.len()), (PrizeFor::ALL.len(), Ranking::ALL.len()));
        for &kind in PrizeFor::ALL {
            assert!(prizes.iter().any(|prize| prize.value == kind));
        }
        for RankingChoice { value, last, .. } in ranking {
            let next = if value == Ranking::Wins { Ranking::Buncos } else { Ranking::Wins };
            assert_eq!(from_json(json!({"ranking": [value, next]})).is_err(), last);
        }
    }
}
