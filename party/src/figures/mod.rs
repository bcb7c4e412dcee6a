//! The engine's odds and forecasts as the page and the command line get them.

pub mod odds;
pub mod plan;
