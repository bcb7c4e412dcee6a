//! `bunco serve`

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use axum::http::HeaderName;
use clap::builder::BoolishValueParser;
use tokio::net::{TcpListener, TcpSocket};

use super::database::{self, Database};
use super::{desktop, input, logging, signals};
use crate::http::{Network, Proxies, PublicUrl, Server};
use crate::party::Pace;
use crate::store::sqlite::DailyBackups;
use crate::{sweep, typed};

const LAPTOP_BACKUPS: usize = 5;
const BETWEEN_BACKUPS: Duration = Duration::from_secs(60 * 60);
const BACKUPS: RangeInclusive<usize> = 0..=usize::MAX;
const KEEP_DAYS: RangeInclusive<u32> = 1..=u32::MAX;
const TIME_SCALES: RangeInclusive<f64> = 0.0..=1_000.0;

#[derive(clap::Args)]
pub struct Args {
    /// The address and port to listen on
    #[arg(long, env = "BUNCO_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8216", value_parser = address)]
    listen: SocketAddr,
    /// Let phones on this Wi-Fi join
    #[arg(long, env = "BUNCO_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,
    /// This computer's address on the Wi-Fi, if the one found is wrong
    #[arg(long, env = "BUNCO_LAN_ADDRESS", value_name = "IP", value_parser = ip)]
    lan_address: Option<IpAddr>,
    /// The address that guests use, when a proxy or tunnel is in front
    #[arg(long, env = "BUNCO_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// A proxy whose X-Forwarded-For is believed; repeat it, or separate several with commas
    #[arg(long, env = "BUNCO_TRUSTED_PROXY", value_name = "IP", value_delimiter = ',', value_parser = ip)]
    trusted_proxy: Vec<IpAddr>,
    /// A header with each guest's address, on a hosting service whose proxies alone can reach the port
    #[arg(long, env = "BUNCO_ADDRESS_HEADER", value_name = "NAME", value_parser = header)]
    address_header: Option<HeaderName>,
    #[command(flatten)]
    database: database::Choice,
    /// Keep a backup of a SQLite file for each of the last N days it was served [default: 5, or 0 for `bunco serve --database`]
    #[arg(long, env = "BUNCO_BACKUPS", value_name = "N", value_parser = input::number(BACKUPS))]
    backups: Option<usize>,
    /// Delete a played party this many days after its last entry [default: keep it]
    #[arg(long, env = "BUNCO_KEEP_DAYS", value_name = "N", value_parser = |text: &str| typed::number_within(text, &KEEP_DAYS))]
    keep_days: Option<u32>,
    /// Serve Prometheus metrics at /metrics on this address, which guests should not reach
    #[arg(long, env = "BUNCO_METRICS_LISTEN", value_name = "ADDR", value_parser = address)]
    metrics_listen: Option<SocketAddr>,
    /// How to write the log, which goes to standard error
    #[arg(long, env = "BUNCO_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: logging::Format,
    /// Multiplies every wait, so that tests can play a night in seconds
    #[arg(long, env = "BUNCO_TIME_SCALE", default_value_t = 1.0, hide = true, value_parser = input::number(TIME_SCALES))]
    time_scale: f64,
}

/// `at_desktop` is for a person who started it by hand: it opens her browser, and logs less.
pub fn run(args: Args, at_desktop: bool) -> anyhow::Result<()> {
    logging::start(args.log_format, if at_desktop { "warn" } else { "info" });
    tokio::runtime::Runtime::new()?.block_on(serve(args, at_desktop))
}

