//! An address on the internet for one night, borrowed from Cloudflare through its `cloudflared`.

use std::env;
use std::io::ErrorKind;
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStderr, Command};
use tokio::sync::Mutex;
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::error::{ApiError, ApiResult};
use super::guard::Caller;
use super::network::PublicUrl;
use super::{App, Server};
use crate::protocol::ServerInfo;

/// Within the time that a request may take.
const PATIENCE: Duration = Duration::from_secs(25);

/// The way to stop it, and the task that outlives it.
pub type Tunnel = Mutex<Option<(CancellationToken, JoinHandle<()>)>>;
type Log = Lines<BufReader<ChildStderr>>;

fn failure(code: &'static str, message: &str) -> ApiError {
    ApiError::new(StatusCode::CONFLICT, code, message)
}

/// A copy beside Bunco will do, so that she need not install it.
fn spawn(local_url: &str) -> ApiResult<Child> {
    let name = format!("cloudflared{}", env::consts::EXE_SUFFIX);
    let beside = env::current_exe().ok().map(|own| own.with_file_name(&name));
    let mut command = Command::new(beside.filter(|it| it.is_file()).unwrap_or(name.into()));
    command.args(["tunnel", "--no-autoupdate", "--url", local_url]).kill_on_drop(true);
    let child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
    child.map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            failure("no_cloudflared", "Cloudflare’s program, cloudflared, is not on this computer.")
        }
        kind => failure("no_tunnel", &format!("Cloudflare’s program would not start ({kind}).")),
    })
}

/// It prints the address before that works, and on some networks it never does.
async fn address(log: &mut Log) -> Option<PublicUrl> {
    let mut found = None;
    loop {
        let line = log.next_line().await.ok()??;
        let mut urls = line.split_whitespace().filter_map(|word| word.parse::<PublicUrl>().ok());
        found = found.or_else(|| urls.find(PublicUrl::is_borrowed));
        if found.is_some() && line.contains("Registered tunnel connection") {
            return found;
        }
    }
}

impl Server {
    async fn open_tunnel(self: &Arc<Self>) -> ApiResult<()> {
        let mut tunnel = self.tunnel.lock().await;
        if self.network.public_url().is_some() {
            return Ok(());
        }
        let mut child = spawn(&self.own_url())?;
        let mut log = BufReader::new(child.stderr.take().expect("it is piped")).lines();
        let url = timeout(PATIENCE, address(&mut log)).await.ok().flatten().ok_or_else(|| {
            failure(
                "no_tunnel",
                "Cloudflare gave no address. Check that this computer is online, and try again.",
            )
        })?;
        self.network.set_borrowed_url(Some(url));
        let (server, stop) = (Arc::clone(self), self.stop.child_token());
        let stopped = stop.clone();
        let task = self.tasks.spawn(async move {
            // Its log names guests' requests, so it is read and dropped.
            let mut nowhere = tokio::io::sink();
            let mut log = log.into_inner();
            if stopped.run_until_cancelled(tokio::io::copy(&mut log, &mut nowhere)).await.is_some()
            {
                tracing::warn!("cloudflared has stopped, so friends far away are cut off");
            }
            let _ = child.kill().await;
            server.network.set_borrowed_url(None);
        });
        *tunnel = Some((stop, task));
        Ok(())
    }
}

pub async fn open(
    State(server): App,
    Extension(caller): Extension<Caller>,
) -> ApiResult<Json<ServerInfo>> {
    server.check_owner(&caller)?;
    server.open_tunnel().await?;
    Ok(Json(server.info_for(&caller)))
}

pub async fn close(
    State(server): App,
    Extension(caller): Extension<Caller>,
) -> ApiResult<Json<ServerInfo>> {
    server.check_owner(&caller)?;
    if let Some((stop, task)) = server.tunnel.lock().await.take() {
        stop.cancel();
        let _ = task.await;
    }
    Ok(Json(server.info_for(&caller)))
}
