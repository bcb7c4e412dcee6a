//! A finished night, for anyone with its results link.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use serde::Deserialize;

use super::error::{ApiError, ApiResult};
use super::extract::{Path, Query};
use super::guard::Caller;
use super::{App, Server};
use crate::keys::PartyId;
use crate::party::{self, Party};
use crate::protocol::{Problem, ResultsPage};

pub async fn page(State(server): App, Path(key): Path<String>) -> ApiResult<Json<ResultsPage>> {
    Ok(Json(finished(&server, key).await?.1))
}

#[derive(Deserialize)]
pub struct Extras {
    #[serde(default)]
    mark_computers: bool,
}

pub async fn csv(
    State(server): App,
    Path(key): Path<String>,
    Query(extras): Query<Extras>,
) -> ApiResult<impl IntoResponse> {
    let (_, page) = finished(&server, key).await?;
    let sheet = party::spreadsheet(&page, extras.mark_computers);
    Ok(download("text/csv; charset=utf-8", "bunco-results.csv", sheet.into()))
}

pub async fn record(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Path(key): Path<String>,
) -> ApiResult<impl IntoResponse> {
    let (id, _) = finished(&server, key).await?;
    let record = super::parties::replay(&server, &caller, id, party::record).await?;
    Ok(download("application/json", "bunco-night.json", server.downloads.count(record)?))
}

async fn finished(server: &Arc<Server>, key: String) -> ApiResult<(PartyId, ResultsPage)> {
    let missing = || ApiError::not_found(&Problem::no_results().message);
    let id = server.store.find_results(key).await?.ok_or_else(missing)?;
    Ok((id, server.parties.ask(id, Party::results_page).await?.ok_or_else(missing)?))
}

fn download(kind: &'static str, name: &str, body: Bytes) -> impl IntoResponse + use<> {
    let save_as = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_TYPE, kind.into()), (header::CONTENT_DISPOSITION, save_as)], body)
}
