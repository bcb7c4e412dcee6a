//! What a check-in and a table's tap cost, and send to the host's page, with 120 guests and with
//! 1,000. `cargo bench -p bunco-party --bench hall`

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bunco_party::keys::PartyId;
use bunco_party::{Credentials, Header, Pace, Part, Party, Patcher, Plan, Scene, key_of};
use serde_json::{Value, from_value, json};

const TOKEN: &str = "hosthosthosthosthosthosthosthost";
const FOLLOWED: [Part; 4] = [Part::Desk, Part::People, Part::Seating, Part::Standings];
const SAMPLES: usize = 25;

struct Hall {
    party: Party,
    host: Credentials,
    commands: u64,
    patcher: Patcher,
    sent: [Option<Arc<str>>; Part::ALL.len()],
}

struct Cost {
    command: Duration,
    view: Duration,
    patched: usize,
    whole: usize,
}

impl Hall {
    fn new(guests: usize) -> Self {
        let header =
            Header { id: PartyId(1), code: None, results_key: "key".into(), seed: [1; 32] };
        let plan = Plan::real_dice(key_of(TOKEN).unwrap(), None).unwrap();
        let mut hall = Self {
            party: Party::found(header, plan, Pace::scaled(1.0), 0).unwrap(),
            host: Credentials::of(&from_value(json!({"token": TOKEN})).unwrap()).unwrap(),
            commands: 0,
            patcher: Patcher::default(),
            sent: Default::default(),
        };
        let names: Vec<_> = (0..guests).map(|guest| format!("Margaret Olsen {guest}")).collect();
        hall.act(json!({"type": "add_guests", "names": names, "here": true}));
        hall
    }

    fn act(&mut self, action: Value) -> Cost {
        self.commands += 1;
        let (id, action, began) =
            (self.commands.to_string(), from_value(action).unwrap(), Instant::now());
        self.party.submit(&self.host, &id, action, self.commands * 1_000).unwrap();
        self.party.take_unsaved();
        let command = began.elapsed();
        let scene = Scene { party: &self.party, online: &HashSet::new() };
        let mut changed: [_; Part::ALL.len()] = Default::default();
        for (part, json) in scene.whole(&self.host, self.party.role(&self.host), &FOLLOWED) {
            let is_new =
                self.sent[part as usize].replace(Arc::clone(&json)).as_ref() != Some(&json);
            changed[part as usize] = is_new.then_some(json);
        }
        let patched = self.patcher.view(&changed).map_or(0, |it| it.len());
        let view = began.elapsed() - command;
        Cost { command, view, patched, whole: Part::view(&changed).map_or(0, |it| it.len()) }
    }

    fn measure(&mut self, what: &str, action: impl Fn(usize) -> Value) {
        let costs: Vec<_> = (0..SAMPLES).map(|sample| self.act(action(sample))).collect();
        let median = |of: fn(&Cost) -> Duration| {
            let mut times: Vec<_> = costs.iter().map(of).collect();
            times.sort();
            times[SAMPLES / 2].as_micros()
        };
        let most = |of: fn(&Cost) -> usize| costs.iter().map(of).max().unwrap();
        println!(
            "  {what}: at most {} bytes ({} without patches), {} µs for the command, {} µs for the view",
            most(|it| it.patched),
            most(|it| it.whole),
            median(|it| it.command),
            median(|it| it.view),
        );
        assert!(most(|it| it.patched) <= 10_000);
    }
}

fn main() {
    for guests in [120, 1_000] {
        println!("{guests} guests");
        let mut hall = Hall::new(guests);
        let check_in =
            |guest: usize, here| json!({"type": "check_in", "guest": 4 * guest, "here": here});
        hall.act(json!({"type": "hold_seats"}));
        (0..SAMPLES).for_each(|guest| _ = hall.act(check_in(guest, false)));
        hall.measure("A check-in", |guest| check_in(guest, true));
        hall.act(json!({"type": "start"}));
        hall.act(json!({"type": "next", "round": 0}));
        let score =
            |table, change| json!({"type": "score", "round": 0, "table": table, "change": change});
        hall.measure("A tap", |table| score(table, json!({"type": "add", "side": 0, "points": 2})));
        let won = |table| score(table, json!({"type": "report", "winners": [0, 2]}));
        hall.measure("A result", |table| won(table + 1));
        println!("  The bell, which changes every sheet: {} bytes", hall.act(won(0)).patched);
    }
}
