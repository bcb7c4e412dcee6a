//! What a messaging app or a home screen fetches.

use std::io::Read;

use flate2::read::GzDecoder;
use reqwest::{Method, RequestBuilder};
use serde_json::json;

use crate::support::*;

async fn text(request: RequestBuilder) -> String {
    request.send().await.unwrap().text().await.unwrap()
}

/// The quoted value that follows `start`.
fn after<'a>(page: &'a str, start: &str) -> &'a str {
    page.split_once(start).expect(start).1.split('"').nth(1).unwrap()
}

fn tag<'a>(page: &'a str, name: &str) -> &'a str {
    after(page, &format!(r#"property="og:{name}" content="#))
}

/// The size of a PNG, as a manifest writes it.
async fn picture_size(server: &Server, path: &str) -> String {
    let response = server.request(Method::GET, path).send().await.unwrap();
    assert_eq!(response.headers()["content-type"], "image/png", "{path}");
    let png = response.bytes().await.unwrap();
    let number = |at: usize| u32::from_be_bytes(png[at..at + 4].try_into().unwrap());
    format!("{}x{}", number(16), number(20))
}

#[tokio::test]
async fn a_preview_suits_the_link_and_tells_nothing_of_the_party() {
    let server = Server::frozen();
    let (party, _host, _guests) = server.lobby(json!({}), 1).await;
    let code = party.code.as_str().unwrap();
    let get = |path: &str| text(server.request(Method::GET, path));

    let invitation = get(&format!("/{code}")).await;
    assert_eq!(tag(&invitation, "title"), "You’re invited to Bunco!");
    assert_eq!(get("/aaaaa/").await, invitation, "a wrong code must look the same");
    assert_eq!(tag(&get("/results/abc").await, "title"), "Our Bunco results");
    for path in ["/", "/learn", "/print", "/host", &format!("/{code}/screen")] {
        assert_eq!(tag(&get(path).await, "title"), "Bunco!", "{path}");
    }

    assert_eq!(tag(&invitation, "image"), format!("{}/preview.png", server.url));
    let size = [tag(&invitation, "image:width"), tag(&invitation, "image:height")].join("x");
    assert_eq!(picture_size(&server, "/preview.png").await, size);

    let request = server.request(Method::GET, "/AAAAA").header("accept-encoding", "gzip, br");
    let packed = request.send().await.unwrap();
    assert_eq!(packed.headers()["cache-control"], "no-cache");
    assert_eq!(packed.headers()["content-encoding"], "gzip");
    let mut unpacked = String::new();
    GzDecoder::new(&*packed.bytes().await.unwrap()).read_to_string(&mut unpacked).unwrap();
    assert_eq!(unpacked, invitation);
}

#[tokio::test]
async fn the_picture_is_at_the_public_address_or_else_the_one_asked_for() {
    let public = Server::with(&["--public-url", "https://bunco.example.org"]);
    let page = text(public.request(Method::GET, "/")).await;
    assert_eq!(tag(&page, "image"), "https://bunco.example.org/preview.png");

    let private = Server::start();
    let page = text(private.request(Method::GET, "/").header("host", "a&b@laptop.local:81")).await;
    assert_eq!(tag(&page, "image"), "http://a&amp;b@laptop.local:81/preview.png");
}

#[tokio::test]
async fn a_home_screen_gets_icons_and_opens_the_page_as_an_app() {
    let server = Server::start();
    let page = text(server.request(Method::GET, "/")).await;
    let apple = after(&page, r#"rel="apple-touch-icon" href="#);
    assert_eq!(picture_size(&server, apple).await, "180x180");

    let (_, manifest) = server.get(after(&page, r#"rel="manifest" href="#)).await;
    // Only an app's storage is spared when Safari erases a monthly visitor's.
    assert_eq!(manifest["display"], "standalone");
    let icons = manifest["icons"].as_array().unwrap();
    assert!(icons.iter().any(|icon| icon["purpose"] == "maskable"));
    for icon in icons {
        // Beside the manifest, so that they are found in a static site's folder too.
        let path = format!("/{}", icon["src"].as_str().unwrap());
        assert_eq!(picture_size(&server, &path).await, icon["sizes"]);
    }
}
