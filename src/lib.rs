//! The `bunco` program. The rules are in the `bunco-engine` crate, and a party in `bunco-party`.
//!
//! Imports run one way, from each line to those below it:
//!
//! 1. `cli`
//! 2. `http`
//! 3. `live`, `sweep`, `clubs`
//! 4. `page`, `store`, `metrics`
//! 5. `clock`, `limits`, `typed`, and the libraries

mod cli;
mod clock;
mod clubs;
#[cfg(test)]
mod fuzz;
mod http;
mod limits;
mod live;
mod metrics;
mod page;
mod store;
mod sweep;
mod typed;

use bunco_club as club;
use bunco_guest_list as guest_list;
use bunco_party::{self as party, figures, keys, names, protocol};
pub use cli::run;
