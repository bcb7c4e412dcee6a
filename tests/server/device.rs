//! The same commands give the same views in a browser's worker as on the server.

use serde_json::{Value, json};

use crate::support::*;

/// The crate `bunco-device`, driven as the page's worker drives it.
struct Device {
    saved: Value,
    log: Vec<String>,
    /// How much of the log the connection has read.
    read: usize,
    now: u64,
    view: Value,
    answers: Vec<Value>,
}

fn call(name: &str, asked: Value, attached: &str) -> Value {
    let request = format!("{}\n{attached}", json!({name: asked}));
    let answer = bunco_device::game::answer(request.as_bytes());
    let mut answer: Value = serde_json::from_slice(&answer).unwrap();
    assert!(answer.get("Err").is_none(), "{answer}");
    answer["Ok"].take()
}

impl Device {
    /// With the dice that the server drew for `party`.
    fn twin(server: &Server, party: &Party, mut new: Value) -> Self {
        let database = rusqlite::Connection::open(server.database()).unwrap();
        let seed: Vec<u8> =
            database.query_row("SELECT seed FROM parties", [], |row| row.get(0)).unwrap();
        let saved = json!({"id": party.id, "seed": hex::encode(seed)});
        new["token"] = json!(party.token);
        let now = 1 << 40;
        let first = call("create", json!({"saved": saved, "party": new, "now": now}), "");
        let log = vec![first.as_str().unwrap().into()];
        let mut device = Self { saved, log, read: 0, now, view: json!({}), answers: Vec::new() };
        let topics = ["people", "seating", "board", "standings", "desk"];
        device.send(json!({"type": "hello", "token": party.token, "topics": topics}));
        device
    }

    /// Returns when no timer is left to fire.
    fn send(&mut self, message: Value) {
        call("receive", json!({"connection": 1}), &message.to_string());
        loop {
            let asked = json!({
                "connection": 1, "saved": self.saved, "from": self.read, "now": self.now, "time_scale": 0,
            });
            let batch = call("decide", asked, &self.log[self.read..].join("\n"));
            self.log.extend(batch.as_str().map(String::from));
            self.read = self.log.len();
            let told = call("announce", json!({"connection": 1}), "");
            for message in told["messages"].as_array().unwrap() {
                match serde_json::from_str(message.as_str().unwrap()).unwrap() {
                    Value::Object(parts) if parts["type"] == "view" => {
                        self.view.as_object_mut().unwrap().extend(parts);
                    }
                    notice => self.answers.push(notice),
                }
            }
            let Some(due) = told["due"].as_u64() else { return };
            self.now = self.now.max(due);
        }
    }

    fn ask(&self, question: Value) -> Value {
        call("ask", json!({"saved": self.saved, "question": question}), &self.log.join("\n"))
    }
}

/// Without the times, and the code and results link that only a server gives out.
fn comparable(value: &Value) -> Value {
    match value {
        Value::Object(fields) => (fields.iter())
            .filter(|(key, _)| !["code", "key"].contains(&key.as_str()))
            .map(|(key, value)| (key.clone(), comparable(value)))
            .collect(),
        Value::Array(items) => items.iter().map(comparable).collect(),
        time if time.as_u64() >= Some(1 << 40) => json!("a time"),
        other => other.clone(),
    }
}

struct Homes {
    server: Server,
    host: Client,
    device: Device,
}

impl Homes {
    async fn with(new: Value) -> Self {
        let server = Server::with(&["--time-scale", "0"]);
        let party = server.create(new.clone()).await;
        let device = Device::twin(&server, &party, new);
        let mut homes = Self { host: server.host(&party).await, server, device };
        homes.agree().await;
        homes
    }

    async fn agree(&mut self) {
        let expected = comparable(&self.device.view);
        println!("The device shows {expected}");
        self.host.until(|view| comparable(view) == expected).await;
    }

    async fn act(&mut self, action: Value) -> String {
        let id = token();
        self.device.send(json!({"type": "command", "id": id, "action": action}));
        let answer = self.device.answers.pop().unwrap();
        let code = self.host.act_as(&id, action).await;
        assert_eq!(answer["problem"]["code"].as_str().unwrap_or("done"), code);
        self.agree().await;
        code
    }

    async fn must(&mut self, action: Value) {
        assert_eq!(self.act(action.clone()).await, "done", "{action}");
    }

    async fn have_the_same_files(&self) {
        let record = self.device.ask(json!({"record": {}}));
        let record: Value = serde_json::from_str(record.as_str().unwrap()).unwrap();
        assert_eq!(record, verified_record(&self.server, &self.host.view).await);
        let key = self.host.view["results"]["key"].as_str().unwrap();
        let path = format!("/api/v1/results/{key}/standings.csv?mark_computers=true");
        let csv = self.server.request(reqwest::Method::GET, &path).send().await.unwrap();
        let spreadsheet = self.device.ask(json!({"spreadsheet": {}}));
        assert_eq!(spreadsheet.as_str().unwrap().as_bytes(), csv.bytes().await.unwrap());
    }
}

#[tokio::test]
async fn a_game_against_computers_is_the_same_in_both_homes() {
    let rules = json!({"preset": "classic", "sets": 1, "goal": 5});
    let mut homes = Homes::with(json!({"kind": "solo", "players": 4, "rules": rules})).await;
    while let Some(press) = next_press(&homes.device.view) {
        homes.must(press).await;
    }
    assert_eq!(homes.device.view["room"]["phase"], "finished");
    homes.have_the_same_files().await;
}

#[tokio::test]
async fn a_night_with_real_dice_is_the_same_in_both_homes() {
    let rules = json!({"sets": 1, "stake": 5, "ranking": ["wins"]});
    let mut homes = Homes::with(json!({"kind": "real_dice", "rules": rules})).await;
    assert_ne!(homes.act(json!({"type": "start"})).await, "done");
    let names = ["Ann", "Bea", "Cat", "Dee", "Eve", "Fay", "Gil"];
    homes.must(json!({"type": "add_guests", "names": names, "here": true})).await;
    homes.must(json!({"type": "start"})).await;
    let score = |round, table, change| json!({"type": "score", "round": round, "table": table, "change": change});
    for round in 0..6 {
        homes.must(json!({"type": "next", "round": homes.device.view["room"]["round"]})).await;
        for table in 0..2 {
            let tap = json!({"type": "tap", "side": 0, "button": "two"});
            homes.must(score(round, table, tap)).await;
            let report = json!({"type": "report", "winners": [0, 2], "sure": true});
            homes.must(score(round, table, report)).await;
        }
    }
    homes.must(score(0, 1, json!({"type": "report", "winners": [1, 3], "sure": true}))).await;
    homes.must(json!({"type": "next", "round": homes.device.view["room"]["round"]})).await;
    while homes.device.view["room"]["phase"] != "finished" {
        let view = &homes.device.view;
        let action = match &view["room"]["tie"] {
            Value::Null => {
                json!({"type": "reveal", "shown": view["results"]["prizes"].as_array().unwrap().len()})
            }
            tie => json!({"type": "settle_tie", "tie": tie["tie"], "winner": null}),
        };
        homes.must(action).await;
    }
    homes.have_the_same_files().await;
}
