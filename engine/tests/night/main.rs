//! Whole nights and single rules, played through the public API.

mod allocation;
mod calls;
mod log;
mod prizes;
mod properties;
mod records;
mod rounds;
mod scoring;
mod seating;
mod support;
