//! The `bunco` program. The rules themselves are in the `bunco-engine` crate.

mod cli;
mod protocol;

pub use cli::run;
