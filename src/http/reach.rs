//! Who can reach this server, and letting the local network in.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::atomic::Ordering;
use std::sync::{Arc, PoisonError};

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use tokio::net::TcpListener;

use super::error::{ApiError, ApiResult};
use super::extract::Query;
use super::guard::Caller;
use super::network::{PublicUrl, is_loopback};
use super::{App, Server};
use crate::protocol::{Laptop, Reach, ServerInfo};
use crate::store::Note;
use crate::{clock, limits};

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
        let listening = self.network.listening;
        if let Some(url) = self.network.public_url() {
            return Some(url.origin);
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

    pub async fn recall_chosen_address(&self) {
        let chosen = self.store.note(Note::LanAddress).await.ok().flatten();
        self.network.chosen_address.store(chosen.unwrap_or(0) as u32, Ordering::Relaxed);
    }

    /// Lets the phones back in if the server was restarted in the middle of their night.
    pub async fn reopen_lan(self: &Arc<Self>) {
        if let Ok(Some(opened)) = self.store.note(Note::LanOpened).await
            && clock::now() < opened + clock::millis(limits::LAN_MEMORY)
            && let Err(error) = self.open_lan().await
        {
            tracing::warn!(%error, "the local network cannot be let in again");
        }
    }

    pub(super) fn check_owner(&self, caller: &Caller) -> ApiResult<()> {
        let is_owner = caller.is_local && self.network.given_url.is_none();
        let refusal =
            || ApiError::forbidden("Only the computer that runs Bunco can let phones in.");
        is_owner.then_some(()).ok_or_else(refusal)
    }

    pub(super) fn info_for(&self, caller: &Caller) -> ServerInfo {
        let public = self.network.public_url();
        // An address that already works for this guest beats our guess.
        let shared = self.shared_url().filter(|_| public.is_some() || is_loopback(&caller.host));
        let is_lan = shared.is_some() && public.is_none() && self.open_lan_address().is_some();
        let url = shared.unwrap_or_else(|| format!("http://{}", caller.host));
        let reach = url.parse::<PublicUrl>().map_or(Reach::ThisComputer, |url| url.reach());
        let is_closed = self.network.listening.ip().is_loopback() && public.is_none() && !is_lan;
        let reached_at = Ipv4Addr::from_bits(self.network.reached_at.load(Ordering::Relaxed));
        ServerInfo {
            reach: if is_lan { Reach::ThisNetwork } else { reach },
            can_open_lan: is_closed && caller.is_local,
            only_tonight: public.is_some_and(|url| url.is_borrowed()),
            laptop: self.check_owner(caller).ok().map(|()| Laptop {
                system: std::env::consts::OS.into(),
                addresses: self.network.lan_addresses(),
                reached: url.starts_with(&format!("http://{reached_at}:")),
            }),
            url,
        }
    }
}

pub async fn info(State(server): App, Extension(caller): Extension<Caller>) -> Json<ServerInfo> {
    Json(server.info_for(&caller))
}

#[derive(serde::Deserialize)]
pub struct Choice {
    address: Option<Ipv4Addr>,
}

pub async fn open_lan(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Query(Choice { address }): Query<Choice>,
) -> ApiResult<Json<ServerInfo>> {
    server.check_owner(&caller)?;
    if let Some(address) = address {
        if server.network.lan_addresses().iter().all(|it| it.ip != address) {
            return Err(ApiError::bad_request("That is not one of this computer’s addresses."));
        }
        server.store.set_note(Note::LanAddress, address.to_bits().into()).await?;
        server.recall_chosen_address().await;
    }
    server.open_lan().await.map_err(|error| {
        ApiError::new(
            StatusCode::CONFLICT,
            "no_network",
            format!("Phones cannot be let in: {error}."),
        )
    })?;
    server.store.set_note(Note::LanOpened, clock::now()).await?;
    Ok(Json(server.info_for(&caller)))
}
