//! Starting the server, and what it says when it cannot.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::support::*;

/// The one line that a server which cannot start prints.
fn refusal(listen: &str, database: &Path) -> String {
    let before = fs::read(database).ok();
    let output =
        bunco().args(["serve", "--listen", listen, "--database"]).arg(database).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read(database).ok(), before, "the file was touched");
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(message.lines().count(), 1, "{message}");
    message
}

#[tokio::test]
async fn it_serves_its_page_compressed_and_says_it_is_healthy() {
    let server = Server::start();
    assert_eq!(server.get("/healthz").await.0, 200);
    for path in ["/", "/KTRWB", "/results/abc"] {
        let request =
            server.request(reqwest::Method::GET, path).header("accept-encoding", "gzip, deflate");
        let page = request.send().await.unwrap();
        assert_eq!(page.headers()["content-encoding"], "gzip");
        assert!(
            page.headers()["content-security-policy"]
                .to_str()
                .unwrap()
                .starts_with("default-src 'self'")
        );
    }
    assert_eq!(server.get("/assets/gone.js").await.0, 404);
    assert_eq!(server.get("/api/v1/nothing").await.1["code"], "not_found");
}

#[test]
fn a_busy_port_is_named() {
    let server = Server::start();
    let address = server.url.trim_start_matches("http://");
    let message = refusal(address, &server.folder.path().join("second.db"));
    assert!(message.contains("in use") && message.contains("--listen"), "{message}");
}

#[test]
fn a_database_that_cannot_be_used_is_left_as_it_was() {
    let mut server = Server::start();
    server.kill();
    let file = |name| server.folder.path().join(name);
    let sqlite =
        |path: &Path, sql| rusqlite::Connection::open(path).unwrap().execute_batch(sql).unwrap();
    sqlite(&server.database(), "PRAGMA wal_checkpoint(TRUNCATE)");
    let sound = fs::read(server.database()).unwrap();

    fs::write(file("letter.db"), "Dear Rosa, ".repeat(100)).unwrap();
    fs::write(file("torn.db"), [&sound[..4096], &vec![0xff; sound.len() - 4096]].concat()).unwrap();
    fs::write(file("cut.db"), &sound[..sound.len() - 1]).unwrap();
    sqlite(&file("recipes.db"), "CREATE TABLE recipes (name)");
    fs::write(file("newer.db"), &sound).unwrap();
    sqlite(&file("newer.db"), "PRAGMA user_version = 99");
    fs::write(file("locked.db"), &sound).unwrap();
    let mut read_only = fs::metadata(file("locked.db")).unwrap().permissions();
    read_only.set_readonly(true);
    fs::set_permissions(file("locked.db"), read_only).unwrap();

    for (name, cause) in [
        ("letter.db", "damaged"),
        ("torn.db", "damaged"),
        ("cut.db", "damaged"),
        ("recipes.db", "another program"),
        ("newer.db", "newer version"),
        ("locked.db", "cannot be written"),
        ("letter.db/inside.db", "cannot be written"),
    ] {
        let message = refusal("127.0.0.1:0", &file(name));
        assert!(
            message.contains(cause) && message.contains("--database") != (name == "newer.db"),
            "{message}"
        );
    }
}

#[tokio::test]
async fn a_damaged_log_is_an_error_and_never_an_empty_party() {
    let mut server = Server::frozen();
    let (party, _host, _guests) = server.lobby(json!({}), 2).await;
    let db = rusqlite::Connection::open(server.database()).unwrap();
    db.execute("UPDATE log SET body = '{' WHERE seq = 2", []).unwrap();
    server.restart();

    let mut host = Client::open(&server, &party, json!({"token": party.token})).await;
    let refused = host.notice(|notice| notice["type"] == "refused").await;
    assert_eq!(refused["problem"]["code"], "unavailable");
    assert_eq!(host.view, json!({}));
}

