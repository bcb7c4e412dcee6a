//! Accepts connections. `axum::serve` would keep one from a vanished phone open for ever.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;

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
use crate::limits;

impl Server {
    /// Serves on `listener` until `shut_down`.
    pub fn listen(self: &Arc<Self>, mut listener: TcpListener) {
        let (router, tasks, stop) = (self.router(), self.tasks.clone(), self.stop.clone());
        self.tasks.spawn(async move {
            // axum's `accept` waits out errors such as too many open files.
            while let Some((stream, peer)) =
                stop.run_until_cancelled(Listener::accept(&mut listener)).await
            {
                tasks.spawn(serve(stream, peer, router.clone(), stop.clone()));
            }
        });
    }
}

async fn serve(stream: TcpStream, peer: SocketAddr, router: Router, stop: CancellationToken) {
    // A roll is one small write, and must not wait for the last one to be acknowledged.
    let _ = stream.set_nodelay(true);
    let service = TowerToHyperService::new(Extension(ConnectInfo(peer)).layer(router));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::REQUEST_TIMEOUT)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());
    if stop.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
