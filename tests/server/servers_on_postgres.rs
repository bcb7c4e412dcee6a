//! A party split over two servers that share a PostgreSQL.

use std::cell::Cell;

use reqwest::Method;
use serde_json::{Value, json};

use crate::players::*;
use crate::postgres::Cluster;
use crate::support::*;

fn two_servers(cluster: &Cluster) -> [Server; 2] {
    let url = cluster.new_database();
    [(); 2].map(|()| Server::with(&["--database", &url, "--time-scale", "0.005"]))
}

/// Five people, alternately on each server, and three computers.
async fn split_party(servers: &[Server; 2]) -> (Party, Vec<Player>) {
    let rules =
        json!({"sets": 1, "targets": [1, 2, 3], "goal": 100, "points": {"one": 10, "two": 20}});
    let (party, mut host, _) = servers[0].lobby(rules, 0).await;
    let mut players = Vec::new();
    for number in 0..5 {
        players
            .push(Player::new(servers[number % 2].guest(&party, &format!("Guest {number}")).await));
    }
    host.must(json!({"type": "set_fill", "fill": "computers"})).await;
    host.must(json!({"type": "start"})).await;
    (party, players)
}

fn assert_computers_rolled(record: &Value) {
    let rolls =
        record["rounds"].as_array().unwrap().iter().flat_map(|it| it["rolls"].as_array().unwrap());
    let kind = |roll: &Value| &record["players"][roll["player"].as_u64().unwrap() as usize]["kind"];
    assert!(rolls.map(kind).any(|kind| kind == "computer"));
}

/// Returns in mid-round, with commands in the air.
async fn play_a_little(players: &mut [Player]) {
    let rolls = Cell::new(0);
    let enough = |_: &Value| rolls.get() >= 5;
    let each = players.iter_mut().map(|player| Box::pin(player.play(&rolls, enough)));
    futures_util::future::select_all(each).await;
}

/// One test, since each PostgreSQL takes a second or two to start.
#[tokio::test]
async fn a_split_party_is_one_party_and_survives_losing_a_server_or_the_database() {
    let cluster = Cluster::new();
    presence_cheers_and_deletion_cross_over(&two_servers(&cluster)).await;
    play_waits_for_somebody_on_either(two_servers(&cluster)).await;
    one_server_is_killed(two_servers(&cluster)).await;
    postgres_restarts(&cluster, &two_servers(&cluster)).await;
}

async fn presence_cheers_and_deletion_cross_over([first, second]: &[Server; 2]) {
    let (party, mut host, mut near) = first.lobby(json!({}), 1).await;
    let mut far = second.guest(&party, "Far").await;
    let online = |view: &Value| -> Vec<_> {
        view["people"]["guests"].as_array().unwrap().iter().map(|it| it["online"] == true).collect()
    };
    host.until(|view| online(view) == [true, true]).await;
    far.until(|view| online(view) == [true, true]).await;
    far.send(json!({"type": "react", "reaction": "cheer"})).await;
    assert_eq!(host.notice(|notice| notice["type"] == "reaction").await["name"], "Far");
    near.clear();
    far.until(|view| online(view) == [false, true]).await;

    let delete = first.request(Method::DELETE, &format!("/api/v1/parties/{}", party.id));
    assert_eq!(answer(delete.bearer_auth(&party.token)).await.0, 204);
    assert_eq!(far.farewell().await, "deleted");
}

async fn play_waits_for_somebody_on_either(mut servers: [Server; 2]) {
    let (party, mut host, guests) = servers[0].lobby(json!({}), 4).await;
    host.must(json!({"type": "start"})).await;
    let hello = || json!({"token": party.token, "screen": true});
    let mut screen = Client::open(&servers[0], &party, hello()).await;
    drop((host, guests));
    screen.until(|view| view["room"]["deserted"] == true).await;

    servers[0].restart();
    let mut screen = Client::open(&servers[0], &party, hello()).await;
    assert_eq!(screen.until(|view| view["room"].is_object()).await["room"]["paused"], true);
    let host = servers[1].host(&party).await;
    screen.until(|view| view["room"]["paused"] == false).await;
    drop(host);
    screen.until(|view| view["room"]["deserted"] == true).await;
}

async fn one_server_is_killed(mut servers: [Server; 2]) {
    let (party, mut players) = split_party(&servers).await;
    play_a_little(&mut players).await;
    servers[0].kill();
    for player in players.iter_mut().step_by(2) {
        player.reconnect(&servers[1], &party).await;
    }
    all_play(&mut players, &Cell::new(0), in_phase("finished")).await;
    assert_computers_rolled(&check_night(&servers[1], &players).await);
}

async fn postgres_restarts(cluster: &Cluster, servers: &[Server; 2]) {
    let (_party, mut players) = split_party(servers).await;
    play_a_little(&mut players).await;
    cluster.stop();
    // Whoever's turn it is, some server soon has something to save, and says that it cannot.
    let (rolls, stalled) = (Cell::new(0), |view: &Value| view["stalled"] == true);
    let prod =
        json!({"type": "command", "id": "prod", "action": {"type": "auto_roll", "on": false}});
    players[0].client.send(prod).await;
    let (first, others) = players.split_at_mut(1);
    tokio::select! {
        _ = first[0].client.until(stalled) => {}
        () = all_play(others, &rolls, |_| false) => panic!("the sockets closed"),
    }
    cluster.start();
    all_play(&mut players, &rolls, in_phase("finished")).await;
    for server in servers {
        assert_computers_rolled(&check_night(server, &players).await);
    }
}
