//! Wall-clock time, as the log and the protocol hold it.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// Milliseconds since 1970, or a span of them.
pub type Millis = u64;

pub fn now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, millis)
}

pub fn millis(span: Duration) -> Millis {
    span.as_millis().try_into().unwrap_or(Millis::MAX)
}
