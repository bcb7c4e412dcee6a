mod client;

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

pub use client::*;

pub fn bunco() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bunco"));
    command.env("BUNCO_TIME_SCALE", "0.002").env("BUNCO_LOG", "error");
    command
}

/// `name` is such as `-TERM`.
#[cfg(unix)]
pub fn signal(process: u32, name: &str) {
    let arguments = ["-c", "kill $0 $1", name, &process.to_string()];
    assert!(Command::new("sh").args(arguments).status().unwrap().success());
}

pub fn token() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}

pub struct Server {
    pub url: String,
    pub folder: tempfile::TempDir,
    /// What it printed when it started.
    pub greeting: String,
    command: Command,
    child: Child,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    /// With waits so long that nothing happens unless the test does it.
    pub fn frozen() -> Self {
        Self::with(&["--time-scale", "1000"])
    }

    pub fn with(args: &[&str]) -> Self {
        Self::run(bunco(), args)
    }

    /// `command` ends in the program. The database is a new file unless `args` name another.
    pub fn run(mut command: Command, args: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        command.args(["serve", "--listen", "127.0.0.1:0"]).args(args);
        command.env("BUNCO_DATABASE", folder.path().join("bunco.db"));
        let (child, url, greeting) = spawn(&mut command);
        Self { url, folder, greeting, command, child }
    }

    pub fn process(&mut self) -> &mut Child {
        &mut self.child
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("bunco.db")
    }

    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// On a new port, since another test may have taken the old one.
    pub fn restart(&mut self) {
        self.kill();
        (self.child, self.url, self.greeting) = spawn(&mut self.command);
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        client.request(method, format!("{}{path}", self.url))
    }

    pub async fn get(&self, path: &str) -> (u16, Value) {
        answer(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> (u16, Value) {
        answer(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn create(&self, mut body: Value) -> Party {
        let token = token();
        body["token"] = json!(token);
        let (status, link) = self.post("/api/v1/parties", body).await;
        assert_eq!(status, 201, "{link}");
        Party { id: link["party"].as_str().unwrap().into(), code: link["code"].clone(), token }
    }

    pub async fn host(&self, party: &Party) -> Client {
        Client::connect(self, party, &party.token).await
    }

    pub async fn watcher(&self, party: &Party) -> Client {
        Client::connect(self, party, &token()).await
    }

    pub async fn guest(&self, party: &Party, name: &str) -> Client {
        let mut guest = self.watcher(party).await;
        guest.must(json!({"type": "join", "name": name})).await;
        guest
    }

    /// A lobby with a host who does not play, in which nobody is hurried.
    pub async fn lobby(&self, rules: Value, guests: usize) -> (Party, Client, Vec<Client>) {
        let party = self.create(json!({"kind": "online", "rules": rules})).await;
        let mut host = self.host(&party).await;
        host.set_waits(None, None).await;
        let mut joined = Vec::new();
        for number in 0..guests {
            joined.push(self.guest(&party, &format!("Guest {number}")).await);
        }
        (party, host, joined)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn spawn(command: &mut Command) -> (Child, String, String) {
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let greeting: String =
        lines.take_while(|line| !line.starts_with("Press")).map(|line| line + " ").collect();
    let url = greeting.split(' ').find(|word| word.starts_with("http://")).expect("an address");
    (child, url.into(), greeting)
}

pub async fn answer(request: RequestBuilder) -> (u16, Value) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap_or_default())
}

pub struct Party {
    pub id: String,
    pub code: Value,
    pub token: String,
}

impl Party {
    pub fn socket_url(&self, server: &Server) -> String {
        format!("{}/api/v1/parties/{}/socket", server.url.replace("http", "ws"), self.id)
    }
}

/// Downloads the night's record and has `bunco verify` check it.
pub async fn verified_record(server: &Server, view: &Value) -> Value {
    let key = view["results"]["key"].as_str().unwrap();
    let (status, record) = server.get(&format!("/api/v1/results/{key}/record.json")).await;
    assert_eq!(status, 200, "{record}");
    let path = server.folder.path().join("night.json");
    std::fs::write(&path, record.to_string()).unwrap();
    let checked = bunco().arg("verify").arg(&path).output().unwrap();
    assert!(checked.status.success(), "{}", String::from_utf8_lossy(&checked.stderr));
    record
}
