//! Guest lists, read for a preview. Nothing of them is kept.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::{Extension, Json, body};

use super::App;
use super::error::{ApiError, ApiResult};
use super::guard::Caller;
use crate::party::names::sentence;
use crate::protocol::{Problem, Roster};
use crate::{limits, roster};

pub async fn read(
    State(server): App,
    Extension(caller): Extension<Caller>,
    request: Request,
) -> ApiResult<Json<Roster>> {
    server.rates.rosters.spend(caller.address)?;
    let file = body::to_bytes(request.into_body(), limits::ROSTER_BYTES).await.map_err(|_| {
        let message = format!("A guest list can be up to {} MB.", limits::ROSTER_BYTES >> 20);
        ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message)
    })?;
    // The turn goes with the work, which carries on even if the caller hangs up.
    let turn = Arc::clone(&server.rosters).acquire_owned().await;
    let reading = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        roster::read(&file).map_err(|error| sentence(&error.to_string()))
    });
    let outcome = reading.await.unwrap_or_else(|_| Err("This file cannot be read.".into()));
    Ok(Json(outcome.map_err(|message| Problem::new("bad_roster", message))?))
}
