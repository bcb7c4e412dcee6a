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
