//! The real program, from outside: started on a free port, and spoken to as a page would.

#[cfg(unix)]
mod accidents;
mod backup;
mod clearing;
mod clubs;
mod details;
mod device;
mod fair_dice;
#[cfg(unix)]
mod faults;
mod formats;
mod fundraiser;
mod guards;
mod hosting;
mod joining;
mod limits;
mod odds;
mod operating;
mod players;
#[cfg(unix)]
#[path = "../support/postgres.rs"]
mod postgres;
mod previews;
mod real_dice;
mod released;
mod roles;
mod roster;
#[cfg(unix)]
mod servers_on_postgres;
mod solo;
mod starting;
mod support;
#[cfg(unix)]
mod tunnel;
