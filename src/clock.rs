//! The wall clock.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Instant, SystemTime, UNIX_EPOCH};

pub use bunco_party::time::{Millis, millis};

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
