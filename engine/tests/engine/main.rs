//! The engine through its public API, in one binary so that it links once.

mod allocation;
mod calls;
mod explain;
mod format_1;
mod group_prizes;
mod house_rules;
mod layers;
mod log;
mod money;
mod odds;
mod payers;
mod planner;
mod prizes;
mod properties;
mod real_dice;
mod records;
mod released;
mod rounds;
mod scoring;
mod seat_checks;
mod seating;
mod size;
mod stored;
mod support;
