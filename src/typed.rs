//! Numbers as people type them, in a flag, a variable or an address.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use bunco_engine::limits::{MAX_PLAYERS, MIN_PLAYERS};

pub const PLAYERS: RangeInclusive<usize> = MIN_PLAYERS..=MAX_PLAYERS;
pub const TARGETS: RangeInclusive<usize> = 1..=6;

pub trait Number: FromStr + Display + PartialOrd + Clone + Send + Sync + 'static {
    const KIND: &str = "a whole number";
    const MAX: Self;
}

macro_rules! whole {
    ($($kind:ty),*) => {
        $(impl Number for $kind {
            const MAX: Self = <$kind>::MAX;
        })*
    };
}
whole!(u16, u32, u64, usize);

impl Number for f64 {
    const KIND: &str = "a number";
    const MAX: Self = f64::MAX;
}

/// The number, or else what to ask for. `allowed` only words that: a number outside it is returned,
/// since each caller has its own exit code or answer for one.
pub fn number<T: Number>(text: &str, allowed: &RangeInclusive<T>) -> Result<T, String> {
    text.parse().map_err(|_| wanted(allowed))
}

/// The same, but a number outside `allowed` is refused too.
pub fn number_within<T: Number>(text: &str, allowed: &RangeInclusive<T>) -> Result<T, String> {
    let number = number(text, allowed)?;
    if allowed.contains(&number) { Ok(number) } else { Err(wanted(allowed)) }
}

/// Such as "give a whole number from 1 to 6".
pub fn wanted<T: Number>(allowed: &RangeInclusive<T>) -> String {
    let (kind, least, most) = (T::KIND, allowed.start(), allowed.end());
    if *most == T::MAX {
        format!("give {kind}, {least} or more")
    } else {
        format!("give {kind} from {least} to {most}")
    }
}
