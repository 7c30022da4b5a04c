//! `critterball personalities`

use super::options;
use super::output::{self, table};
use super::page::Section;
use super::progress::{Jobs, match_count};
use crate::analysis::wording::figure;
use crate::analysis::{Likenesses, Workers};
use crate::level::Level;
use crate::profile::PERSONALITIES;
use crate::runner::{Fixture, MatchRequest};
use anyhow::ensure;
use clap::Args;
use std::path::PathBuf;

const HEADER: [&str; 5] = ["Level", "Personality", ">Recognised", "Mistaken for", "Stands out by"];
/// The share of a level's matches that must be put down to the right personality.
const DISTINCT: f64 = 0.8;

#[derive(Args, Debug)]
pub struct Options {
    /// Profiles to tell apart from the built-in personalities and each other
    #[arg(value_name = "PROFILE")]
    more: Vec<String>,
    /// The levels to play on
    #[arg(long, value_name = "L[,L...]", value_delimiter = ',', default_value = "ring,park,court")]
    level: Vec<String>,
    /// Matches from which each average is learnt; as many again, on fresh seeds, are guessed
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = match_count())]
    matches: u64,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write the table into this page's personalities section
    #[arg(long, value_name = "FILE")]
    page: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let page =
        options.page.as_deref().map(|page| Section::open(page, "personalities")).transpose()?;
    let mut names = PERSONALITIES.to_vec();
    for name in &options.more {
        if !names.contains(&name.as_str()) {
            names.push(name);
        }
    }
    let fixtures = options.level.iter().map(|level| fixtures(level, &names));
    let fixtures = fixtures.collect::<Result<Vec<_>, _>>()?;
    let batches = 2 * names.len() * fixtures.len();
    let (workers, bar) = options.jobs.start(options.matches * batches as u64)?;
    let (mut rows, mut blurred) = (Vec::new(), Vec::new());
    for (level, fixtures) in options.level.iter().zip(&fixtures) {
        if guess(options, &workers, (level, &names), fixtures, &mut rows)? < DISTINCT {
            blurred.push(level.as_str());
        }
    }
    bar.finish_and_clear();
    let table = table(&HEADER, rows);
    page.map_or(Ok(()), |page| page.replace(&table))?;
    output::print(table)?;
    let (bar, levels) = (100.0 * DISTINCT, blurred.join(", "));
    ensure!(blurred.is_empty(), "under {bar}% of matches were recognised on {levels}");
    Ok(())
}

/// A team of each of `names` against `balanced`.
fn fixtures(level: &str, names: &[&str]) -> anyhow::Result<Vec<Fixture>> {
    let size = Level::load(level)?.suggested_size;
    let fixture = |&name: &&str| {
        let mut request = MatchRequest::new(level, size);
        request.teams.home.profiles = vec![name.to_owned()];
        Ok(Fixture::new(options::load(&request)?.plan)?)
    };
    names.iter().map(fixture).collect()
}

/// Adds one level's rows, and returns the share of its matches that were recognised.
fn guess(
    options: &Options,
    workers: &Workers,
    (level, names): (&str, &[&str]),
    fixtures: &[Fixture],
    rows: &mut Vec<Vec<String>>,
) -> anyhow::Result<f64> {
    let &Options { seed, matches, .. } = options;
    let likenesses = Likenesses::learn(workers, fixtures, (seed, matches))?;
    let mut row = |name: &str, share: f64, mistake: &str, tell: String| {
        let share = figure("recognised_share", Some(share));
        rows.push(vec![level.to_owned(), name.to_owned(), share, mistake.to_owned(), tell]);
    };
    let mut overall = 0.0;
    for (index, fixture) in fixtures.iter().enumerate() {
        let fresh = (seed.wrapping_add(matches), matches);
        let mut guesses = likenesses.guesses(workers, fixture, fresh)?;
        let share = std::mem::take(&mut guesses[index]) as f64 / matches as f64;
        let mistake = guesses.iter().zip(names).filter(|(count, _)| **count > 0).max();
        let tell = likenesses.tell(index).map(|(name, way)| format!("{name} {}", way.name()));
        row(names[index], share, mistake.map_or("", |(_, name)| name), tell.unwrap_or_default());
        overall += share / names.len() as f64;
    }
    row("all", overall, "", String::new());
    Ok(overall)
}
