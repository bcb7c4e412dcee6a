//! Clubs whose log is in the browser: the calls that its worker makes, as in `bunco-device`.
//!
//! They are here, or every other module would be linked with the calendar's libraries.

use bunco_device::{json, serve};
use bunco_party::protocol::NightOutcome;
use bunco_party::time::Millis;
use serde::Deserialize;

use crate::protocol::{Command, NewClub, Question};
use crate::{Club, Context, Stored, Zones, found, open_file};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Club {
        now: Millis,
        #[serde(with = "hex")]
        seed: [u8; 32],
        call: Box<Call>,
    },
}

/// A stored club is attached as its details and then its batches, one to a line.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    Found(NewClub),
    /// The file is attached.
    OpenFile {
        token: String,
    },
    View {
        token: String,
    },
    Command {
        token: String,
        command: Command,
    },
    Ask {
        token: String,
        question: Question,
    },
    TakeIn {
        party: String,
        outcome: Option<NightOutcome>,
    },
}

pub fn answer(request: &[u8], zones: Zones) -> Vec<u8> {
    serve(request, |Request::Club { now, seed, call }, attached| {
        let context = Context { now, zones, seed };
        let open = || {
            let text = String::from_utf8_lossy(attached);
            let mut lines = text.lines().map(String::from);
            let details = lines.next().unwrap_or_default();
            Club::open(Stored { details, log: lines.collect() }, context)
        };
        match *call {
            Call::Found(new) => json(found(new, context)?),
            Call::OpenFile { token } => json(open_file(attached, &token, context)?),
            Call::View { token } => json(open()?.view(&token)?),
            Call::Command { token, command } => json(open()?.command(&token, command)?),
            Call::Ask { token, question } => open()?.ask(&token, question),
            Call::TakeIn { party, outcome } => json(open()?.take_in(&party, outcome)?),
        }
    })
}

/// The browser's own time zones, through a function that the worker provides.
#[macro_export]
macro_rules! browser_zones {
    () => {{
        #[link(wasm_import_module = "browser")]
        unsafe extern "C" {
            /// Not a number if there is no such zone.
            safe fn zone_offset(zone: *const u8, length: usize, at: f64) -> f64;
        }
        |zone: &str, at: i64| {
            let seconds = zone_offset(zone.as_ptr(), zone.len(), at as f64);
            seconds.is_finite().then_some(seconds as i32)
        }
    }};
}
