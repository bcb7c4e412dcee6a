//! A throwaway PostgreSQL on loopback, for the store's tests and the server's.
//!
//! `scripts/test` goes by a test's name to leave out those whose programs are not installed.

// Each test program uses a part of it.
#![allow(dead_code)]

use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

/// PostgreSQL will not run as root.
const NOBODY: u32 = 65_534;

const SETTINGS: &str = "
    listen_addresses = '127.0.0.1'
    unix_socket_directories = ''
    fsync = off
    shared_buffers = 8MB
    max_connections = 200
    autovacuum = off
";

/// Waits for its input to close, which happens however the tests end.
const JANITOR: &str = r#"read _; "$0" stop -D "$1/data" -m immediate; rm -rf "$1""#;

pub struct Cluster {
    programs: PathBuf,
    folder: PathBuf,
    user: Option<u32>,
    port: u16,
    pub password: String,
    janitor: Option<Child>,
}

impl Cluster {
    /// Already running, without TLS.
    pub fn new() -> Self {
        let mut cluster = Self::create();
        cluster.start_on_a_free_port();
        cluster
    }

    /// Its certificate is `server.crt`, for 127.0.0.1, signed by `ca.crt`. `other.crt` is for the
    /// same address, and signed by itself.
    pub fn with_tls() -> Self {
        require_in_name("with_openssl");
        let mut cluster = Self::create();
        let address = "-addext subjectAltName=IP:127.0.0.1";
        let signed =
            format!("{address} -addext basicConstraints=CA:FALSE -CA ca.crt -CAkey ca.key");
        for (name, more) in [("ca", ""), ("other", address), ("server", &signed)] {
            let request = format!(
                "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
                 -subj /CN={name} -keyout {name}.key -out {name}.crt {more}"
            );
            run(cluster.command("openssl".as_ref()).args(request.split_whitespace()));
        }
        cluster.present("server");
        cluster.start_on_a_free_port();
        cluster
    }

    /// The certificate to use from the next start.
    pub fn present(&self, name: &str) {
        self.configure(&format!(
            "ssl = on\nssl_cert_file = '../{name}.crt'\nssl_key_file = '../{name}.key'"
        ));
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Of a database that starts empty.
    pub fn url(&self) -> String {
        self.url_of("postgres")
    }

    /// The URL of another empty database.
    pub fn new_database(&self) -> String {
        let name = format!("test_{}", rand::random::<u64>());
        self.sql(&self.url(), &format!("CREATE DATABASE {name}"));
        self.url_of(&name)
    }

    /// Returns any rows, one a line.
    pub fn sql(&self, url: &str, sql: &str) -> String {
        run(self.program("psql").args(["-XAtq", "-d", url, "-c", sql])).trim().into()
    }

    /// Loads what `pg_dump` wrote.
    pub fn restore(&self, url: &str, dump: &str) {
        fs::write(self.file("dump.sql"), dump).unwrap();
        run(self.program("psql").args(["-Xq", "-vON_ERROR_STOP=1", "-d", url, "-f", "dump.sql"]));
    }

    /// As in a crash: connections are cut, and the next start recovers.
    pub fn stop(&self) {
        run(self.program("pg_ctl").args(["stop", "-D", "data", "-m", "immediate"]));
    }

    /// On the same port. Returns once it takes connections.
    pub fn start(&self) {
        assert!(self.try_start(), "{}", self.log());
    }

    pub fn restart(&self) {
        self.stop();
        self.start();
    }

    fn create() -> Self {
        require_in_name("on_postgres");
        let programs = programs();
        let folder = tempfile::Builder::new().prefix("bunco-postgres-").tempdir().unwrap().keep();
        let user = (fs::metadata(&folder).unwrap().uid() == 0).then_some(NOBODY);
        chown(&folder, user, user).unwrap();
        let password = hex::encode(rand::random::<[u8; 12]>());
        fs::write(folder.join("password"), &password).unwrap();
        chown(folder.join("password"), user, user).unwrap();
        let mut cluster = Self { programs, folder, user, port: 0, password, janitor: None };

        let mut janitor = cluster.command("sh".as_ref());
        janitor.args(["-c", JANITOR]).arg(cluster.programs.join("pg_ctl")).arg(&cluster.folder);
        // In a group of its own, so that Ctrl+C spares it.
        janitor.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        cluster.janitor = Some(janitor.spawn().unwrap());

        let options =
            "-D data -U bunco -A password --pwfile password -E UTF8 --no-locale --no-sync";
        run(cluster.program("initdb").args(options.split(' ')));
        cluster.configure(SETTINGS);
        cluster
    }

    fn start_on_a_free_port(&mut self) {
        for _ in 0..5 {
            // Below those that the system hands out, so that it is still free after a stop.
            self.port = rand::random_range(15_000..30_000);
            let free = TcpListener::bind(("127.0.0.1", self.port)).is_ok();
            self.configure(&format!("port = {}", self.port));
            if free && self.try_start() {
                return;
            }
        }
        panic!("PostgreSQL did not start: {}", self.log());
    }

    fn try_start(&self) -> bool {
        let start = self.program("pg_ctl").args(["start", "-D", "data", "-l", "log"]).output();
        start.unwrap().status.success()
    }

    fn configure(&self, settings: &str) {
        let file = self.file("data/postgresql.conf");
        fs::write(&file, fs::read_to_string(&file).unwrap() + settings + "\n").unwrap();
    }

    fn log(&self) -> String {
        fs::read_to_string(self.file("log")).unwrap_or_default()
    }

    fn url_of(&self, database: &str) -> String {
        format!("postgres://bunco:{}@127.0.0.1:{}/{database}", self.password, self.port)
    }

    fn program(&self, name: &str) -> Command {
        self.command(&self.programs.join(name))
    }

    /// Without the developer's own `PG*` settings.
    fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env_clear().env("LC_ALL", "C").env("TZ", "UTC");
        command.env("PATH", env::var_os("PATH").unwrap_or_default());
        if let Some(user) = self.user {
            command.uid(user).gid(user);
        }
        command
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Waiting closes its input.
        let _ = self.janitor.as_mut().map(Child::wait);
    }
}

/// A test's thread has its name, unless tests run one at a time.
fn require_in_name(words: &str) {
    let name = std::thread::current().name().unwrap_or_default().to_owned();
    assert!(name == "main" || name.contains(words), "put `{words}` in the name of {name}");
}

/// The folder that holds `initdb`.
fn programs() -> PathBuf {
    let path = env::var_os("PATH").unwrap_or_default();
    let debian = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    env::split_paths(&path)
        .chain(debian.map(|version| version.path().join("bin")))
        .find_map(|folder| Some(folder.join("initdb").canonicalize().ok()?.parent()?.into()))
        .expect("these tests need PostgreSQL: `apt-get install postgresql`, or put initdb on PATH")
}

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
