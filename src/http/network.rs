//! The addresses this server goes by.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::str::FromStr;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{PoisonError, RwLock};

use axum::http::Uri;
use axum::http::uri::Authority;

use crate::protocol::{LanAddress, Reach};

/// Endings that no one can register on the internet.
const PRIVATE_NAMES: &[&str] =
    &[".localhost", ".local", ".lan", ".home.arpa", ".internal", ".test"];

pub struct Network {
    pub(super) listening: SocketAddr,
    /// From `--public-url`.
    pub(super) given_url: Option<PublicUrl>,
    /// From a tunnel, while it is open.
    borrowed_url: RwLock<Option<PublicUrl>>,
    /// This computer's address on the local network, when it should not be guessed.
    given_address: Option<IpAddr>,
    /// The IPv4 address that the host chose in the lobby, or 0.
    pub(super) chosen_address: AtomicU32,
    /// The IPv4 address by which another device last reached us, or 0.
    pub(super) reached_at: AtomicU32,
}

/// Where guests reach the server, when that is not where it listens.
#[derive(Clone)]
pub struct PublicUrl {
    pub(super) origin: String,
    host: Authority,
}

impl PublicUrl {
    /// One of Cloudflare's quick tunnels, each of which has a name that is never given again.
    pub(super) fn is_borrowed(&self) -> bool {
        self.origin.starts_with("https://")
            && self
                .host
                .as_str()
                .strip_suffix(".trycloudflare.com")
                .is_some_and(|name| name != "api")
    }

    pub(super) fn reach(&self) -> Reach {
        let private = match address_of(&self.host) {
            Some(IpAddr::V4(ip)) => ip.is_private() || ip.is_link_local(),
            Some(IpAddr::V6(ip)) => ip.is_unique_local() || ip.is_unicast_link_local(),
            None => has_private_name(&self.host),
        };
        match (is_loopback(&self.host), private) {
            (true, _) => Reach::ThisComputer,
            (false, true) => Reach::ThisNetwork,
            (false, false) => Reach::Anyone,
        }
    }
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
    pub fn new(
        listening: SocketAddr,
        given_url: Option<PublicUrl>,
        given_address: Option<IpAddr>,
    ) -> Self {
        Self {
            listening,
            given_url,
            borrowed_url: RwLock::default(),
            given_address,
            chosen_address: AtomicU32::new(0),
            reached_at: AtomicU32::new(0),
        }
    }

    fn borrowed_url(&self) -> Option<PublicUrl> {
        self.borrowed_url.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(super) fn set_borrowed_url(&self, url: Option<PublicUrl>) {
        *self.borrowed_url.write().unwrap_or_else(PoisonError::into_inner) = url;
    }

    pub(super) fn public_url(&self) -> Option<PublicUrl> {
        self.given_url.clone().or_else(|| self.borrowed_url())
    }

    pub(super) fn is_own_tunnel(&self, peer: IpAddr) -> bool {
        (peer.is_loopback() || peer == self.listening.ip()) && self.borrowed_url().is_some()
    }

    pub(super) fn note_request(&self, peer: IpAddr, host: &Authority) {
        if let Some(IpAddr::V4(ours)) = address_of(host).filter(|&ours| ours != peer) {
            self.reached_at.store(ours.to_bits(), Ordering::Relaxed);
        }
    }

    pub(super) fn answers_to(&self, host: &Authority) -> bool {
        let is_public = |url: &PublicUrl| url.host.host().eq_ignore_ascii_case(host.host());
        address_of(host).is_some()
            || has_private_name(host)
            || self.public_url().as_ref().is_some_and(is_public)
    }

    pub(super) fn is_own_origin(&self, origin: &str, host: &Authority) -> bool {
        let authority = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
        authority.is_some_and(|authority| host == authority)
            || self.public_url().is_some_and(|url| url.origin == origin)
    }

    /// Where someone who asked for `host` finds us. Only a public address can have HTTPS.
    pub(super) fn origin_for(&self, host: &Authority) -> String {
        let is_hers = |url: &PublicUrl| self.given_url.is_some() || url.host == *host;
        self.public_url().filter(is_hers).map_or_else(|| format!("http://{host}"), |url| url.origin)
    }

    /// This computer's addresses on local networks, the likeliest first.
    pub(super) fn lan_addresses(&self) -> Vec<LanAddress> {
        if let Some(ip) = self.given_address {
            return vec![LanAddress { ip, name: "--lan-address".into() }];
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let usable = interfaces.filter(|it| it.is_oper_up() && !it.is_p2p());
        ranked(
            usable.map(|it| LanAddress { ip: it.ip(), name: it.name }).collect(),
            default_route(),
        )
    }

    pub(super) fn lan_address(&self) -> Option<IpAddr> {
        let chosen = Ipv4Addr::from_bits(self.chosen_address.load(Ordering::Relaxed));
        self.lan_addresses().into_iter().map(|it| it.ip).min_by_key(|&ip| ip != chosen)
    }
}

/// The address that the internet would be reached from. Connecting a UDP socket sends nothing.
fn default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// With no internet there may be no default route, and then home routers hand out 192.168.
fn ranked(mut all: Vec<LanAddress>, default_route: Option<IpAddr>) -> Vec<LanAddress> {
    let rank = |address: &LanAddress| match address.ip {
        IpAddr::V4(ip) if ip.is_private() => {
            let range = [192, 10, 172].iter().position(|&first| first == ip.octets()[0]);
            Some((Some(address.ip) != default_route, range))
        }
        _ => None,
    };
    all.retain(|address| rank(address).is_some());
    all.sort_by_key(rank);
    all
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

#[test]
fn the_default_route_beats_a_virtual_machines_adapter() {
    let address = |ip: &str| LanAddress { ip: ip.parse().unwrap(), name: String::new() };
    let all = || ["127.0.0.1", "10.0.0.7", "192.168.56.1", "::1"].map(address).to_vec();
    let order = |route| ranked(all(), route).iter().map(|it| it.ip.to_string()).collect::<Vec<_>>();
    assert_eq!(order(Some(address("10.0.0.7").ip)), ["10.0.0.7", "192.168.56.1"]);
    assert_eq!(order(None), ["192.168.56.1", "10.0.0.7"]);
}
