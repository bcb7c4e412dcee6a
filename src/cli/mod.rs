//! The command line: a file for each command.

mod backup;
mod database;
mod desktop;
mod input;
mod logging;
mod odds;
mod planner;
mod play;
mod restore;
mod results;
mod roster;
mod rules;
mod serve;
mod signals;
mod simulate;
mod site;
mod style;
mod verify;

use std::process::ExitCode;
use std::{env, io};

use bunco_engine::text::printable;
use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

/// Bunco by your own house rules. With no command, serves the game to your browser.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game to browsers
    Serve(serve::Args),
    /// Write the game as static files, which play on one device with no server
    Site(site::Args),
    /// Play the computer in the terminal
    Play(play::Args),
    /// List the presets, or explain house rules in plain English
    Rules(rules::Args),
    /// Work out the exact odds of a roll, a turn, a round and a game
    Odds(odds::Args),
    /// Play a night with simulated people, or many to see what to expect
    Simulate(simulate::Args),
    /// Check a night's record against its rules
    Verify(verify::Args),
    /// Print the names on a guest list
    Roster(roster::Args),
    /// Copy the SQLite database, even while it is being served
    Backup(backup::Args),
    /// Put a backup in place of the SQLite database, and keep what was there
    Restore(restore::Args),
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| about_a_negative(error).exit());
    let at_desktop = cli.command.is_none() && desktop::is_present();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args, at_desktop),
        Command::Site(args) => site::run(args),
        Command::Play(args) => play::run(args),
        Command::Rules(args) => rules::run(args),
        Command::Odds(args) => odds::run(args),
        Command::Simulate(args) => simulate::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Roster(args) => roster::run(args),
        Command::Backup(args) => backup::run(args),
        Command::Restore(args) => restore::run(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("bunco: {}", printable(&in_words(&error)));
            if at_desktop {
                desktop::hold_window();
            }
            ExitCode::FAILURE
        }
    }
}

/// clap takes the `-3` of `--players -3` for an unknown flag. This complains of the number instead.
fn about_a_negative(error: clap::Error) -> clap::Error {
    let mut words: Vec<String> = env::args_os().map(|it| it.to_string_lossy().into()).collect();
    let is_negative = |word: &str| word.starts_with('-') && word.parse::<f64>().is_ok();
    let at = words.windows(2).position(|it| it[0].starts_with("--") && is_negative(&it[1]));
    let Some(at) = at.filter(|_| error.kind() == ErrorKind::UnknownArgument) else { return error };
    let value = words.remove(at + 1);
    let below_zero = format!("invalid value '{value}' for '{}': it is below zero\n", words[at]);
    words[at] += &format!("={value}");
    Cli::try_parse_from(words)
        .err()
        .unwrap_or_else(|| clap::Error::raw(ErrorKind::ValueValidation, below_zero))
}

/// The error and its causes, without the system's error numbers.
fn in_words(error: &anyhow::Error) -> String {
    let plain = |cause: String| match cause.rsplit_once(" (os error ") {
        Some((words, number)) if number.trim_end_matches(')').parse::<i32>().is_ok() => {
            words.into()
        }
        _ => cause,
    };
    error.chain().map(|cause| plain(cause.to_string())).collect::<Vec<_>>().join(": ")
}

/// Whether the reader of our output has simply had enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe)
}
