//! Parties whose log is in the browser.
//!
//! Each connection has its own copy of its party. The worker reads on in the log, has the copy decide
//! and appends the result, all in one transaction, so two tabs cannot fork a game.

mod connection;
mod saved;

use std::cell::RefCell;
use std::collections::BTreeMap;

use bunco_party::protocol::{NewParty, Problem};
use bunco_party::time::Millis;
use bunco_party::{Pace, Party, Plan};
use serde::Deserialize;

use self::connection::Connection;
use self::saved::{Question, Saved};
use crate::{json, serve};

thread_local! {
    static CONNECTIONS: RefCell<BTreeMap<u32, Connection>> = const { RefCell::new(BTreeMap::new()) };
}

/// Where a call reads a log, its batches are attached, one to a line.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    /// Gives the first batch. For `again`, the `earlier` party's log is attached.
    Create {
        saved: Saved,
        party: NewParty,
        earlier: Option<Saved>,
        now: Millis,
    },
    /// The whole log is attached.
    Ask {
        saved: Saved,
        question: Question,
    },
    /// Takes a `ClientMessage`, attached.
    Receive {
        connection: u32,
    },
    /// Reads the log from batch `from` on, and gives the batch to append, if any. If that is not
    /// stored, the next call must start from 0.
    Decide {
        connection: u32,
        saved: Saved,
        from: usize,
        now: Millis,
        time_scale: f64,
    },
    /// Whose details to erase along with storing that batch.
    Removed {
        connection: u32,
    },
    /// Once the batch is stored: what to tell the page, and when to decide again.
    Announce {
        connection: u32,
    },
    Close {
        connection: u32,
    },
}

pub fn answer(request: &[u8]) -> Vec<u8> {
    serve(request, |call, attached| match call {
        Call::Create { saved, party, earlier, now } => {
            let plan = match (party, earlier) {
                (NewParty::Again { token, host_token, .. }, Some(earlier)) => {
                    let earlier = earlier.open(attached, &host_token, Party::can_be_repeated_by)?;
                    earlier.plan_again(bunco_party::key_of(&token)?)?
                }
                (party, _) => Plan::new(party)?,
            };
            json(Party::found(saved.header()?, plan, Pace::scaled(1.0), now)?.take_unsaved())
        }
        Call::Ask { saved, question } => saved.answer(attached, question),
        Call::Receive { connection } => {
            with(connection, |it| it.receive(attached));
            json(())
        }
        Call::Decide { connection, saved, from, now, time_scale } => {
            json(with(connection, |it| {
                it.read_on(&saved, attached, from, Pace::scaled(time_scale))?;
                Ok::<_, Problem>(it.decide(now))
            })?)
        }
        Call::Removed { connection } => with(connection, |it| json(&it.removed)),
        Call::Announce { connection } => json(with(connection, Connection::announce)),
        Call::Close { connection } => {
            json(CONNECTIONS.with_borrow_mut(|all| all.remove(&connection).is_some()))
        }
    })
}

fn with<T>(connection: u32, work: impl FnOnce(&mut Connection) -> T) -> T {
    CONNECTIONS.with_borrow_mut(|all| work(all.entry(connection).or_default()))
}
