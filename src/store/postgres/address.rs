//! Reads a `postgres://` URL.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use deadpool_postgres::Connect;
use futures_util::future::BoxFuture;
use percent_encoding::percent_decode_str;
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tokio_postgres::config::Host;
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Connection, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{OpenError, describe, tls};

/// Unless the URL has a `connect_timeout`. Two silent hosts still leave time for a third.
const PER_HOST: Duration = Duration::from_secs(2);

type Dialed = (Client, Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>);

/// Displays as its hosts and database, without the user or password.
#[derive(Clone)]
pub struct Address {
    /// One for each host, since the driver would wait for ever on a silent one.
    hosts: Vec<Config>,
    /// The host to try first: the one after the last that failed.
    first: Arc<AtomicUsize>,
    tls: MakeRustlsConnect,
}

impl Address {
    pub fn parse(url: &str) -> Result<Self, OpenError> {
        // Otherwise part of a password could be taken for the host, and shown.
        if url.split_once('@').is_some_and(|(user, rest)| user.contains('?') || rest.contains('@'))
        {
            let advice = "in a name or password, write @ as %40 and ? as %3F";
            return Err(OpenError::Url(advice.into()));
        }
        // The driver knows neither `sslrootcert` nor the modes that verify.
        let (place, query) = url.split_once('?').unwrap_or((url, ""));
        let (mut mode, mut roots, mut others) = (None, None, Vec::new());
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let decoded = |value| Some(percent_decode_str(value).decode_utf8_lossy());
            match pair.split_once('=') {
                Some(("sslmode", value)) => mode = decoded(value),
                Some(("sslrootcert", value)) => roots = decoded(value),
                _ => others.push(pair),
            }
        }
        let (mode, tls) = tls::choose(mode.as_deref(), roots.as_deref()).map_err(OpenError::Url)?;
        let start = place.find('@').map_or(place.find("//").map_or(0, |at| at + 2), |at| at + 1);
        let (user, rest) = place.split_at(start);
        let (hosts, database) = rest.split_once('/').unwrap_or((rest, ""));
        let config = |host| {
            let url = format!("{user}{host}/{database}?{}", others.join("&"));
            let mut config: Config =
                url.parse().map_err(|error| OpenError::Url(describe(&error)))?;
            if config.get_hosts().is_empty() && config.get_hostaddrs().is_empty() {
                let advice = "it names no host; write postgres://user:password@host/database";
                return Err(OpenError::Url(advice.into()));
            }
            config.ssl_mode(mode);
            if config.get_application_name().is_none() {
                config.application_name("bunco");
            }
            Ok(config)
        };
        // Those pair up with the hosts, so the driver must have them all.
        let is_paired = others
            .iter()
            .any(|it| it.starts_with("hostaddr=") || it.starts_with("load_balance_hosts="));
        let hosts = if is_paired { vec![hosts] } else { hosts.split(',').collect() };
        Ok(Self {
            hosts: hosts.into_iter().map(config).collect::<Result<_, _>>()?,
            first: Arc::default(),
            tls,
        })
    }

    /// The last host to be tried has as long as the caller will wait.
    pub(super) async fn dial(&self) -> Result<Dialed, tokio_postgres::Error> {
        let (first, count) = (self.first.load(Ordering::Relaxed), self.hosts.len());
        for turn in first..first + count - 1 {
            let host = &self.hosts[turn % count];
            let patience = host.get_connect_timeout().copied().unwrap_or(PER_HOST);
            match timeout(patience, host.connect(self.tls.clone())).await {
                Ok(Ok(dialed)) => return Ok(dialed),
                _ => self.first.store((turn + 1) % count, Ordering::Relaxed),
            }
        }
        let last = &self.hosts[(first + count - 1) % count];
        last.connect(self.tls.clone())
            .await
            .inspect_err(|_| self.first.store(first, Ordering::Relaxed))
    }
}

impl Connect for Address {
    fn connect(
        &self,
        _: &Config,
    ) -> BoxFuture<'_, Result<(Client, JoinHandle<()>), tokio_postgres::Error>> {
        Box::pin(async {
            let (client, connection) = self.dial().await?;
            Ok((client, tokio::spawn(async { drop(connection.await) })))
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("postgres://")?;
        let hosts = self.hosts.iter().flat_map(|config| {
            let ports = config.get_ports();
            let port = |index| ports.get(index).or(ports.first()).unwrap_or(&5432);
            config.get_hosts().iter().zip((0..).map(port))
        });
        for (index, (host, port)) in hosts.enumerate() {
            f.write_str(if index == 0 { "" } else { "," })?;
            match host {
                Host::Tcp(name) if name.contains(':') => write!(f, "[{name}]")?,
                Host::Tcp(name) => f.write_str(name)?,
                #[cfg(unix)]
                Host::Unix(folder) => write!(f, "{}", folder.display())?,
            }
            write!(f, ":{port}")?;
        }
        write!(f, "/{}", self.hosts[0].get_dbname().unwrap_or_default())
    }
}
