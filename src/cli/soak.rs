//! `critterball soak`

use super::progress::{Jobs, match_count};
use super::{options, output, write_atomically};
use crate::analysis::soak::Case;
use crate::math::Ticks;
use anyhow::{Context, ensure};
use clap::Args;
use std::path::{Path, PathBuf};

#[derive(Args, Debug)]
pub struct Options {
    /// How many matches
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = match_count())]
    matches: u64,
    /// The first seed; each picks a level, teams and a match
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Seconds of live play in each
    #[arg(long = "seconds", value_name = "S", default_value = "180", value_parser = options::ticks)]
    live_ticks: Ticks,
    /// Write each match's map and profiles here, and print the command that plays it
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let (workers, bar) = options.jobs.start(options.matches)?;
    let play = |k| {
        let case = Case::new(options.seed.wrapping_add(k), options.live_ticks);
        Ok((case.play(&workers)?, case))
    };
    let (mut broken, mut scores) = (0, 0);
    workers.in_order(options.matches, play, |(result, case)| {
        if let Some(folder) = &options.save {
            bar.suspend(|| output::print(save(&case, folder)?))?;
        }
        match result {
            Ok(scored) => scores += u64::from(scored),
            Err(fault) => {
                broken += 1;
                bar.suspend(|| output::print(format_args!("seed {}: {fault}", case.seed)))?;
            }
        }
        anyhow::Ok(())
    })?;
    bar.finish_and_clear();
    let matches = options.matches;
    ensure!(broken == 0, "{broken} of {matches} matches broke; use --seed and --save to study one");
    output::print(format_args!(
        "{matches} matches with {scores} scores: no panic, NaN, escape or match that never ends."
    ))
}

fn save(case: &Case, folder: &Path) -> anyhow::Result<String> {
    let folder = folder.join(format!("soak-{}", case.seed));
    std::fs::create_dir_all(&folder)
        .with_context(|| format!("cannot make {}", folder.display()))?;
    let write = |name: &str, text: &str| {
        let path = folder.join(name);
        write_atomically(&path, text.as_bytes()).map(|()| path.to_string_lossy().into_owned())
    };
    let mut request = case.request.clone();
    request.level = write(&request.level, &case.map)?;
    for name in request.teams.home.profiles.iter_mut().chain(&mut request.teams.away.profiles) {
        *name = write(name, &case.profiles[name.as_str()])?;
    }
    Ok(format!("critterball sim {}", output::quoted(&options::arguments(&request, case.seed))))
}
