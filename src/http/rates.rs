//! How often one address may do things.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use governor::{DefaultKeyedRateLimiter, Quota};

use super::error::{ApiError, ApiResult};
use crate::limits::{self, Rate};

pub struct Rates {
    pub requests: Allowance,
    pub new_parties: Allowance,
    pub new_clubs: Allowance,
    pub clubs: Allowance,
    pub replays: Allowance,
    pub rosters: Allowance,
    pub calculations: Allowance,
    pub races: Allowance,
    pub wrong_codes: Guesses,
}

impl Default for Rates {
    fn default() -> Self {
        Self {
            requests: Allowance::new(&limits::REQUESTS),
            new_parties: Allowance::new(&limits::NEW_PARTIES),
            new_clubs: Allowance::new(&limits::NEW_CLUBS),
            clubs: Allowance::new(&limits::CLUB_REQUESTS),
            replays: Allowance::new(&limits::REPLAYS),
            rosters: Allowance::new(&limits::ROSTERS),
            calculations: Allowance::new(&limits::CALCULATIONS),
            races: Allowance::new(&limits::RACES),
            wrong_codes: Guesses {
                misses: Allowance::new(&limits::WRONG_CODES),
                barred: Mutex::default(),
            },
        }
    }
}

pub struct Allowance {
    limiter: DefaultKeyedRateLimiter<IpAddr>,
    uses: AtomicU32,
}

impl Allowance {
    fn new(rate: &Rate) -> Self {
        let quota = Quota::with_period(rate.refill).zip(NonZeroU32::new(rate.burst));
        let (quota, burst) = quota.expect("limits are not zero");
        Self {
            limiter: DefaultKeyedRateLimiter::keyed(quota.allow_burst(burst)),
            uses: AtomicU32::new(0),
        }
    }

    pub fn spend(&self, address: IpAddr) -> ApiResult<()> {
        // Forget quiet addresses now and then, so that the table stays small.
        if self.uses.fetch_add(1, Ordering::Relaxed).is_multiple_of(4096) {
            self.limiter.retain_recent();
        }
        let refusal = |_| ApiError::too_many("Too many requests. Wait a moment and try again.");
        self.limiter.check_key(&household(address)).map_err(refusal)
    }
}

/// Only misses are counted, but too many bar right codes too, or a guesser would lose nothing.
pub struct Guesses {
    misses: Allowance,
    barred: Mutex<HashMap<IpAddr, Instant>>,
}

impl Guesses {
    const BAR: Duration = Duration::from_secs(10);

    pub fn check(&self, address: IpAddr) -> ApiResult<()> {
        let mut barred = self.barred.lock().unwrap_or_else(PoisonError::into_inner);
        barred.retain(|_, since| since.elapsed() < Self::BAR);
        if barred.contains_key(&household(address)) {
            return Err(ApiError::too_many(
                "Too many wrong codes. Wait ten seconds and try again.",
            ));
        }
        Ok(())
    }

    pub fn missed(&self, address: IpAddr) {
        if self.misses.spend(address).is_err() {
            let mut barred = self.barred.lock().unwrap_or_else(PoisonError::into_inner);
            barred.insert(household(address), Instant::now());
        }
    }
}

/// One IPv6 customer has a whole /64 to choose from.
pub fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
    }
}
