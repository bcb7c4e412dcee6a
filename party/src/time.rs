//! Time, as the log and the protocol hold it. The party never reads a clock.

use std::time::Duration;

/// Milliseconds since 1970, or a span of them.
pub type Millis = u64;

pub fn millis(span: Duration) -> Millis {
    span.as_millis().try_into().unwrap_or(Millis::MAX)
}
