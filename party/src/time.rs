//! Time, as the log and the protocol hold it. The party never reads a clock.

use std::time::Duration;

/// Milliseconds since 1970, or a span of them.
pub type Millis = u64;

pub fn millis(span: Duration) -> Millis {
    span.as_millis().try_into().unwrap_or(Millis::MAX)
}

/// Real time, or a fraction of it for tests.
#[derive(Clone, Copy, Debug)]
pub struct Pace(f64);

impl Pace {
    pub fn scaled(factor: f64) -> Self {
        Self(if factor.is_nan() { 1.0 } else { factor.clamp(0.0, 1_000.0) })
    }

    pub(crate) fn of(self, span: Millis) -> Millis {
        (span as f64 * self.0) as Millis
    }

    pub(crate) fn of_seconds(self, seconds: impl Into<Millis>) -> Millis {
        self.of(seconds.into() * 1_000)
    }
}
