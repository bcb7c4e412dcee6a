//! Guest lists, read for a preview. Nothing of them is kept.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::{Extension, Json};
use futures_util::StreamExt;
use tokio::sync::OwnedSemaphorePermit;

use super::App;
use super::error::{ApiError, ApiResult};
use super::guard::Caller;
use super::memory_budget::MemoryBudget;
use crate::protocol::{Problem, Roster};
use crate::{limits, roster};

pub async fn read(
    State(server): App,
    Extension(caller): Extension<Caller>,
    request: Request,
) -> ApiResult<Json<Roster>> {
    server.rates.rosters.spend(caller.address)?;
    let (file, room) = receive(&server.uploads, request.into_body()).await?;
    // The work holds the permit, since it carries on even if the caller hangs up.
    let turn = Arc::clone(&server.rosters).acquire_owned().await;
    let reading = tokio::task::spawn_blocking(move || {
        let _held = (turn, room);
        roster::read(&file).map_err(|error| error.to_string())
    });
    let outcome = reading.await.unwrap_or_else(|_| Err("This file cannot be read.".into()));
    Ok(Json(outcome.map_err(|message| Problem::caused_by("bad_roster", message))?))
}

/// Reserves memory only as the bytes come, so that a stalled upload blocks no other.
async fn receive(budget: &MemoryBudget, body: Body) -> ApiResult<(Vec<u8>, OwnedSemaphorePermit)> {
    let (mut file, mut room) = (Vec::new(), budget.reserve(0)?);
    let mut pieces = body.into_data_stream();
    while let Some(piece) = pieces.next().await {
        let piece = piece.map_err(|_| ApiError::cut_short())?;
        if file.len() + piece.len() > limits::ROSTER_BYTES {
            let message = format!("A guest list can be up to {} MB.", limits::ROSTER_BYTES >> 20);
            return Err(ApiError::too_large(message));
        }
        room.merge(budget.reserve(piece.len())?);
        file.extend_from_slice(&piece);
    }
    Ok((file, room))
}
