//! Accepts connections. `axum::serve` would keep one from a vanished phone open for ever.

use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ConnectInfo;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;
use tower::Layer;

use super::Server;
use super::connection::Connection;
use super::connection_limit::ConnectionPermit;
use crate::limits;

const BETWEEN_WARNINGS: Duration = Duration::from_secs(60);

impl Server {
    /// Serves on `listener` until `shut_down`.
    pub fn listen(self: &Arc<Self>, mut listener: TcpListener) {
        let (server, router) = (Arc::clone(self), self.router());
        self.tasks.spawn(async move {
            let mut warned: Option<Instant> = None;
            // axum's `accept` waits out errors such as too many open files.
            while let Some((stream, peer)) =
                server.stop.run_until_cancelled(Listener::accept(&mut listener)).await
            {
                if let Some(permit) = server.admit(peer.ip().to_canonical()) {
                    let serving =
                        serve(stream, peer, permit.into(), router.clone(), server.stop.clone());
                    server.tasks.spawn(serving);
                } else if warned.is_none_or(|at| at.elapsed() > BETWEEN_WARNINGS) {
                    warned = Some(Instant::now());
                    tracing::warn!("too many connections are open, so new ones are being closed");
                }
            }
        });
    }

    fn admit(&self, peer: IpAddr) -> Option<ConnectionPermit> {
        // A proxy's connections are counted against an address once a request names the client.
        let is_proxy = self.proxies.header.is_some() || self.is_proxy(peer);
        self.connections.admit().filter(|permit| is_proxy || permit.count_against(peer))
    }
}

async fn serve(
    stream: TcpStream,
    peer: SocketAddr,
    permit: Arc<ConnectionPermit>,
    router: Router,
    stop: CancellationToken,
) {
    let stream = Connection::new(stream, Arc::clone(&permit));
    let service = Extension(ConnectInfo(peer)).layer(Extension(permit).layer(router));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::REQUEST_TIMEOUT)
        .max_header_size(limits::HEADER_BYTES)
        .max_buf_size(limits::HEADER_BYTES + limits::BODY_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service));
    let mut connection = pin!(connection.with_upgrades());
    if stop.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
