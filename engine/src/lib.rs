//! The rules of Bunco.

mod face;
mod money;
pub mod rules;
pub mod text;

pub use face::Face;
pub use money::Cents;
pub use rules::{Preset, Rules};
