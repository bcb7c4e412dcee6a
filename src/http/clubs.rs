//! A club's routes. What each link may do is decided in `bunco-club`.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse};
use axum::{Extension, Json};
use serde_json::{Value, json};

use super::error::{ApiError, ApiResult};
use super::extract::{Body, Path};
use super::guard::{Caller, text};
use super::parties::{ask, bearer};
use super::{App, Server};
use crate::club::protocol::{Action, ClubView, Command, NewClub};
use crate::club::{self, no_club};
use crate::clubs::ClubError;
use crate::party::{Party, key_of};
use crate::store::ClubId;

/// The longest that browsers keep a cookie.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

impl From<ClubError> for ApiError {
    fn from(error: ClubError) -> Self {
        let problem = match error {
            ClubError::Refused(problem) => problem,
            ClubError::Store(failure) => return failure.into(),
        };
        let status = match problem.code {
            "not_found" => StatusCode::NOT_FOUND,
            "not_allowed" => StatusCode::FORBIDDEN,
            "too_large" => StatusCode::PAYLOAD_TOO_LARGE,
            "damaged" | "newer" => {
                tracing::error!(code = problem.code, "a club cannot be read");
                StatusCode::SERVICE_UNAVAILABLE
            }
            _ => StatusCode::BAD_REQUEST,
        };
        Self::new(status, problem.code, problem.message)
    }
}

fn admit(server: &Server, caller: &Caller, id: &str) -> ApiResult<ClubId> {
    server.rates.clubs.spend(caller.address)?;
    Ok(ClubId::parse(id).ok_or_else(|| ClubError::from(no_club()))?)
}

/// The token that was sent, or else the member's that this browser was last given.
fn token(headers: &HeaderMap) -> String {
    let mut cookies = text(headers, &header::COOKIE).unwrap_or_default().split("; ");
    let sent = Some(bearer(headers)).filter(|token| !token.is_empty());
    sent.or_else(|| cookies.find_map(|it| it.strip_prefix("bunco-member=")))
        .unwrap_or_default()
        .into()
}

/// A full disk must not stop anyone from seeing the next date.
async fn catch_up(server: &Server, id: ClubId) {
    if let Err(error) = server.clubs.catch_up(id).await {
        tracing::warn!(club = %id, %error, "a club cannot take in its results just now");
    }
}

fn created(id: ClubId) -> (StatusCode, Json<Value>) {
    (StatusCode::CREATED, Json(json!({"club": id.to_string()})))
}

pub async fn create(
    State(server): App,
    Extension(caller): Extension<Caller>,
    body: Body,
) -> ApiResult<impl IntoResponse> {
    server.rates.new_clubs.spend(caller.address)?;
    let new: NewClub = body.json()?;
    Ok(created(
        server.clubs.create(key_of(&new.token)?, |context| club::found(new, context)).await?,
    ))
}

pub async fn open_file(
    State(server): App,
    Extension(caller): Extension<Caller>,
    request: Request,
) -> ApiResult<impl IntoResponse> {
    server.rates.new_clubs.spend(caller.address)?;
    let token = bearer(request.headers()).to_owned();
    let key = key_of(&token)?;
    let upload =
        server.uploads.receive(request.into_body(), club::limits::FILE_BYTES, club::too_large);
    let (file, room) = upload.await?;
    let open = move |context| (club::open_file(&file, &token, context), room).0;
    Ok(created(server.clubs.create(key, open).await?))
}

pub async fn view(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> ApiResult<impl IntoResponse> {
    let (id, token) = (admit(&server, &caller, &id)?, token(&headers));
    catch_up(&server, id).await;
    let is_https = server.network.origin_for(&caller.host).starts_with("https:");
    // Safari erases a page's storage after a week or so, and a member comes back once a month.
    let cookie = format!(
        "bunco-member={token}; Path=/api/v1/clubs/{id}; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Strict{}",
        if is_https { "; Secure" } else { "" }
    );
    let view = server.clubs.read(id, move |club| club.view(&token)).await?;
    Ok((AppendHeaders(view.me.map(|_| (header::SET_COOKIE, cookie))), Json(view)))
}

pub async fn command(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> ApiResult<Json<Option<ClubView>>> {
    let (id, token) = (admit(&server, &caller, &id)?, token(&headers));
    let command: Command = body.json()?;
    if let Action::LinkParty { party, token: host, .. } = &command.action {
        let (own, trial) = (token.clone(), command.clone());
        let (change, _) = server.clubs.read(id, move |club| club.command(&own, trial)).await?;
        if change.is_some() {
            let party = ask(&server, party, host, Party::is_owned_by, Party::id).await?;
            // First, so that the log never names a party that is not followed.
            server.store.follow(id, party, Some(0)).await?;
        }
    }
    Ok(Json(server.clubs.command(id, &token, command).await?))
}

pub async fn question(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> ApiResult<impl IntoResponse> {
    let (id, token, question) = (admit(&server, &caller, &id)?, token(&headers), body.json()?);
    catch_up(&server, id).await;
    let answer = server.clubs.read(id, move |club| club.ask(&token, question)).await?;
    let answer = server.downloads.count(Box::<str>::from(answer).into_string().into_bytes())?;
    Ok(([(header::CONTENT_TYPE, "application/json")], answer))
}

pub async fn feed(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Path((id, token)): Path<(String, String)>,
) -> ApiResult<impl IntoResponse> {
    let feed =
        server.clubs.read(admit(&server, &caller, &id)?, move |club| club.feed(&token)).await?;
    Ok((
        [(header::CONTENT_TYPE, "text/calendar; charset=utf-8")],
        server.downloads.count(feed.into_bytes())?,
    ))
}

pub async fn delete(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> ApiResult<StatusCode> {
    let (id, token) = (admit(&server, &caller, &id)?, token(&headers));
    server.clubs.read(id, move |club| club.check_organizer(&token)).await?;
    server.store.delete_club(id).await?;
    tracing::info!(club = %id, "an organizer erased her club");
    Ok(StatusCode::NO_CONTENT)
}
