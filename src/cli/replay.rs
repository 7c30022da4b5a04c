//! `critterball replay`

use super::output;
use crate::model::PerTeam;
use crate::runner::{Playback, Replay};
use anyhow::Context;
use clap::Args;
use std::fs::File;
use std::path::{Path, PathBuf};

#[derive(Args, Debug)]
pub struct Options {
    /// A file saved by --record
    file: PathBuf,
    /// Check that the match can be reproduced, and open no window
    #[arg(long)]
    verify: bool,
    /// Start this many seconds in, stoppages included
    #[arg(long, value_name = "S", default_value_t = 0.0, conflicts_with = "verify")]
    at: f32,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let file = options.file.display();
    let mut playback = open(&options.file).with_context(|| file.to_string())?;
    if !options.verify {
        playback.seek(playback.game().setup().ticks(options.at));
        #[cfg(feature = "game")]
        return crate::game::open(crate::game::Opening::Replay(Box::new(playback)));
        #[cfg(not(feature = "game"))]
        return Err(super::BadUsage("this build has no window; use --verify".into()).into());
    }
    playback.seek(u32::MAX);
    let (replay, PerTeam { home, away }) = (playback.replay(), playback.game().observation().score);
    output::print(format_args!(
        "{file}: reproduced. {}, seed {}, score {home}-{away}, {} ticks, hash {:016x}",
        replay.plan().level,
        replay.seed(),
        replay.ticks(),
        replay.hash(),
    ))
}

fn open(path: &Path) -> anyhow::Result<Playback> {
    Ok(Playback::verify(Replay::read(File::open(path)?)?)?)
}
