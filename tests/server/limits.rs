//! Each size and rate, pushed until the server says no.

use std::io::{Cursor, Write};

use reqwest::Method;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::*;

fn add(count: usize, here: bool) -> Value {
    json!({"type": "add_guests", "names": vec!["Ann"; count], "here": here})
}

#[tokio::test]
async fn a_night_too_long_is_refused_when_it_is_set_up_or_enlarged_and_plays_on() {
    let server = Server::frozen();
    let hours = |sets| json!({"round_ends": "timer", "round_seconds": 3600, "sets": sets});
    let solo = json!({"kind": "solo", "token": token(), "players": 12, "rules": hours(2)});
    let (status, problem) = server.post("/api/v1/parties", solo).await;
    assert_eq!((status, &problem["code"]), (400, &json!("too_long")));

    // A table may roll 30,000 times in each set, so there is room for 16 tables and sets together.
    let (party, mut host, _) = server.lobby(hours(3), 0).await;
    host.must(add(32, true)).await;
    assert_eq!(host.act(json!({"type": "set_rules", "rules": hours(4)})).await, "too_long");
    assert_eq!(host.act(json!({"type": "start"})).await, "too_long");
    assert_eq!(
        server.host(&party).await.until(|view| view["people"].is_object()).await["people"]["warnings"]
            [0],
        "That night is too long for 32 players. Play no more than 2 sets, or choose shorter rounds."
    );
    host.must(json!({"type": "set_rules", "rules": hours(2)})).await;
    host.must(json!({"type": "start"})).await;

    assert_eq!(host.act(json!({"type": "add_set", "rounds": 12})).await, "too_long");
    assert_eq!(host.act(add(1, true)).await, "too_long");
    let mut late = server.watcher(&party).await;
    let join = json!({"type": "join", "name": "Bea"});
    assert_eq!(late.act(join.clone()).await, "too_long");
    host.must(json!({"type": "set_here", "guest": 0, "here": false})).await;
    late.must(join).await;
    host.must(json!({"type": "ring_bell", "round": 0})).await;
}

#[tokio::test]
async fn a_full_hall_fits_and_no_more() {
    let server = Server::frozen();
    let (party, mut host, _) = server.lobby(json!({"sets": 5}), 0).await;
    let mut late = server.watcher(&party).await;
    assert_eq!(late.act(json!({"type": "join", "name": "a".repeat(31)})).await, "bad_name");
    assert_eq!(host.act(add(2_001, false)).await, "room_full");
    host.must(add(1_000, true)).await;
    assert_eq!(late.act(json!({"type": "join", "name": "Bea"})).await, "room_full");
    assert_eq!(host.act(json!({"type": "set_rules", "rules": {"sets": 6}})).await, "too_long");
    host.must(json!({"type": "start"})).await;

    let solo = json!({"kind": "solo", "token": token(), "players": 13});
    assert_eq!(server.post("/api/v1/parties", solo).await.0, 400);
}

#[tokio::test]
async fn long_headers_and_a_long_message_in_small_frames_are_cut_off() {
    let server = Server::frozen();
    let health = |size| server.request(Method::GET, "/healthz").header("cookie", "x".repeat(size));
    assert_eq!(answer(health(30_000)).await.0, 200);
    assert_eq!(answer(health(33_000)).await.0, 431);

    let (_party, mut host, _) = server.lobby(json!({}), 0).await;
    for kind in [Data::Text, Data::Continue] {
        let frame = Frame::message(" ".repeat(40_000), OpCode::Data(kind), false);
        host.send_frame(Message::Frame(frame)).await;
    }
    while host.read().await {}
}

