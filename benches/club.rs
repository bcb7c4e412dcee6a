//! How long the real server takes to open a club of 200 with ten years of monthly nights, in which
//! everyone replied to every night and paid dues every month. `cargo bench --bench club`

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

const TOKEN: &str = "organizerorganizerorganizerorganizer";
const MEMBERS: u32 = 200;
const OPENINGS: usize = 41;

/// Adds the years to a new club's file. As commands they would take many minutes.
fn with_history(mut file: Value) -> Result<Value> {
    let mut log: Vec<String> = serde_json::from_value(file["club"]["log"].take())?;
    let mut add = |by: Option<u32>, events: Value| {
        let command = format!("{:016x}", log.len());
        let batch = json!({"format": 1, "at": 1_700_000_000_000_u64, "command": command, "by": by, "events": events});
        log.push(batch.to_string());
    };
    for (year, month) in (2016..2026).flat_map(|year| (1..=12).map(move |month| (year, month))) {
        let (night, on) = (year * 100 + month, format!("{year}-{month:02}-10"));
        let entry = |kind, person| json!({"entered": {"on": on, "kind": kind, "person": person, "cents": 200, "note": ""}});
        add(None, json!([{"planned": [night, format!("{on}T19:00")]}]));
        add(None, (0..MEMBERS).map(|person| entry("dues", person)).collect());
        for person in 0..MEMBERS {
            add(Some(person), json!([{"night": [night, {"replied": [person, "yes"]}]}]));
            add(None, json!([entry("payment", person)]));
        }
        let line = |person: u32| {
            json!({"name": format!("Member {person}"), "person": person, "played": true, "place": person + 1,
                   "wins": (person + night) % 19, "buncos": person % 3, "won": 5000 * u32::from(person < 10),
                   "in_pot": true, "owes": false})
        };
        let lines: Value = (0..MEMBERS).map(line).collect();
        let results = json!({"party": null, "other_currency": false, "stake": 500, "unwon": 0, "lines": lines});
        add(None, json!([{"results": {"night": night, "results": results, "on": on}}]));
    }
    println!("{} batches, {} kB", log.len(), log.concat().len() / 1000);
    let details = file["club"]["details"].as_str().context("no details")?;
    file["checksum"] =
        json!(hex::encode(Sha256::digest(format!("{}\n{details}\n", log.join("\n")))));
    file["club"]["log"] = json!(log);
    Ok(file)
}

async fn measure(api: &str) -> Result<()> {
    let client = reqwest::Client::builder().no_proxy().build()?;
    let post = async |route: String, token: &str, body: Value| -> Result<Value> {
        let request = client.post(format!("{api}{route}")).bearer_auth(token).json(&body);
        Ok(request.send().await?.error_for_status()?.json().await?)
    };
    let route = |made: Value| Some(format!("/{}", made["club"].as_str()?));
    let first = "first".repeat(7);
    let new = json!({"token": first, "name": "The big club", "zone": "America/Chicago"});
    let club = route(post(String::new(), &first, new).await?).context("no club")?;
    let person = |n| json!({"name": format!("Member {n}"), "details": {"phone": "555 201 0100"}});
    for action in [
        json!({"type": "add_people", "people": (0..MEMBERS).map(person).collect::<Value>()}),
        json!({"type": "set_schedule", "schedule": {"week": 2, "weekday": 2, "time": "19:00"}}),
    ] {
        post(format!("{club}/commands"), &first, json!({"id": action["type"], "action": action}))
            .await?;
    }
    let file = post(format!("{club}/questions"), &first, json!({"type": "file"})).await?;
    let file = with_history(serde_json::from_str(file.as_str().context("no file")?)?)?;
    let club = route(post("/file".into(), TOKEN, file).await?).context("no club")?;

    let (mut times, mut bytes) = (Vec::new(), 0);
    for _ in 0..OPENINGS {
        let began = Instant::now();
        let response = client.get(format!("{api}{club}")).bearer_auth(TOKEN).send().await?;
        bytes = response.error_for_status()?.bytes().await?.len();
        times.push(began.elapsed());
    }
    let first = times[0];
    times.sort();
    let (median, slowest) = (times[OPENINGS / 2], times[OPENINGS - 1]);
    println!(
        "first {first:.0?}, median {median:.0?}, slowest {slowest:.0?}; the view is {} kB",
        bytes / 1000
    );
    Ok(())
}

#[tokio::main]
async fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_bunco"));
    command.args(["serve", "--listen", "127.0.0.1:0"]).env("BUNCO_LOG", "warn");
    let database =
        std::env::var_os("BUNCO_DATABASE").unwrap_or(folder.path().join("bunco.db").into());
    let mut server = command.env("BUNCO_DATABASE", database).stdout(Stdio::piped()).spawn()?;
    let mut said = BufReader::new(server.stdout.take().context("no output")?).lines();
    let url = said.by_ref().map_while(Result::ok).find_map(|line| {
        line.split(' ').find(|word| word.starts_with("http://")).map(String::from)
    });
    let outcome = measure(&format!("{}/api/v1/clubs", url.unwrap_or_default())).await;
    server.kill()?;
    server.wait()?;
    outcome
}
