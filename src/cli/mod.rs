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

use std::io;
use std::process::ExitCode;

use bunco_engine::text::printable;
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
    /// List the presets, or tell house rules in plain English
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
    let cli = Cli::parse();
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
            eprintln!("bunco: {}", printable(&format!("{error:#}")));
            if at_desktop {
                desktop::hold_window();
            }
            ExitCode::FAILURE
        }
    }
}

/// Whether the reader of our output has simply had enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe)
}
