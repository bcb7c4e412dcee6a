//! Wall-clock time, as the log and the protocol hold it.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

/// Milliseconds since 1970, or a span of them.
pub type Millis = u64;

/// Follows the system clock forwards, as after a laptop's sleep. If that is set back, this runs on
/// from where it was, or every timer would stand still until it caught up.
pub fn now() -> Millis {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    static STARTED_AT: AtomicU64 = AtomicU64::new(0);
    let system = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, millis);
    let running = millis(STARTED.elapsed());
    let implied = system.saturating_sub(running);
    STARTED_AT.fetch_max(implied, Ordering::Relaxed).max(implied) + running
}

pub fn millis(span: Duration) -> Millis {
    span.as_millis().try_into().unwrap_or(Millis::MAX)
}
