//! Serving the page.

use std::io::{self, Write};

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::guard::{Caller, text};
use super::{App, preview};
use crate::page::find;

pub async fn serve(
    State(server): App,
    Extension(caller): Extension<Caller>,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    // The page routes itself, so any path that does not name a file gets it.
    let is_page = !uri.path().contains('.') && !uri.path().starts_with("/api/");
    let Some(asset) = find(if is_page { "/index.html" } else { uri.path() }) else {
        return (StatusCode::NOT_FOUND, "Not found\n").into_response();
    };
    let accepted = text(&request, &header::ACCEPT_ENCODING).unwrap_or_default();
    let accepts = |name: &str| accepted.split(',').any(|offer| offer.trim() == name);
    let (encoding, body) = if is_page {
        // These two kilobytes depend on the address, so they alone are compressed as they are sent.
        let origin = server.network.origin_for(&caller.host);
        let page = preview::add_to(&String::from_utf8_lossy(asset.plain), &origin, uri.path());
        match accepts("gzip").then(|| gzip(&page)) {
            Some(Ok(packed)) => (Some("gzip"), Body::from(packed)),
            _ => (None, Body::from(page)),
        }
    } else {
        [("br", asset.brotli), ("gzip", asset.gzip)]
            .into_iter()
            .find_map(|(name, body)| Some((Some(name), body.filter(|_| accepts(name))?.into())))
            .unwrap_or((None, asset.plain.into()))
    };
    // Names under /assets/ hold a hash of the content.
    let cache = match uri.path() {
        path if path.starts_with("/assets/") => "public, max-age=31536000, immutable",
        // A scorekeeper's page must open without the network, and plain HTTP has no service worker.
        path if path.starts_with("/table/") => "private, max-age=43200",
        _ => "no-cache",
    };

    let headers = [
        (header::CONTENT_TYPE, content_type(asset.path)),
        (header::CACHE_CONTROL, cache),
        (header::VARY, "accept-encoding"),
    ];
    let mut response = (headers, body).into_response();
    let encoding = encoding.map(|name| (header::CONTENT_ENCODING, HeaderValue::from_static(name)));
    response.headers_mut().extend(encoding);
    response
}

fn gzip(text: &str) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(text.as_bytes())?;
    encoder.finish()
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
