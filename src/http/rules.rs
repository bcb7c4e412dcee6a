//! House rules, checked and explained for the editor.

use axum::Json;
use serde::Deserialize;

use super::error::ApiResult;
use super::extract::{Body, Query};
use crate::party::house_rules;
use crate::protocol::{CheckedRules, PresetView, RulesChoices};

pub async fn presets() -> Json<Vec<PresetView>> {
    Json(house_rules::presets())
}

pub async fn choices() -> Json<RulesChoices> {
    Json(house_rules::choices())
}

#[derive(Deserialize)]
pub struct HeadCount {
    players: Option<u16>,
}

pub async fn check(Query(count): Query<HeadCount>, body: Body) -> ApiResult<Json<CheckedRules>> {
    Ok(Json(house_rules::check(&body.rules()?, count.players.map(usize::from))))
}
