//! The command line: a file for each command.

mod serve;

use std::process::ExitCode;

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
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("bunco: {error:#}");
            ExitCode::FAILURE
        }
    }
}
