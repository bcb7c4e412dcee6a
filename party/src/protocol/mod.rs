//! Everything that goes over the wire. `docs/protocol.md` tells how the pieces fit.
//!
//! Rounds, sets, tables, seats and sides are counted from 0. Times are milliseconds since 1970 on
//! the server's clock, and money is in cents.

mod action;
mod details;
mod finals;
mod fundraiser;
mod guest_list;
mod http;
mod message;
mod odds;
mod personal;
mod results;
mod room;
mod roster;
mod sheet;
mod table;
#[cfg(test)]
mod typescript;

pub use action::*;
pub use details::*;
pub use finals::*;
pub use fundraiser::*;
pub use guest_list::*;
pub use http::*;
pub use message::*;
pub use odds::*;
pub use personal::*;
pub use results::*;
pub use room::*;
pub use roster::*;
pub use sheet::*;
pub use table::*;
