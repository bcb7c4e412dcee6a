//! The commitment, the players' entropy, and the seed's secrecy.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::*;

fn stir(entropy: &str) -> Value {
    json!({"type": "stir", "entropy": entropy})
}

#[tokio::test]
async fn every_roll_follows_from_the_commitment_and_one_changed_die_is_caught() {
    let mut server = Server::start();
    let rules = json!({"sets": 1, "goal": 5, "prize_ties": "roll_off", "prizes": [{"for": "most_wins"}, {"for": "draw"}]});
    let (party, host, mut guests) = server.lobby(rules, 5).await;
    let commitment = host.view["party"]["commitment"].clone();
    let entropy = [token(), token()];
    assert_eq!(server.watcher(&party).await.act(stir(&token())).await, "not_allowed");
    assert_eq!(guests[0].act(stir("not hex")).await, "bad_message");
    guests[0].must(stir(&entropy[0])).await;
    assert_eq!(guests[0].act(stir(&token())).await, "too_late");

    server.restart();
    let mut host = server.host(&party).await;
    for guest in &mut guests {
        *guest = Client::connect(&server, &party, &guest.token).await;
    }
    host.must(stir(&entropy[1])).await;
    host.must(json!({"type": "start"})).await;
    all_play_until(&mut guests, in_phase("between")).await;
    assert_eq!(guests[1].act(stir(&token())).await, "too_late");
    all_play_until(&mut guests, in_phase("finished")).await;

    let view = host.until_phase("finished").await;
    let mut record = verified_record(&server, view).await;
    let seed = record["dice"]["seed"].as_str().unwrap().to_owned();
    assert_eq!(commitment, hex::encode(Sha256::digest(hex::decode(&seed).unwrap())));
    assert_eq!(record["dice"]["entropy"], json!(entropy));
    let luck = &view["standings"][0]["luck"];
    let expected = luck["rolls"].as_f64().unwrap() * 151.0 / 216.0;
    assert!((luck["expected"].as_f64().unwrap() - expected).abs() < 1e-9);
    assert!(!host.heard.concat().contains(&seed));

    // In another order the dice score the same, so only the commitment can tell.
    let rolls = record["rounds"][2]["rolls"].as_array_mut().unwrap();
    let (number, roll) =
        rolls.iter_mut().enumerate().find(|(_, roll)| roll["dice"][0] != roll["dice"][1]).unwrap();
    roll["dice"].as_array_mut().unwrap().swap(0, 1);
    let path = server.folder.path().join("changed.json");
    std::fs::write(&path, record.to_string()).unwrap();
    let checked = bunco().arg("verify").arg(&path).output().unwrap();
    let message = String::from_utf8_lossy(&checked.stderr);
    assert!(
        message.contains(&format!("round 3, roll {}: the committed dice", number + 1)),
        "{message}"
    );
}