/// A workbook of one sheet, whose first shared string is `shared`.
fn workbook(sheet: &str, shared: &str, styles: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let attributes = format!(r#"Id="r" Type="/relationships/{kind}" Target="{target}""#);
        format!("<Relationships><Relationship {attributes}/></Relationships>")
    };
    let everywhere = r#"<dimension ref="A1:XFD1048576"/>"#;
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, xml) in [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "sheet.xml")),
        ("xl/workbook.xml", r#"<workbook><sheet name="A" r:id="r"/></workbook>"#.into()),
        (
            "xl/sheet.xml",
            format!("<worksheet>{everywhere}<sheetData>{sheet}</sheetData></worksheet>"),
        ),
        (
            "xl/sharedStrings.xml",
            format!(r#"<sst uniqueCount="4000000000"><si><t>{shared}</t></si></sst>"#),
        ),
        ("xl/styles.xml", format!("<styleSheet>{styles}</styleSheet>")),
    ] {
        archive.start_file(path, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[tokio::test]
async fn a_small_workbook_that_stands_for_a_huge_one_is_read_in_part_or_refused() {
    let server = Server::frozen();
    let upload = |file: Vec<u8>| answer(server.request(Method::POST, "/api/v1/roster").body(file));
    let cell = |at: &str| format!(r#"<row><c {at} t="s"><v>0</v></c></row>"#);
    let corners = cell(r#"r="A1048576""#) + &cell(r#"r="XFD1048576""#);
    assert_eq!(upload(workbook(&corners, "Ida", "")).await.1["names"], json!(["Ida"]));

    let long = "Xx".repeat(100_000);
    let (_, roster) = upload(workbook(&cell("").repeat(50), &long, "")).await;
    assert_eq!(roster["left_out"][49]["name"], long[..80]);

    // Opening it would copy the font's name 1,000 times.
    let styles = r#"<xf fontId="0"/>"#.repeat(1_000);
    let styles =
        format!(r#"<fonts><font><name val="{long}"/></font></fonts><cellXfs>{styles}</cellXfs>"#);
    for bomb in [workbook(&corners, "Ida", &styles), workbook(&" ".repeat(21 << 20), "Ida", "")] {
        let (status, problem) = upload(bomb).await;
        assert_eq!(status, 400);
        assert!(problem["message"].as_str().unwrap().contains("too large"), "{problem}");
    }
}

/// How many requests get through before one is slowed, each forwarded for `client` of its number.
async fn until_slowed(server: &Server, path: &str, client: impl Fn(usize) -> String) -> usize {
    let (http, _) = server.request(Method::GET, "/").build_split();
    for sent in 0..1_000 {
        let request = http.post(format!("{}/api/v1/{path}", server.url));
        if answer(request.header("x-forwarded-for", client(sent))).await.0 == 429 {
            return sent;
        }
    }
    panic!("{path} was never slowed");
}

#[tokio::test]
async fn rates_follow_a_forwarded_address_only_from_a_trusted_proxy() {
    let anyone = |number: usize| format!("127.1.{}.{}", number / 256, number % 256);
    assert!(until_slowed(&Server::frozen(), "parties", anyone).await >= 600);

    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]);
    for client in ["127.0.0.2", "127.0.0.3"] {
        // The proxy adds the last address. What comes before is the client's own claim.
        let forwarded = |number| format!("{}, {client}", anyone(number));
        assert!(until_slowed(&server, "roster", forwarded).await >= 200);
    }
}

#[tokio::test]
async fn each_stated_rate_lets_its_burst_through_and_then_slows() {
    let server = Server::with(&["--time-scale", "1000", "--address-header", "cf-connecting-ip"]);
    let party = server.create(json!({"kind": "solo"})).await;
    let (http, _) = server.request(Method::GET, "/").build_split();
    let rolls = format!("parties/{}/rolls", party.id);
    for (client, (method, path, burst)) in [
        (Method::POST, "clubs", 60),
        (Method::POST, "clubs/file", 60),
        (Method::GET, "codes/BBBBB", 60),
        (Method::GET, &*rolls, 200),
        (Method::POST, "roster", 200),
        (Method::POST, "odds", 200),
        (Method::POST, "plan?players=0", 200),
        (Method::POST, "parties", 600),
        (Method::POST, "odds/race?goal=0", 2_000),
        (Method::GET, "clubs/none", 2_000),
        (Method::POST, "qr", 10_000),
    ]
    .into_iter()
    .enumerate()
    {
        let mut passed = 0;
        loop {
            let request = http.request(method.clone(), format!("{}/api/v1/{path}", server.url));
            let request = request.header("cf-connecting-ip", format!("127.0.1.{client}"));
            let bearer = if *path == rolls { &party.token } else { "" };
            let body = if path == "qr" { "x".repeat(500) } else { "goal = 5".into() };
            if answer(request.bearer_auth(bearer).body(body)).await.0 == 429 {
                break;
            }
            passed += 1;
            // Some come back as it goes, and more on a slow machine.
            assert!(passed < 10 * burst, "{path} was never slowed");
        }
        assert!(passed >= burst, "{path} was slowed after {passed}");
    }
}

#[tokio::test]
async fn a_socket_is_read_at_a_hundred_messages_a_second() {
    let server = Server::frozen();
    let (_party, mut host, _) = server.lobby(json!({}), 0).await;
    let mut times = Vec::new();
    for _ in 0..160 {
        host.send(json!({"type": "ping"})).await;
        times.push(host.notice(|notice| notice["type"] == "pong").await["now"].as_u64().unwrap());
    }
    // The first hundred are a burst.
    assert!(times[159] - times[0] >= 500);
}

#[test]
fn a_night_too_long_to_record_is_refused_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let rules = folder.path().join("long.toml");
    std::fs::write(&rules, "sets = 20\nround_ends = 'timer'\nround_seconds = 3600").unwrap();
    let mut command = bunco();
    let output = command
        .args(["simulate", "--record", "--players", "1000", "--rules"])
        .arg(rules)
        .output()
        .unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("too long to record"));
}

/// With 128 open files, the server takes 64 connections, and 48 from one address.
#[cfg(unix)]
mod connections {
    use tokio::net::TcpStream;
    use tokio_tungstenite::tungstenite::client::IntoClientRequest;
    use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

    use super::*;

    type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

    fn with_few_files(args: &[&str]) -> Server {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", r#"ulimit -n 128 && exec "$0" "$@""#]).arg(bunco().get_program());
        shell.env("BUNCO_LOG", "error");
        Server::run(shell, args)
    }

    async fn open(url: &str, client: &str) -> Option<Socket> {
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", client.parse().unwrap());
        Some(connect_async(request).await.ok()?.0)
    }

    async fn fill(url: &str, client: &str) -> Vec<Socket> {
        let mut sockets = Vec::new();
        while let Some(socket) = open(url, client).await {
            sockets.push(socket);
            assert!(sockets.len() < 100, "nothing was refused");
        }
        sockets
    }

    #[tokio::test]
    async fn one_address_gets_its_share_and_gets_it_back() {
        let server = with_few_files(&[]);
        let url = server.create(json!({"kind": "online"})).await.socket_url(&server);
        let sockets = fill(&url, "127.0.0.2").await;
        // The request that made the party may still hold a place.
        assert!((47..=48).contains(&sockets.len()), "{}", sockets.len());
        drop(sockets);
        let reopened = async { while open(&url, "127.0.0.2").await.is_none() {} };
        tokio::time::timeout(std::time::Duration::from_secs(5), reopened).await.unwrap();
    }

    #[tokio::test]
    async fn a_proxy_carries_several_shares_and_a_full_server_still_saves() {
        let server = with_few_files(&["--trusted-proxy", "127.0.0.1"]);
        let (party, mut host, _) = server.lobby(json!({}), 0).await;
        let url = party.socket_url(&server);
        let (first, second) = (fill(&url, "127.0.0.2").await, fill(&url, "127.0.0.3").await);
        assert_eq!(first.len(), 48);
        assert!((13..=15).contains(&second.len()), "{}", second.len());
        host.must(json!({"type": "lock", "on": true})).await;
    }
}
