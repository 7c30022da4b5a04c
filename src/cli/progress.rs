//! Threads, a progress bar and Ctrl-C, for every command that plays a batch.

use crate::analysis::Workers;
use anyhow::Context;
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The most matches in a batch.
pub const MAX_MATCHES: u64 = 10_000_000;

#[derive(Args, Clone, Copy, Debug)]
pub struct Jobs {
    /// Matches to play at once [default: one for each core]
    #[arg(long, short, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=512))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Workers for about `matches` matches, and their bar, which shows only on a terminal.
    pub fn start(self, matches: u64) -> anyhow::Result<(Workers, ProgressBar)> {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} matches, {eta} left {msg}")?;
        let bar = ProgressBar::new(matches).with_style(style).with_finish(ProgressFinish::AndClear);
        let stop = Arc::new(AtomicBool::new(false));
        let pressed = stop.clone();
        // A second press does not wait, in case the first found the program stuck on a pipe.
        let on_ctrl_c = move || {
            if pressed.swap(true, Ordering::Relaxed) {
                std::process::exit(super::INTERRUPTED.into());
            }
        };
        ctrlc::set_handler(on_ctrl_c).context("cannot listen for Ctrl-C")?;
        let workers =
            Workers::new(self.jobs.unwrap_or(0).into()).context("cannot start threads")?;
        let counter = bar.clone();
        Ok((workers.stopped_by(stop).reporting(move || counter.inc(1)), bar))
    }
}

/// Parses a number of matches.
pub fn match_count() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=MAX_MATCHES)
}
