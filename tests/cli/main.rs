//! The terminal commands, run as the real binary.

mod odds;
mod play;
mod records;
mod roster;
mod rules;

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// What a finished command printed, and its exit code.
#[derive(Debug)]
struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Run {
    /// Its output, given that it succeeded quietly.
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (Some(0), ""));
        self.out
    }

    /// Its complaint, given that it failed with one line and no output.
    #[track_caller]
    fn refused(self) -> String {
        assert_eq!((self.code, self.out.as_str()), (Some(1), ""), "{}", self.err);
        assert!(!self.err.trim_end().contains(char::is_control), "{:?}", self.err);
        self.err
    }
}

fn start(arguments: &str, variables: &[(&str, &str)]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_bunco"))
        .args(arguments.split(' '))
        .env_remove("NO_COLOR")
        .env_remove("CLICOLOR_FORCE")
        .envs(variables.iter().copied())
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn finish(mut child: Child, input: &[u8]) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command may rightly end without reading all it is given.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code(), out, err }
}

fn bunco(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    finish(start(arguments, &[]), input.as_ref())
}

/// Saves a file in the folder that commands run in.
fn save(name: &str, contents: impl AsRef<[u8]>) {
    std::fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), contents).unwrap();
}

#[test]
fn every_command_has_help_and_exits_2_on_wrong_usage() {
    for command in ["serve", "play", "rules", "odds", "simulate", "verify", "roster", "backup"] {
        assert!(bunco(&format!("{command} --help"), "").ok().contains("Usage:"));
        assert_eq!(bunco(&format!("{command} --nonsense"), "").code, Some(2));
    }
}

#[test]
fn every_flag_that_takes_a_number_says_what_to_give() {
    let flags = [
        ("play --players", "a whole number from 2 to 1000"),
        ("play --seed", "a whole number, 0 or more"),
        ("rules classic --players", "a whole number from 2 to 1000"),
        ("odds --target", "a whole number from 1 to 6"),
        ("simulate --players", "a whole number from 2 to 1000"),
        ("simulate --seed", "a whole number, 0 or more"),
        ("simulate --nights", "a whole number from 1 to"),
        ("simulate --nights 1 --threads", "a whole number from 1 to 1024"),
        ("simulate --seconds-per-roll", "a number from 0.5 to 60"),
        ("simulate --nights 1 --seconds-between-rounds", "a number from 0 to 3600"),
        ("simulate --nights 1 --minutes-available", "a number from 1 to 10080"),
        ("serve --backups", "a whole number, 0 or more"),
        ("serve --keep-days", "a whole number, 1 or more"),
        ("serve --time-scale", "a number from 0 to 1000"),
        ("serve --lan-address", "an IP address"),
        ("serve --trusted-proxy", "an IP address"),
    ];
    let says = |run: Run, words: &str| {
        assert!(run.code == Some(2) && run.err.contains(words), "{words}: {run:?}");
    };
    for (flag, wanted) in flags {
        says(bunco(&format!("{flag} lots"), ""), wanted);
        let negative = if wanted.starts_with("a number") { "below zero" } else { wanted };
        says(bunco(&format!("{flag} -3"), ""), negative);
    }
    for variable in ["BUNCO_BACKUPS", "BUNCO_KEEP_DAYS", "BUNCO_TIME_SCALE"] {
        says(finish(start("serve", &[(variable, "lots")]), b""), "give a");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for command in ["play --players 12", "simulate --rules classic --players 48 --record"] {
        let mut child = start(command, &[]);
        drop(child.stdout.take());
        finish(child, &[b'\n'; 5000]).ok();
    }
}
