//! The addresses this server goes by, and who can reach it there.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;
use std::sync::{Arc, PoisonError};

use axum::extract::State;
use axum::http::uri::Authority;
use axum::http::{StatusCode, Uri};
use axum::{Extension, Json};
use tokio::net::TcpListener;

use super::error::{ApiError, ApiResult};
use super::guard::Caller;
use super::{App, Server};
use crate::protocol::{Reach, ServerInfo};
use crate::{clock, limits};

/// Endings that no one can register on the internet.
const PRIVATE_NAMES: &[&str] =
    &[".localhost", ".local", ".lan", ".home.arpa", ".internal", ".test"];

pub struct Network {
    pub listening: SocketAddr,
    pub public_url: Option<PublicUrl>,
    /// This computer's address on the local network, when it should not be guessed.
    pub lan_address: Option<IpAddr>,
}

/// Where guests reach the server, when that is not where it listens.
#[derive(Clone)]
pub struct PublicUrl {
    origin: String,
    host: Authority,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let wanted = "give an address with no path, such as https://bunco.example.org";
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| wanted)?;
        match (uri.scheme_str(), uri.authority(), uri.path(), uri.query()) {
            (Some(scheme @ ("http" | "https")), Some(host), "/", None) => {
                Ok(Self { origin: format!("{scheme}://{host}"), host: host.clone() })
            }
            _ => Err(wanted),
        }
    }
}

impl Network {
    pub(super) fn answers_to(&self, host: &Authority) -> bool {
        let is_public = |url: &PublicUrl| url.host.host().eq_ignore_ascii_case(host.host());
        address_of(host).is_some()
            || has_private_name(host)
            || self.public_url.as_ref().is_some_and(is_public)
    }

    pub(super) fn is_own_origin(&self, origin: &str, host: &Authority) -> bool {
        let authority = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
        authority.is_some_and(|authority| host == authority)
            || self.public_url.as_ref().is_some_and(|url| url.origin == origin)
    }

    /// The likeliest Wi-Fi address: home routers hand out 192.168, and VPNs are point-to-point.
    fn lan_address(&self) -> Option<IpAddr> {
        self.lan_address.or_else(|| {
            let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
            let usable =
                interfaces.filter(|interface| interface.is_oper_up() && !interface.is_p2p());
            let private = usable.filter_map(|interface| match interface.ip() {
                IpAddr::V4(ip) if ip.is_private() => Some(ip),
                _ => None,
            });
            private
                .min_by_key(|ip| [192, 10, 172].iter().position(|&first| first == ip.octets()[0]))
                .map(IpAddr::V4)
        })
    }
}

impl Server {
    /// The address to open on this computer.
    pub fn own_url(&self) -> String {
        match self.network.listening {
            any if any.ip().is_unspecified() => format!("http://127.0.0.1:{}", any.port()),
            address => format!("http://{address}"),
        }
    }

    /// The address to give to guests, if they can reach the server at all.
    pub fn shared_url(&self) -> Option<String> {
        let Network { listening, public_url, .. } = &self.network;
        if let Some(url) = public_url {
            return Some(url.origin.clone());
        }
        let ip = match listening.ip() {
            ip if ip.is_unspecified() => self.network.lan_address()?,
            ip if ip.is_loopback() => self.open_lan_address()?,
            ip => ip,
        };
        Some(format!("http://{}", SocketAddr::new(ip, listening.port())))
    }

    /// None again once a laptop has been carried to another network.
    fn open_lan_address(&self) -> Option<IpAddr> {
        let opened = self.lan.lock().unwrap_or_else(PoisonError::into_inner);
        opened.first().and_then(|_| self.network.lan_address()).filter(|ip| opened.contains(ip))
    }

    /// Listens on the local network as well.
    pub async fn open_lan(self: &Arc<Self>) -> io::Result<()> {
        if self.open_lan_address().is_some() || !self.network.listening.ip().is_loopback() {
            return Ok(());
        }
        let offline = || io::Error::other("this computer is not on a Wi-Fi or wired network");
        let ip = self.network.lan_address().ok_or_else(offline)?;
        self.listen(TcpListener::bind((ip, self.network.listening.port())).await?);
        self.lan.lock().unwrap_or_else(PoisonError::into_inner).push(ip);
        Ok(())
    }

    /// Lets the phones back in if the server was restarted in the middle of their night.
    pub async fn reopen_lan(self: &Arc<Self>) {
        if let Ok(Some(opened)) = self.store.lan_opened().await
            && clock::now() < opened + clock::millis(limits::LAN_MEMORY)
            && let Err(error) = self.open_lan().await
        {
            tracing::warn!(%error, "the local network cannot be let in again");
        }
    }

    fn info_for(&self, caller: &Caller) -> ServerInfo {
        let asked = format!("http://{}", caller.host);
        // An address that already works for this guest beats our guess.
        let by_guess = self.network.public_url.is_some() || is_loopback(&caller.host);
        match self.shared_url().filter(|_| by_guess) {
            Some(url) if self.network.public_url.is_none() && self.open_lan_address().is_some() => {
                ServerInfo { reach: Reach::ThisNetwork, url, can_open_lan: false }
            }
            shared => {
                let url = shared.unwrap_or(asked);
                let reach =
                    url.parse::<PublicUrl>().map_or(Reach::ThisComputer, |url| reach_of(&url.host));
                let closed =
                    self.network.listening.ip().is_loopback() && self.network.public_url.is_none();
                ServerInfo { reach, url, can_open_lan: closed && caller.is_local }
            }
        }
    }
}

pub async fn info(State(server): App, Extension(caller): Extension<Caller>) -> Json<ServerInfo> {
    Json(server.info_for(&caller))
}

pub async fn open_lan(
    State(server): App,
    Extension(caller): Extension<Caller>,
) -> ApiResult<Json<ServerInfo>> {
    if !caller.is_local || server.network.public_url.is_some() {
        return Err(ApiError::forbidden("Only the computer that runs Bunco can let phones in."));
    }
    server.open_lan().await.map_err(|error| {
        ApiError::new(
            StatusCode::CONFLICT,
            "no_network",
            format!("Phones cannot be let in: {error}."),
        )
    })?;
    server.store.set_lan_opened(clock::now()).await?;
    Ok(Json(server.info_for(&caller)))
}

fn reach_of(host: &Authority) -> Reach {
    let private = match address_of(host) {
        Some(IpAddr::V4(ip)) => ip.is_private() || ip.is_link_local(),
        Some(IpAddr::V6(ip)) => ip.is_unique_local() || ip.is_unicast_link_local(),
        None => has_private_name(host),
    };
    match (is_loopback(host), private) {
        (true, _) => Reach::ThisComputer,
        (false, true) => Reach::ThisNetwork,
        (false, false) => Reach::Anyone,
    }
}

pub(super) fn is_loopback(host: &Authority) -> bool {
    let name = host.host().to_ascii_lowercase();
    address_of(host).is_some_and(|ip| ip.is_loopback() || ip.is_unspecified())
        || name == "localhost"
        || name.ends_with(".localhost")
}

fn address_of(host: &Authority) -> Option<IpAddr> {
    host.host().trim_matches(['[', ']']).parse().ok()
}

fn has_private_name(host: &Authority) -> bool {
    let name = host.host().to_ascii_lowercase();
    name.bytes().all(|b| b.is_ascii_alphanumeric() || b"-._".contains(&b))
        && (!name.contains('.') || PRIVATE_NAMES.iter().any(|ending| name.ends_with(ending)))
}
