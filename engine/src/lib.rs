//! The rules of Bunco.
