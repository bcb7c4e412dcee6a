//! Databases as released versions left them, which every later version must open whole.
//!
//! Never edit what is in `tests/fixtures/format-1`. A new format gets a new folder.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::released::assert_holds;
use crate::support::*;

#[tokio::test]
async fn every_released_database_opens_and_its_games_go_on() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    let games: Vec<Value> =
        serde_json::from_slice(&fs::read(fixtures.join("games.json")).unwrap()).unwrap();
    // The same logs, in each layout of the tables.
    for file in ["tables-1.db", "tables-2.db"] {
        let folder = tempfile::tempdir().unwrap();
        let copy = folder.path().join(file);
        fs::write(&copy, fs::read(fixtures.join(file)).unwrap()).unwrap();
        // Or by now they would be cleared as abandoned.
        let revive = "UPDATE parties SET code_expires = 1 << 60";
        rusqlite::Connection::open(&copy).unwrap().execute(revive, []).unwrap();
        let server = Server::with(&["--database", copy.to_str().unwrap(), "--time-scale", "1000"]);

        for game in &games {
            let text = |key: &str| game[key].as_str().unwrap().to_owned();
            let party = Party { id: text("party"), code: json!(null), token: text("token") };
            let mut host = server.host(&party).await;
            assert_holds(&host.view, &game["view"], &text("about"));
            match &game["next"] {
                Value::Null => assert_holds(
                    &verified_record(&server, &host.view).await,
                    &game["record"],
                    "record",
                ),
                next => {
                    host.must(next.clone()).await;
                    assert_holds(&host.view, &game["then"], "then");
                }
            }
        }
    }
}
