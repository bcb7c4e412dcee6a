//! The server's log.

use std::io;

use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::{FilterExt, LevelFilter, Targets};
use tracing_subscriber::layer::{Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub fn start(format: Format, default_level: &str) {
    let wanted =
        EnvFilter::try_from_env("BUNCO_LOG").unwrap_or_else(|_| EnvFilter::new(default_level));
    // Below this, libraries log whole messages and query parameters, and so tokens and names.
    let discreet =
        Targets::new().with_default(LevelFilter::WARN).with_target("bunco", LevelFilter::TRACE);
    let color = anstream::AutoStream::choice(&io::stderr()) != anstream::ColorChoice::Never;
    // A log on a full disk must not take the game down with it.
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let lines = match format {
        Format::Text => lines.with_ansi(color).boxed(),
        Format::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines.with_filter(discreet.and(wanted))).init();
}
