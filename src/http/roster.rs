//! Guest lists, read for a preview. Nothing of them is kept.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use super::App;
use super::error::ApiResult;
use super::extract::Query;
use super::guard::Caller;
use crate::guest_list::{self, RosterError, limits};
use crate::protocol::{ColumnKind, CommaMeaning, ListOptions, Problem};

#[derive(Deserialize)]
pub struct Asked {
    #[serde(default)]
    details: bool,
    #[serde(default, deserialize_with = "between_commas")]
    columns: Option<Vec<ColumnKind>>,
    has_headings: Option<bool>,
    comma: Option<CommaMeaning>,
}

fn between_commas<'de, D: Deserializer<'de>>(text: D) -> Result<Option<Vec<ColumnKind>>, D::Error> {
    let text = String::deserialize(text)?;
    let kinds =
        text.split_terminator(',').map(|it| ColumnKind::deserialize(it.into_deserializer()));
    kinds.collect::<Result<_, _>>().map(Some)
}

pub async fn read(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Query(Asked { details, columns, has_headings, comma }): Query<Asked>,
    request: Request,
) -> ApiResult<Response> {
    server.rates.rosters.spend(caller.address)?;
    let too_large = || RosterError::TooLarge.into();
    let (file, room) =
        server.uploads.receive(request.into_body(), limits::FILE_BYTES, too_large).await?;
    // The work holds the permit, since it carries on even if the caller hangs up.
    let turn = Arc::clone(&server.rosters).acquire_owned().await;
    let reading = tokio::task::spawn_blocking(move || {
        let _held = (turn, room);
        let answer = if details {
            let options = ListOptions { columns, has_headings, comma };
            guest_list::read_in_full(&file, &options).map(|list| Json(list).into_response())
        } else {
            guest_list::read(&file).map(|roster| Json(roster).into_response())
        };
        answer.map_err(Problem::from)
    });
    let unreadable = |_| Problem::new("bad_roster", "This file cannot be read.");
    Ok(reading.await.map_err(unreadable)??)
}
