//! Checks on every request, and headers on every answer.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Extension;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::connection_limit::ConnectionPermit;
use super::error::{ApiError, ApiResult};
use super::{App, Server};

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

/// Who is asking, and by what name they know us.
#[derive(Clone)]
pub struct Caller {
    pub address: IpAddr,
    pub host: Authority,
    /// A browser on the server's own computer, with no proxy or tunnel between.
    pub is_local: bool,
}

/// Whose word to take for a guest's address.
pub struct Proxies {
    /// Their `X-Forwarded-For` is believed.
    pub trusted: Vec<IpAddr>,
    /// This is believed from anyone.
    pub header: Option<HeaderName>,
}

impl Server {
    pub(super) fn is_proxy(&self, peer: IpAddr) -> bool {
        self.proxies.trusted.contains(&peer) || self.network.is_own_tunnel(peer)
    }
}

/// Refuses names that are not ours, which stops another site from pointing its own name at us.
pub async fn site(
    State(server): App,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    let host = text(headers, &header::HOST).and_then(|host| host.parse::<Authority>().ok());
    let Some(host) = host.filter(|host| server.network.answers_to(host)) else {
        let advice = "This Bunco server does not go by that name. Start it with --public-url and \
                      the address you typed.\n";
        return (StatusCode::MISDIRECTED_REQUEST, advice).into_response();
    };
    let policy = content_policy(&host);
    let peer = peer.ip().to_canonical();
    let forwarded = headers.contains_key(FORWARDED_FOR) || headers.contains_key(header::FORWARDED);
    let named = server.proxies.header.as_ref().and_then(|name| text(headers, name)?.parse().ok());
    server.network.note_request(peer, &host);
    let caller = Caller {
        address: named.unwrap_or_else(|| client_address(peer, headers, |hop| server.is_proxy(hop))),
        is_local: peer.is_loopback() && !forwarded && super::network::is_loopback(&host),
        host,
    };
    request.extensions_mut().insert(caller);

    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    // Only documents obey it, so other files are spared its bytes.
    let kind = text(headers, &header::CONTENT_TYPE).unwrap_or_default();
    if kind.contains("html") || kind.contains("svg") {
        headers.extend(policy.map(|policy| (header::CONTENT_SECURITY_POLICY, policy)));
    }
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// Refuses other sites' pages, and addresses that ask too often or hold too many sockets.
pub async fn api(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Extension(permit): Extension<Arc<ConnectionPermit>>,
    request: Request,
    next: Next,
) -> ApiResult<Response> {
    if let Some(origin) = request.headers().get(header::ORIGIN)
        && !origin.to_str().is_ok_and(|origin| server.network.is_own_origin(origin, &caller.host))
    {
        return Err(ApiError::forbidden("Only this server's own pages may do that."));
    }
    server.rates.requests.spend(caller.address)?;
    if request.headers().contains_key(header::UPGRADE) && !permit.count_against(caller.address) {
        return Err(ApiError::too_many("Too many connections are open from your network."));
    }
    Ok(next.run(request).await)
}

/// Safari 15 does not count a socket as `'self'`, so ours is named.
fn content_policy(host: &Authority) -> Option<HeaderValue> {
    let sockets = match host.as_str() {
        // The policy's grammar has no place for an IPv6 address.
        ipv6 if ipv6.starts_with('[') => String::new(),
        host => format!(" ws://{host} wss://{host}"),
    };
    HeaderValue::try_from(format!(
        "default-src 'self'; connect-src 'self'{sockets}; img-src 'self' data:; object-src 'none'; \
         base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ))
    .ok()
}

/// Walks `X-Forwarded-For` back from the peer, for as long as each hop is a proxy we trust.
fn client_address(
    peer: IpAddr,
    headers: &HeaderMap,
    is_trusted: impl Fn(IpAddr) -> bool,
) -> IpAddr {
    let lists = headers.get_all(FORWARDED_FOR).iter().map(|list| list.to_str().unwrap_or_default());
    let mut hops = lists.flat_map(|list| list.split(',')).rev();
    let mut client = peer;
    while is_trusted(client)
        && let Some(Ok(hop)) = hops.next().map(|hop| hop.trim().parse::<IpAddr>())
    {
        client = hop.to_canonical();
    }
    client
}

pub fn text<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forwarded_addresses_count_only_from_a_trusted_proxy() {
        let ip = |text: &str| text.parse::<IpAddr>().unwrap();
        let headers =
            HeaderMap::from_iter([(FORWARDED_FOR, "127.0.0.7, 127.0.0.8".parse().unwrap())]);
        assert_eq!(client_address(ip("127.0.0.1"), &headers, |_| false), ip("127.0.0.1"));
        assert_eq!(
            client_address(ip("127.0.0.1"), &headers, |hop| hop == ip("127.0.0.1")),
            ip("127.0.0.8")
        );
    }
}