async fn serve(args: Args, at_desktop: bool) -> anyhow::Result<()> {
    let mut address = args.listen;
    if args.lan && args.lan_address.is_none() && address.ip().is_loopback() {
        // Every interface, so that it outlasts a change of Wi-Fi.
        address.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    // Asked before binding, since macOS and Windows let loopback be bound beside every interface.
    if at_desktop && args.public_url.is_none() && desktop::is_bunco(args.listen) {
        let url = format!("http://{}", args.listen);
        desktop::open_browser(&url);
        return Ok(writeln!(io::stdout(), "Bunco is already running, at {url}")?);
    }
    // First, so that a second copy of the program touches nothing.
    let listener = bind(address).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!(
            "port {} is in use, perhaps by another Bunco; close that, or choose another with --listen {}",
            address.port(),
            SocketAddr::new(address.ip(), address.port().wrapping_add(1)),
        ),
        _ => anyhow!("cannot listen on {address}: {error}"),
    })?;
    let is_laptop = at_desktop || args.database.is_default();
    let days = args.backups.unwrap_or(if is_laptop { LAPTOP_BACKUPS } else { 0 });
    let database = args.database.resolve()?;
    let backups = match &database {
        Database::Sqlite(path) if days > 0 => Some(DailyBackups { database: path.clone(), days }),
        _ => None,
    };
    let store = database.open().await.inspect_err(|_| {
        let folder = backups.as_ref().map(DailyBackups::folder).filter(|it| it.exists());
        let _ = folder.map(|it| writeln!(io::stdout(), "There are backups in {}", it.display()));
    })?;
    tokio::spawn(sweep::hourly(store.clone(), args.keep_days));

    let network = Network::new(listener.local_addr()?, args.public_url, args.lan_address);
    let proxies = Proxies { trusted: args.trusted_proxy, header: args.address_header };
    let server = Server::new(store, Pace::scaled(args.time_scale), network, proxies);
    let stopped = signals::stop()?;
    server.listen(listener);
    server.recall_chosen_address().await;
    if args.lan {
        server.open_lan().await.context("cannot listen on the local network")?;
    } else {
        server.reopen_lan().await;
    }

    let mut greeting = format!("Bunco is ready. Open {} in your browser.\n", server.own_url());
    if let Some(url) = server.shared_url() {
        greeting += &format!("Guests can open {url}\n");
    }
    if let Some(address) = args.metrics_listen {
        let listener =
            bind(address).with_context(|| format!("cannot serve metrics on {address}"))?;
        greeting += &format!("Metrics are at http://{}/metrics\n", listener.local_addr()?);
        server.listen_for_metrics(listener);
    }
    if let Some(command) = backups.as_ref().and_then(DailyBackups::way_back) {
        greeting += &format!(
            "The database is empty, and a backup is not. To bring that back, stop Bunco and run:\n{command}\n"
        );
    }
    // Nobody may be reading, and that is no reason to stop.
    let _ = writeln!(io::stdout(), "{greeting}Press Ctrl+C to stop. Games are saved in {database}");

    if at_desktop {
        desktop::open_browser(&server.own_url());
    }

    let hourly = async {
        loop {
            back_up(&server, backups.clone()).await;
            tokio::time::sleep(BETWEEN_BACKUPS).await;
        }
    };
    tokio::select! {
        () = stopped => tracing::info!("stopping"),
        () = hourly => {}
    }
    server.shut_down().await;
    back_up(&server, backups).await;
    Ok(())
}

/// Not while the server cannot save, since the file may then be someone else's.
async fn back_up(server: &Arc<Server>, backups: Option<DailyBackups>) {
    if let Some(backups) = backups
        && server.can_save().await
        && let Ok(Err(error)) = tokio::task::spawn_blocking(move || backups.make()).await
    {
        tracing::warn!(%error, "today's backup cannot be made");
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("give an address and a port, such as 127.0.0.1:8216")
}

fn ip(text: &str) -> Result<IpAddr, &'static str> {
    text.parse().map_err(|_| "give an IP address, such as 192.168.1.20")
}

fn header(text: &str) -> Result<HeaderName, &'static str> {
    text.parse().map_err(|_| "give a header's name, such as X-Forwarded-For")
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two programs share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart every phone calls at once.
    socket.listen(4096)
}
