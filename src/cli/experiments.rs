//! `critterball experiments`

use super::filter;
use super::output::{self, table};
use super::page::Section;
use super::progress::{Jobs, match_count};
use crate::analysis::experiments::{self, Bar, Experiment, Finding, Measure, Rival};
use crate::analysis::wording::{figure, interval};
use anyhow::ensure;
use clap::Args;
use std::path::{Path, PathBuf};

const HEADER: [&str; 9] = [
    "Experiment",
    "Level",
    "Team",
    "Against",
    ">Matches",
    "Measure",
    ">Result (95% interval)",
    ">Target",
    "Met",
];
/// How many times fewer matches the quick form plays.
const QUICKER: u64 = 20;

#[derive(Args, Debug)]
pub struct Options {
    /// Experiments or parts of their names, such as lobs or yardsticks.football_5 [default: all]
    #[arg(value_name = "NAME")]
    only: Vec<String>,
    /// List the experiments and play nothing
    #[arg(long, conflicts_with = "page")]
    list: bool,
    /// Play a twentieth of the matches: a rough look, in which a missed target is no failure
    #[arg(long, conflicts_with = "matches")]
    quick: bool,
    /// Play this many matches for each experiment [default: 400 to 2000]
    #[arg(long, value_name = "N", value_parser = match_count())]
    matches: Option<u64>,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The level for five-a-side football
    #[arg(long, value_name = "LEVEL", default_value = "park")]
    football: String,
    /// The level for basketball
    #[arg(long, value_name = "LEVEL", default_value = "court")]
    basketball: String,
    /// Write the rows into this page's experiments section, and keep its other rows
    #[arg(long, value_name = "FILE")]
    page: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

impl Options {
    fn matches(&self, experiment: &Experiment) -> u64 {
        let usual = experiment.matches / if self.quick { QUICKER } else { 1 };
        self.matches.unwrap_or(usual).next_multiple_of(2)
    }
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let all = experiments::all(&options.football, &options.basketball);
    let keys = || all.iter().map(|experiment| experiment.key.as_str());
    filter::check(&options.only, keys())?;
    let chosen: Vec<_> = all.iter().filter(|one| filter::wants(&options.only, &one.key)).collect();
    if options.list {
        let rows = chosen.iter().map(|one| describe(one, options.matches(one)));
        return output::print(table(&HEADER[..5], rows));
    }
    let page =
        options.page.as_deref().map(|page| Section::open(page, "experiments")).transpose()?;
    let batches = |one: &Experiment| if matches!(one.rival, Rival::Control(_)) { 2 } else { 1 };
    let total = chosen.iter().map(|one| batches(one) * options.matches(one)).sum();
    let (workers, bar) = options.jobs.start(total)?;

    let (mut rows, mut missed) = (Vec::new(), 0);
    for experiment in chosen {
        bar.set_message(experiment.key.clone());
        let matches = options.matches(experiment);
        let findings = experiment.run::<anyhow::Error>(&workers, options.seed, matches)?;
        for (&(measure, target), finding) in experiment.checks.iter().zip(&findings) {
            missed += usize::from(!finding.clears(target));
            rows.push([describe(experiment, matches), judge(measure, target, finding)].concat());
        }
        // After each, so that a long run that is interrupted keeps what it has found.
        if let Some(page) = &page {
            page.merge_table(&HEADER, keys(), &rows)?;
        }
    }
    bar.finish_and_clear();
    let checks = rows.len();
    output::print(table(&HEADER, rows))?;
    ensure!(missed == 0 || options.quick, "{missed} of {checks} targets were missed");
    Ok(())
}

fn describe(experiment: &Experiment, matches: u64) -> Vec<String> {
    let short = |team: &str| team.replace("tactics.", "");
    let level = Path::new(&experiment.level).file_name().unwrap_or_default().to_string_lossy();
    vec![
        experiment.key.clone(),
        format!("{level} {0}v{0}", experiment.size),
        short(&experiment.team),
        match &experiment.rival {
            Rival::Team(team) => short(team),
            Rival::Script(trick) => format!("script: {trick:?}").to_lowercase(),
            Rival::Control(team) => format!("control: {}", short(team)),
        },
        matches.to_string(),
    ]
}

fn judge(measure: Measure, target: Bar, finding: &Finding) -> Vec<String> {
    // What it is called, the figure that its parts are, and the figure that it is itself.
    let (label, part, whole) = match measure {
        Measure::WinRate => ("win rate".to_owned(), "", "win_rate"),
        Measure::ScoreRatio => ("score ratio".to_owned(), "scores", ""),
        Measure::Figure(name) => (name.to_owned(), "", name),
        Measure::Relative(name) => (format!("ratio of {name}"), name, ""),
    };
    let parts = finding.parts.map(|(top, bottom)| {
        format!("{} / {} = ", figure(part, Some(top)), figure(part, Some(bottom)))
    });
    vec![
        label,
        parts.unwrap_or_default() + &interval(whole, finding.estimate),
        match target {
            Bar::AtLeast(least) => format!("at least {}", figure(whole, Some(least))),
            Bar::AtMost(most) => format!("at most {}", figure(whole, Some(most))),
        },
        if finding.clears(target) { "yes" } else { "NO" }.to_owned(),
    ]
}
