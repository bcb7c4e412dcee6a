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
use crate::guest_list::{self, RosterError, limits};
use crate::protocol::{Problem, Roster};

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
        guest_list::read(&file).map_err(Problem::from)
    });
    let unreadable = |_| Problem::new("bad_roster", "This file cannot be read.");
    Ok(Json(reading.await.map_err(unreadable)??))
}

/// Reserves memory only as the bytes come, so that a stalled upload blocks no other.
async fn receive(budget: &MemoryBudget, body: Body) -> ApiResult<(Vec<u8>, OwnedSemaphorePermit)> {
    let (mut file, mut room) = (Vec::new(), budget.reserve(0)?);
    let mut pieces = body.into_data_stream();
    while let Some(piece) = pieces.next().await {
        let piece = piece.map_err(|_| ApiError::cut_short())?;
        if file.len() + piece.len() > limits::FILE_BYTES {
            return Err(ApiError::too_large(Problem::from(RosterError::TooLarge).message));
        }
        room.merge(budget.reserve(piece.len())?);
        file.extend_from_slice(&piece);
    }
    Ok((file, room))
}
