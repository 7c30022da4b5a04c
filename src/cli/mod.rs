//! The command line: arguments, files, printing and exit codes. Each subcommand has a file.

mod check;
mod compare;
mod drill;
mod evidence;
mod experiments;
mod figures;
mod files;
mod filter;
mod kit;
mod measures;
mod members;
mod options;
mod output;
mod page;
mod params;
mod personalities;
#[cfg(feature = "game")]
mod play;
mod preview;
mod profile;
mod progress;
mod replay;
mod report;
mod rungs;
mod sim;
mod soak;
mod tune;

pub use files::{PendingFile, save_profile, write_atomically};
pub use options::MatchOptions;

use crate::analysis::Interrupted;
use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// The status of a program that Ctrl-C stopped, by the shells' convention.
const INTERRUPTED: u8 = 130;

/// Football, basketball and fighting bots for party brawlers.
#[derive(Parser)]
#[command(name = "critterball", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window straight into a match; with no command, it opens on the menu
    #[cfg(feature = "game")]
    Play(play::Options),
    /// Play matches with no window and print their measures
    Sim(sim::Options),
    /// Find out whether one profile or scheme beats another
    Compare(compare::Options),
    /// Search for a stronger profile or scheme, and write it to a new file
    Tune(tune::Options),
    /// Play a recorded match again
    Replay(replay::Options),
    /// Find the faults in levels, profiles, characters and set plays, and show who goes where
    Check(check::Options),
    /// Draw who goes where on a level at each team size
    Preview(preview::Options),
    /// Copy the Tiled kit and the built-in levels, profiles and characters to a folder
    Kit(kit::Options),
    /// List every profile parameter
    Params(params::Options),
    /// Show a profile's final values and what set each
    Profile(profile::Options),
    /// Show each parameter's effect on its statistic
    Evidence(evidence::Options),
    /// Show how well one match tells each personality from the others
    Personalities(personalities::Options),
    /// Show whether levels play well: scores, own goals, crowding, stalls and the rest
    Measures(measures::Options),
    /// Show what each layer of the AI is worth
    Experiments(experiments::Options),
    /// Play random matches on random levels, and report any that break
    Soak(soak::Options),
    /// Measure the ball skills in small scenes, or watch one
    Drill(drill::Options),
    /// Count how often each rung of the zone ladder is played
    Rungs(rungs::Options),
}

/// A mistake in the arguments that shows only after they have been parsed. It exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadUsage(String);

/// Runs the program on its own arguments.
pub fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse().command) else { return ExitCode::SUCCESS };
    for line in format!("{error:#}").lines() {
        output::note(format_args!("error: {line}"));
    }
    match () {
        () if error.is::<Interrupted>() => ExitCode::from(INTERRUPTED),
        () if error.is::<BadUsage>() => ExitCode::from(2),
        () => ExitCode::FAILURE,
    }
}

fn run(command: Option<Command>) -> anyhow::Result<()> {
    match command {
        #[cfg(feature = "game")]
        None => crate::game::open(crate::game::Opening::Menu),
        #[cfg(feature = "game")]
        Some(Command::Play(options)) => play::run(&options),
        #[cfg(not(feature = "game"))]
        None => {
            Err(BadUsage("this build has no window; see --help for its commands".into()).into())
        }
        Some(Command::Sim(options)) => sim::run(&options),
        Some(Command::Replay(options)) => replay::run(&options),
        Some(Command::Compare(options)) => compare::run(&options),
        Some(Command::Tune(options)) => tune::run(&options),
        Some(Command::Soak(options)) => soak::run(&options),
        Some(Command::Evidence(options)) => evidence::run(&options),
        Some(Command::Personalities(options)) => personalities::run(&options),
        Some(Command::Measures(options)) => measures::run(&options),
        Some(Command::Experiments(options)) => experiments::run(&options),
        Some(Command::Drill(options)) => drill::run(&options),
        Some(Command::Rungs(options)) => rungs::run(&options),
        Some(Command::Check(options)) => check::run(&options),
        Some(Command::Preview(options)) => preview::run(&options),
        Some(Command::Kit(options)) => kit::run(&options),
        Some(Command::Params(options)) => params::run(&options),
        Some(Command::Profile(options)) => profile::run(&options),
    }
}
