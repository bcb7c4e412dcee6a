//! What a volunteer's link opens over HTTP, and patches over a socket.

use reqwest::Method;
use serde_json::json;

use crate::support::{Client, Server, answer, token};

#[tokio::test]
async fn the_door_reads_notes_but_no_numbers_and_has_no_other_route() {
    let server = Server::start();
    let party = server.create(json!({"kind": "real_dice"})).await;
    let mut host = server.host(&party).await;
    let names: Vec<_> = (0..100).map(|guest| format!("Guest {guest}")).collect();
    host.must(json!({"type": "add_guests", "names": names, "here": false})).await;
    let route = |method, rest: &str, token: &str| {
        server.request(method, &format!("/api/v1/parties/{}{rest}", party.id)).bearer_auth(token)
    };
    let details =
        json!({"0": {"phone": "555 201 0101", "email": "a@example.org", "note": "No nuts"}});
    answer(route(Method::POST, "/details", &party.token).json(&details)).await;
    let job = json!({"job": "door"});
    let (_, link) = answer(route(Method::POST, "/volunteers", &party.token).json(&job)).await;
    let link = link.as_str().unwrap();

    assert_eq!(
        answer(route(Method::GET, "/details", link)).await,
        (200, json!({"0": {"note": "No nuts"}}))
    );
    for request in [
        route(Method::POST, "/details", link).json(&details),
        route(Method::POST, "/volunteers", link).json(&job),
        route(Method::DELETE, "/details", link),
        route(Method::GET, "/accounts.csv", link),
        route(Method::GET, "/signs", link),
        route(Method::DELETE, "", link),
    ] {
        assert!((403..=404).contains(&answer(request).await.0));
    }

    let hello = json!({"token": token(), "volunteer_token": link, "topics": ["door", "desk"], "patches": true});
    let mut door = Client::open(&server, &party, hello).await;
    assert!(door.until(|view| view["door"].is_array()).await["desk"].is_null());
    door.must(json!({"type": "check_in", "guest": 40, "here": true})).await;
    let edit = &door.until(|view| view["patch"].is_array()).await["patch"][0];
    assert_eq!(
        (&edit[0], &edit[1], &edit[3][0]["here"]),
        (&json!(["door"]), &json!(40), &json!(true))
    );
    let view = host.until(|view| view["people"]["guests"][40]["here"] == true).await;
    assert!(view["patch"].is_null());
}
