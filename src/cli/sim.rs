//! `critterball sim`

use super::files::{PendingFile, keep_apart};
use super::output::{self, table};
use super::progress::{Jobs, match_count};
use super::{MatchOptions, figures, options, report};
use crate::analysis::wording::{HEADLINES, figure};
use crate::analysis::{CONFIDENCE, Extras, Outcome, Summary, Total};
use crate::model::{FighterId, PerTeam};
use crate::runner::{Beginner, Fixture, Plan};
use clap::Args;
use cpu_time::ProcessTime;
use serde::Serialize;
use serde_json::{Value, json};
use std::path::PathBuf;

/// A batch no longer than this has each score listed.
const LISTED_SCORES: usize = 20;

#[derive(Args, Debug)]
pub struct Options {
    /// How many matches
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = match_count())]
    matches: u64,
    #[command(flatten)]
    jobs: Jobs,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Add a table of every statistic
    #[arg(long, conflicts_with = "json")]
    stats: bool,
    /// Add a table of each player's measures
    #[arg(long, conflicts_with = "json")]
    players: bool,
    /// Write every frame and event as JSON Lines
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Save the first match as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write an HTML page with heat maps, shots, passes and the worst moments
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Seat a scripted person, who only chases and presses strike, as home's first player
    #[arg(long)]
    beginner: bool,
    #[command(flatten)]
    game: MatchOptions,
}

#[derive(Serialize)]
struct Played {
    seed: u64,
    score: PerTeam<u32>,
    ticks: u32,
    hash: String,
}

#[derive(Serialize)]
struct Printed<'a> {
    matches: &'a [Played],
    #[serde(flatten)]
    totals: Value,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let request = options.game.request();
    let loaded = options::load(&request)?;
    keep_apart(
        [&options.trace, &options.record, &options.report].into_iter().flatten(),
        &loaded.files,
    )?;
    let mut fixture = Fixture::new(loaded.plan)?;
    if options.beginner {
        fixture = fixture.with_controller(FighterId(0), Beginner)?;
    }
    let plan = fixture.plan();
    let (workers, bar) = options.jobs.start(options.matches)?;
    let open = |path: &Option<PathBuf>| path.as_deref().map(PendingFile::create).transpose();
    let (mut trace, mut record) = (open(&options.trace)?, open(&options.record)?);
    let page = open(&options.report)?;
    if record.is_some() && options.matches > 1 {
        output::warn("--record saves only the first match; pick another with --seed");
    }

    let (mut summary, mut played) = (Summary::default(), Vec::new());
    let play = |k| {
        let replay = k == 0 && options.record.is_some();
        let keep =
            Extras { trace: options.trace.is_some(), survey: options.report.is_some(), replay };
        workers.play(&fixture, options.game.seed.wrapping_add(k), keep)
    };
    let started = ProcessTime::now();
    workers.in_order(options.matches, play, |outcome: Outcome| {
        if let (Some(file), Some(lines)) = (&mut trace, &outcome.trace) {
            file.append(lines.bytes())?;
        }
        if let (Some(file), Some(replay)) = (&mut record, &outcome.replay) {
            let mut bytes = Vec::new();
            replay.write(&mut bytes)?;
            file.append(&bytes)?;
        }
        summary.add(plan, &outcome, false);
        if options.json || played.len() <= LISTED_SCORES {
            let Outcome { seed, score, ticks, hash, .. } = outcome;
            played.push(Played { seed, score, ticks, hash: format!("{hash:016x}") });
        }
        anyhow::Ok(())
    })?;
    let live_seconds = summary.live_ticks as f64 / f64::from(plan.setup.tick_hz);
    let speed = live_seconds / started.elapsed().as_secs_f64();
    bar.finish_and_clear();
    [trace, record].into_iter().flatten().try_for_each(PendingFile::commit)?;
    if let Some(page) = page {
        report::write(page, (&request, plan), (&summary, None), &record_of(&summary))?;
    }

    if options.json {
        return output::print_json(&Printed { matches: &played, totals: totals(plan, &summary) });
    }
    let mut parts = vec![figures::heading(&request, plan, summary.matches), measures(&summary)];
    parts.extend(options.stats.then(|| statistics(&summary)));
    parts.extend(options.players.then(|| figures::players_table(plan, &summary)));
    parts.push(results(&summary, &played));
    output::print(parts.join("\n\n"))?;
    // It differs from run to run, so it stays out of the results.
    output::note(format_args!("Speed: {speed:.0} live seconds per CPU second"));
    Ok(())
}

fn totals(plan: &Plan, summary: &Summary) -> Value {
    let mean = |total: &Total| total.per_match.mean().unwrap_or_default();
    json!({
        "stats": PerTeam::from_fn(|team| figures::by_name(&summary.teams[team], mean)),
        "measures": figures::by_name(&summary.both, |total| total.pooled.value()),
        "home_win_rate": summary.results.rate(CONFIDENCE),
        "players": figures::players_json(plan, summary, mean),
    })
}

fn measures(summary: &Summary) -> String {
    let columns = [&summary.teams.home, &summary.teams.away, &summary.both];
    let rows = HEADLINES.map(|(name, label)| {
        let cells = columns.map(|totals| figure(name, totals.pooled(name)));
        [label.to_owned()].into_iter().chain(cells).collect()
    });
    table(&["Measure", ">Home", ">Away", ">Both"], rows)
}

fn statistics(summary: &Summary) -> String {
    let pairs = summary.teams.home.all().iter().zip(summary.teams.away.all());
    let rows = pairs.map(|(home, away)| {
        let mean = |total: &Total| figure(total.name, total.per_match.mean());
        vec![home.name.to_owned(), mean(home), mean(away)]
    });
    table(&["Statistic", ">Home", ">Away"], rows)
}

fn results(summary: &Summary, played: &[Played]) -> String {
    let scores: Vec<_> =
        played.iter().map(|p| format!("{}-{}", p.score.home, p.score.away)).collect();
    if let [only] = played {
        return format!("Score: {} (seed {}, hash {})", scores[0], only.seed, only.hash);
    }
    let listed = (scores.len() <= LISTED_SCORES).then(|| format!("Scores: {}\n", scores.join(" ")));
    listed.unwrap_or_default() + &record_of(summary)
}

fn record_of(summary: &Summary) -> String {
    figures::record(summary, summary.results.rate(CONFIDENCE), summary.scores.estimate(CONFIDENCE))
}