#[tokio::test]
async fn play_waits_while_the_database_cannot_be_written_and_then_goes_on() {
    let server = Server::frozen();
    let party = server.create(json!({"kind": "solo"})).await;
    let mut you = server.host(&party).await;
    let db = rusqlite::Connection::open(server.database()).unwrap();
    db.execute_batch("BEGIN IMMEDIATE").unwrap();
    you.send(json!({"type": "command", "id": "roll", "action": you.roll()})).await;
    assert_eq!(you.until(|view| view["stalled"] == true).await["table"]["turn"], 0);

    db.execute_batch("ROLLBACK").unwrap();
    assert_eq!(you.notice(|notice| notice["id"] == "roll").await["type"], "done");
    assert_eq!((&you.view["stalled"], &you.view["table"]["turn"]), (&json!(false), &json!(1)));
}

#[tokio::test]
async fn phones_on_the_network_are_let_in_from_this_computer_only() {
    let server = Server::with(&["--lan-address", "127.0.0.2"]);
    let (_, before) = server.get("/api/v1/server").await;
    assert_eq!(
        (&before["reach"], &before["can_open_lan"]),
        (&json!("this_computer"), &json!(true))
    );
    let tunnelled = server
        .request(reqwest::Method::POST, "/api/v1/server/lan")
        .header("x-forwarded-for", "127.0.0.9");
    assert_eq!(answer(tunnelled).await.0, 403);

    // Only Linux answers on every loopback address.
    if cfg!(target_os = "linux") {
        let (_, after) = server.post("/api/v1/server/lan", json!(null)).await;
        let url = server.url.replace("127.0.0.1", "127.0.0.2");
        let shown = ["reach", "url", "can_open_lan"].map(|key| &after[key]);
        assert_eq!(
            json!([shown, after["laptop"]["reached"]]),
            json!([["this_network", url, false], false])
        );
        assert_eq!(server.post("/api/v1/server/lan?address=127.0.0.3", json!(null)).await.0, 400);
        assert_eq!(server.post("/api/v1/server/lan?address=127.0.0.2", json!(null)).await.0, 200);
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        assert_eq!(answer(client.get(format!("{url}/api/v1/presets"))).await.0, 200);
        assert_eq!(server.get("/api/v1/server").await.1["laptop"]["reached"], true);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_double_click_opens_the_browser_and_a_second_finds_the_first() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::fs::PermissionsExt;
    use std::process::Stdio;

    let folder = tempfile::tempdir().unwrap();
    let (browser, opened) = (folder.path().join("xdg-open"), folder.path().join("opened"));
    std::fs::write(&browser, format!("#!/bin/sh\necho \"$1\" > '{}'\n", opened.display())).unwrap();
    std::fs::set_permissions(&browser, PermissionsExt::from_mode(0o755)).unwrap();
    // Reading from it waits for the browser.
    assert!(std::process::Command::new("mkfifo").arg(&opened).status().unwrap().success());
    let click = |address: &str| {
        let mut click = bunco();
        click.env_clear().env("PATH", folder.path()).env("DISPLAY", ":0").stdout(Stdio::piped());
        click.env("BUNCO_LISTEN", address).env("BUNCO_DATABASE", folder.path().join("bunco.db"));
        let mut child = click.spawn().unwrap();
        let said = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        (child, said, std::fs::read_to_string(&opened).unwrap().trim().to_owned())
    };
    let (mut first, said, url) = click("127.0.0.1:0");
    let (mut second, said_again, same_url) = click(url.trim_start_matches("http://"));
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(said.contains(&url) && said_again.contains("already running"), "{said} {said_again}");
    assert!(same_url == url && second.wait().unwrap().success());
}

/// A limit on file size stands in for the disk.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named_as_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" "$@""#, env!("CARGO_BIN_EXE_bunco")]);
    shell
        .args(["serve", "--listen", "127.0.0.1:0", "--database"])
        .arg(folder.path().join("bunco.db"));
    let message = String::from_utf8(shell.output().unwrap().stderr).unwrap();
    assert!(message.contains("disk is full") && !message.contains("--database"), "{message}");
}
