//! Routes, sockets and the embedded page.

mod assets;
mod clubs;
mod connection;
mod connection_limit;
mod details;
mod error;
mod extract;
mod guard;
mod health;
mod listener;
mod memory_budget;
mod metrics;
mod network;
mod odds;
mod parties;
mod preview;
mod qr;
mod queue;
mod rates;
mod reach;
mod results;
mod roster;
mod rules;
mod socket;
mod tunnel;
mod websocket;

use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::middleware;
use axum::routing::{delete, get, post};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_http::timeout::TimeoutLayer;

use self::connection_limit::ConnectionLimit;
pub use self::guard::Proxies;
use self::memory_budget::MemoryBudget;
pub use self::network::{Network, PublicUrl};
use self::queue::Queue;
use self::rates::Rates;
use crate::clubs::Clubs;
use crate::live::Parties;
use crate::party::Pace;
use crate::store::Store;
use crate::{clock, limits};

/// What every request can reach.
pub struct Server {
    store: Arc<dyn Store>,
    parties: Arc<Parties>,
    clubs: Clubs,
    /// Permits to read a guest list, which may unpack to many times its size.
    rosters: Arc<Semaphore>,
    network: Network,
    proxies: Proxies,
    tunnel: tunnel::Tunnel,
    last_trial: health::LastTrial,
    rates: Rates,
    connections: Arc<ConnectionLimit>,
    uploads: MemoryBudget,
    downloads: MemoryBudget,
    calculations: Queue,
    /// Apart, so that a hall wanting its live chances never waits behind a plan.
    races: Queue,
    /// Permits to replay a whole night, which takes memory in proportion to it.
    replays: Arc<Semaphore>,
    /// The local network addresses listened on, once phones there have been let in.
    lan: Mutex<Vec<IpAddr>>,
    /// Listeners and sockets, so that a shutdown can wait for them.
    tasks: TaskTracker,
    stop: CancellationToken,
}

type App = axum::extract::State<Arc<Server>>;

impl Server {
    pub fn new(store: Arc<dyn Store>, pace: Pace, network: Network, proxies: Proxies) -> Arc<Self> {
        let stop = CancellationToken::new();
        Arc::new(Self {
            parties: Parties::new(store.clone(), pace, clock::now, stop.clone()),
            clubs: Clubs::new(store.clone(), clock::now),
            store,
            rosters: Arc::new(Semaphore::new(limits::ROSTERS_AT_ONCE)),
            network,
            proxies,
            tunnel: Default::default(),
            last_trial: Default::default(),
            rates: Rates::default(),
            connections: ConnectionLimit::new(),
            uploads: MemoryBudget::new(limits::UPLOAD_BYTES),
            downloads: MemoryBudget::new(limits::DOWNLOAD_BYTES),
            calculations: Queue::new(limits::CALCULATIONS_WAITING),
            races: Queue::new(limits::RACES_WAITING),
            replays: Arc::new(Semaphore::new(limits::REPLAYS_AT_ONCE)),
            lan: Mutex::default(),
            tasks: TaskTracker::new(),
            stop,
        })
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
            .route(
                "/parties/{id}/details",
                get(details::read).post(details::save).delete(details::erase),
            )
            .route("/guests/check", post(details::check))
            .route("/parties/{id}/rolls", get(parties::rolls))
            .route("/parties/{id}/rounds/{round}", get(parties::round))
            .route("/parties/{id}/signs", get(parties::signs))
            .route("/parties/{id}/socket", get(socket::upgrade))
            .route("/parties/{id}/outcome", get(parties::outcome))
            .route("/parties/{id}/accounts.csv", get(parties::accounts))
            .route("/parties/{id}/volunteers", post(parties::volunteer))
            .route("/clubs", post(clubs::create))
            .route("/clubs/file", post(clubs::open_file))
            .route("/clubs/{id}", get(clubs::view).delete(clubs::delete))
            .route("/clubs/{id}/commands", post(clubs::command))
            .route("/clubs/{id}/questions", post(clubs::question))
            .route("/clubs/{id}/feeds/{token}/bunco.ics", get(clubs::feed))
            .route("/codes/{code}", get(parties::find))
            .route("/results/{key}", get(results::page))
            .route("/results/{key}/standings.csv", get(results::csv))
            .route("/results/{key}/record.json", get(results::record))
            .route("/presets", get(rules::presets))
            .route("/rules", post(rules::check))
            .route("/rules/choices", get(rules::choices))
            .route("/rules/rolls", post(odds::rolls))
            .route("/roster", post(roster::read))
            .route("/odds", post(odds::solve))
            .route("/odds/race", post(odds::race))
            .route("/odds/casino", get(odds::casino))
            .route("/plan", post(odds::plan))
            .route("/qr", post(qr::encode))
            .route("/server", get(reach::info))
            .route("/server/lan", post(reach::open_lan))
            .route("/server/tunnel", post(tunnel::open).delete(tunnel::close))
            .method_not_allowed_fallback(error::wrong_method)
            .layer(middleware::from_fn_with_state(Arc::clone(self), guard::api))
            .fallback(error::no_such_route);
        Router::new()
            .nest("/api/v1", api)
            .fallback(get(assets::serve))
            .layer(middleware::from_fn_with_state(Arc::clone(self), guard::site))
            .route("/healthz", get("ok\n"))
            .route("/readyz", get(health::ready))
            .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
            .layer(TimeoutLayer::with_status_code(
                StatusCode::REQUEST_TIMEOUT,
                limits::REQUEST_TIMEOUT,
            ))
            .layer(middleware::map_response(metrics::count))
            .with_state(Arc::clone(self))
    }
}
