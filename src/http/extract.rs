//! The parts of a request. axum's own extractors refuse in plain text, and these with a `Problem`.

use std::error::Error;
use std::ops::RangeInclusive;

use axum::body::Bytes;
use axum::extract::{self, FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use bunco_engine::Rules;
use serde::de::DeserializeOwned;

use super::error::{ApiError, ApiResult};
use crate::limits;
use crate::protocol::Problem;
use crate::typed::{self, Number};

pub struct Path<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        let path = extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|rejection| unreadable(&rejection))
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        let query = extract::Query::try_from_uri(&parts.uri);
        query
            .map(|query| Self(query.0))
            .map_err(|rejection| unreadable(rejection.source().unwrap_or(&rejection)))
    }
}

/// A query whose values are numbers.
pub struct Numbers(Vec<(String, String)>);

impl Numbers {
    /// As with [`typed::number`], the caller checks the range.
    pub fn get<T: Number>(&self, name: &str, allowed: RangeInclusive<T>) -> ApiResult<Option<T>> {
        let mut given = self.0.iter().filter(|(key, _)| key == name);
        match (given.next(), given.next()) {
            (None, _) => Ok(None),
            (Some((_, text)), None) => number(name, text, allowed).map(Some),
            _ => Err(ApiError::bad_request(format!("Give `{name}` only once."))),
        }
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Numbers {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        Query::from_request_parts(parts, state).await.map(|Query(pairs)| Self(pairs))
    }
}

pub fn number<T: Number>(name: &str, text: &str, allowed: RangeInclusive<T>) -> ApiResult<T> {
    typed::number(text, &allowed).map_err(|_| wants(name, allowed))
}

pub fn wants<T: Number>(name: &str, allowed: RangeInclusive<T>) -> ApiError {
    ApiError::bad_request(format!("For `{name}`, {}.", typed::wanted(&allowed)))
}

pub struct Body(pub Bytes);

impl Body {
    pub fn json<T: DeserializeOwned>(&self) -> ApiResult<T> {
        serde_json::from_slice(&self.0).map_err(|error| unreadable(&error))
    }

    /// As a house-rules file.
    pub fn rules(&self) -> ApiResult<Rules> {
        Ok(Rules::read(&self.0).map_err(Problem::from)?)
    }
}

impl<S: Send + Sync> FromRequest<S> for Body {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> ApiResult<Self> {
        Bytes::from_request(request, state).await.map(Self).map_err(|rejection| {
            if rejection.status() != StatusCode::PAYLOAD_TOO_LARGE {
                return ApiError::cut_short();
            }
            let limit = limits::BODY_BYTES >> 10;
            ApiError::too_large(format!("That is over the limit of {limit} KB."))
        })
    }
}

fn unreadable(cause: &dyn Error) -> ApiError {
    ApiError::bad_request(format!("The request cannot be read: {cause}."))
}
