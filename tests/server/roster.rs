//! Guest lists, uploaded for a preview.

use reqwest::Method;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_guest_list_is_read_up_to_its_own_limit() {
    let server = Server::start();
    let upload = |body: String| answer(server.request(Method::POST, "/api/v1/roster").body(body));

    let notes = "x".repeat(100_000);
    let (status, roster) = upload(format!("Name,RSVP,Notes\nIda,yes,{notes}\nUna,no,")).await;
    let left_out = json!([{"line": 3, "name": "Una", "reason": "not coming"}]);
    assert_eq!(
        (status, roster),
        (200, json!({"names": ["Ida"], "left_out": left_out, "notes": []}))
    );

    let (status, problem) = upload("%PDF-1.7".into()).await;
    assert_eq!((status, &problem["code"]), (400, &json!("bad_roster")));
    let (status, problem) = upload("x".repeat((2 << 20) + 1)).await;
    assert_eq!((status, &problem["message"]), (413, &json!("A guest list can be up to 2 MB.")));
}

#[tokio::test]
async fn details_and_choices_are_asked_for_in_the_query() {
    let server = Server::start();
    let upload = |query: &str| {
        let path = format!("/api/v1/roster?{query}");
        answer(server.request(Method::POST, &path).body("Lee,Ida,ida@example.org\nRoy,Una,"))
    };
    let (status, list) = upload("details=true&columns=last,first,email&has_headings=false").await;
    let ida = json!({"name": "Ida Lee", "details": {"email": "ida@example.org"}});
    assert_eq!((status, &list["lines"][0]["guests"]), (200, &json!([ida])));
    assert!(!upload("details=false").await.1.to_string().contains('@'));
    assert_eq!(upload("details=true&columns=shoe_size").await.0, 400);
}
