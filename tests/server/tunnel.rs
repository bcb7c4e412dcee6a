//! The button for friends far away, with a script in place of `cloudflared`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use reqwest::Method;
use serde_json::json;

use crate::support::*;

const ROUTE: &str = "/api/v1/server/tunnel";
const HOST: &str = "three-fair-dice.trycloudflare.com";

#[tokio::test]
async fn a_tunnel_opens_when_asked_is_trusted_and_stops_with_the_server() {
    let folder = tempfile::tempdir().unwrap();
    let (program, said) = (folder.path().join("cloudflared"), folder.path().join("said"));
    let install = |script: &str| {
        fs::write(&program, format!("#!/bin/sh\necho $$ \"$@\" > '{}'\n{script}", said.display()))
            .unwrap();
        fs::set_permissions(&program, PermissionsExt::from_mode(0o755)).unwrap();
    };
    let is_running = || {
        let said = fs::read_to_string(&said).unwrap();
        let id = said.split(' ').next().unwrap();
        Command::new("sh").args(["-c", "kill -0 $0 2>&-", id]).status().unwrap().success()
    };
    let mut command = bunco();
    command.env("PATH", folder.path());
    let mut server = Server::run(command, &[]);
    let from_afar = |method, path, address: &str| {
        answer(server.request(method, path).header("host", HOST).header("x-forwarded-for", address))
    };

    assert_eq!(server.post(ROUTE, json!(null)).await.1["code"], "no_cloudflared");
    install("echo 'failed: Post https://api.trycloudflare.com no such host' >&2");
    assert_eq!(server.post(ROUTE, json!(null)).await.1["code"], "no_tunnel");
    assert_eq!(from_afar(Method::GET, "/", "127.0.0.2").await.0, 421);

    install(&format!(
        "echo 'INF see https://www.cloudflare.com\nINF |  https://{HOST}  |\nINF Registered tunnel connection' >&2; exec /bin/sleep 60"
    ));
    let (_, info) = server.post(ROUTE, json!(null)).await;
    assert_eq!(
        [&info["url"], &info["reach"], &info["only_tonight"]],
        [&json!(format!("https://{HOST}")), &json!("anyone"), &json!(true)]
    );
    assert!(fs::read_to_string(&said).unwrap().trim().ends_with(&format!("--url {}", server.url)));
    assert!(from_afar(Method::GET, "/api/v1/server", "127.0.0.2").await.1["laptop"].is_null());
    assert_eq!(from_afar(Method::DELETE, ROUTE, "127.0.0.2").await.0, 403);
    // One guest's wrong codes hold up no other.
    while from_afar(Method::GET, "/api/v1/codes/BBBBB", "127.0.0.2").await.0 != 429 {}
    assert_eq!(from_afar(Method::GET, "/api/v1/codes/BBBBB", "127.0.0.3").await.0, 404);

    assert_eq!(answer(server.request(Method::DELETE, ROUTE)).await.1["reach"], "this_computer");
    assert!(!is_running());
    server.post(ROUTE, json!(null)).await;
    assert!(is_running());
    signal(server.process().id(), "-TERM");
    assert!(server.process().wait().unwrap().success() && !is_running());
}
