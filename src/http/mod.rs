//! Routes, sockets and the embedded page.

mod assets;
mod error;
mod guard;
mod network;
mod parties;
mod qr;
mod rates;
mod results;
mod roster;
mod rules;
mod socket;

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::middleware;
use axum::routing::{delete, get, post};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_http::timeout::TimeoutLayer;

pub use self::network::{Network, PublicUrl};
use self::rates::Rates;
use crate::limits;
use crate::live::Parties;
use crate::party::Pace;
use crate::store::Store;

/// What every request can reach.
pub struct Server {
    store: Store,
    parties: Arc<Parties>,
    /// Turns at reading a guest list, which may unpack to many times its size.
    rosters: Arc<Semaphore>,
    network: Network,
    trusted_proxies: Vec<IpAddr>,
    rates: Rates,
    /// Where phones on the local network find us, once they have been let in.
    lan: OnceLock<IpAddr>,
    /// Listeners and sockets, so that a shutdown can wait for them.
    tasks: TaskTracker,
    stop: CancellationToken,
}

type App = axum::extract::State<Arc<Server>>;

impl Server {
    pub fn new(
        store: Store,
        pace: Pace,
        network: Network,
        trusted_proxies: Vec<IpAddr>,
    ) -> Arc<Self> {
        let stop = CancellationToken::new();
        Arc::new(Self {
            parties: Parties::new(store.clone(), pace, stop.clone()),
            store,
            rosters: Arc::new(Semaphore::new(limits::ROSTERS_AT_ONCE)),
            network,
            trusted_proxies,
            rates: Rates::default(),
            lan: OnceLock::new(),
            tasks: TaskTracker::new(),
            stop,
        })
    }

    /// Serves on `listener` until `shut_down`.
    pub fn listen(self: &Arc<Self>, listener: TcpListener) {
        // A roll is one small write, and must not wait for the last one to be acknowledged.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let service = self.router().into_make_service_with_connect_info::<SocketAddr>();
        let stopped = self.stop.clone().cancelled_owned();
        self.tasks
            .spawn(axum::serve(listener, service).with_graceful_shutdown(stopped).into_future());
    }

    /// Stops listening, lets every party finish its save, and closes the sockets.
    pub async fn shut_down(&self) {
        self.stop.cancel();
        self.parties.drained().await;
        self.tasks.close();
        // A client that will not finish its request is not waited for.
        let _ = tokio::time::timeout(std::time::Duration::from_secs(3), self.tasks.wait()).await;
    }

    fn router(self: &Arc<Self>) -> Router {
        let api = Router::new()
            .route("/parties", post(parties::create))
            .route("/parties/{id}", delete(parties::delete))
            .route("/parties/{id}/rolls", get(parties::rolls))
            .route("/parties/{id}/socket", get(socket::upgrade))
            .route("/codes/{code}", get(parties::find))
            .route("/results/{key}", get(results::page))
            .route("/results/{key}/standings.csv", get(results::csv))
            .route("/results/{key}/record.json", get(results::record))
            .route("/presets", get(rules::presets))
            .route("/rules", post(rules::check))
            .route("/roster", post(roster::read))
            .route("/qr", post(qr::encode))
            .route("/server", get(network::info))
            .route("/server/lan", post(network::open_lan))
            .layer(middleware::from_fn_with_state(Arc::clone(self), guard::api))
            .fallback(error::no_such_route);
        Router::new()
            .nest("/api/v1", api)
            .fallback_service(get(assets::serve))
            .layer(middleware::from_fn_with_state(Arc::clone(self), guard::site))
            .route("/healthz", get("ok\n"))
            .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
            .layer(TimeoutLayer::with_status_code(
                StatusCode::REQUEST_TIMEOUT,
                limits::REQUEST_TIMEOUT,
            ))
            .with_state(Arc::clone(self))
    }
}
