//! `critterball rungs`

use super::output::{self, table};
use super::progress::{Jobs, match_count};
use super::{BadUsage, MatchOptions, options};
use crate::analysis::RungCounts;
use crate::analysis::wording::figure;
use crate::runner::Fixture;
use clap::Args;

#[derive(Args, Debug)]
#[command(mut_arg("home", |home| home.help("Home's profiles, dealt out in turn [default: trilearn]")))]
pub struct Options {
    #[command(flatten)]
    game: MatchOptions,
    /// Matches to play
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = match_count())]
    matches: u64,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut request = options.game.request();
    if request.teams.home.profiles.is_empty() {
        request.teams.home.profiles.push("trilearn".to_owned());
    }
    let fixture = Fixture::new(options::load(&request)?.plan)?;
    let (workers, bar) = options.jobs.start(options.matches)?;
    let mut counts = RungCounts::default();
    let play = |k| RungCounts::of_match(&fixture, options.game.seed.wrapping_add(k), &workers);
    workers.in_order::<_, anyhow::Error>(options.matches, play, |more| {
        bar.inc(1);
        counts.add(&more);
        Ok(())
    })?;
    bar.finish_and_clear();
    let total: u64 = counts.rungs().map(|(_, count)| count).sum();
    if total == 0 {
        let why =
            "nobody played a rung: that takes a sport, and a profile with tactics.attack=zones";
        return Err(BadUsage(why.into()).into());
    }
    let rows = counts.rungs().map(|(rung, count)| {
        let each = count as f64 / options.matches as f64;
        let share = figure("rung_share", Some(count as f64 / total as f64));
        vec![rung.to_owned(), format!("{each:.2}"), share]
    });
    output::print(table(&["Rung", ">Times a match", ">Share"], rows))
}
