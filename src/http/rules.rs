//! House rules, checked and explained for the editor.

use axum::Json;
use axum::extract::Query;
use bunco_engine::{Preset, Rules, layout};
use serde::Deserialize;

use super::error::{ApiResult, Body};
use crate::party::{house_rules, signs};
use crate::protocol::{CheckedRules, PresetView};

pub async fn presets() -> Json<Vec<PresetView>> {
    let view = |preset: &Preset| PresetView {
        name: preset.word().into(),
        title: preset.title().into(),
        blurb: preset.blurb().into(),
        rules: house_rules::to_json(&preset.rules()),
    };
    Json(Preset::ALL.iter().map(view).collect())
}

#[derive(Deserialize)]
pub struct HeadCount {
    players: Option<u16>,
}

pub async fn check(
    Query(count): Query<HeadCount>,
    Body(file): Body,
) -> ApiResult<Json<CheckedRules>> {
    let rules = Rules::read(&file).map_err(house_rules::problem)?;
    let players = count.players.map(usize::from);
    Ok(Json(CheckedRules {
        rules: house_rules::to_json(&rules),
        summary: house_rules::summary(&rules, players),
        toml: rules.to_toml(),
        purse: players.map(|players| house_rules::purse(&rules, players)),
        signs: signs(&rules, layout(&rules, players.unwrap_or(0)).len()),
    }))
}
