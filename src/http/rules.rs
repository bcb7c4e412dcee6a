//! House rules, checked and explained for the editor.

use axum::Json;
use bunco_engine::limits::{MAX_PLAYERS, MIN_PLAYERS};

use super::error::ApiResult;
use super::extract::{Body, Numbers};
use crate::party::house_rules;
use crate::protocol::{CheckedRules, PresetView, RulesChoices};

pub async fn presets() -> Json<Vec<PresetView>> {
    Json(house_rules::presets())
}

pub async fn choices() -> Json<RulesChoices> {
    Json(house_rules::choices())
}

pub async fn check(query: Numbers, body: Body) -> ApiResult<Json<CheckedRules>> {
    let players = query.get("players", MIN_PLAYERS as u16..=MAX_PLAYERS as u16)?;
    Ok(Json(house_rules::check(&body.rules()?, players.map(usize::from))))
}
