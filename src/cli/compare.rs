//! `critterball compare`

use super::files::{PendingFile, keep_apart};
use super::output::{self, table};
use super::progress::{Jobs, match_count};
use super::{MatchOptions, figures, options, report};
use crate::analysis::wording::{HEADLINES, figure, interval, is_headline};
use crate::analysis::{CONFIDENCE, Comparison, Duel, Series, Total};
use crate::model::{PerTeam, Team};
use crate::runner::Plan;
use clap::Args;
use serde_json::{Value, json};
use std::path::PathBuf;

#[derive(Args, Debug)]
#[command(after_help = "The two sides are home and away, and each plays half the matches at each \
    end.\n\nExamples:\n  critterball compare park mine.json balanced\n  critterball compare park \
    --home-set ball.lob_bias=0.8\n  critterball compare stadium --size 11 --home-scheme 3-4-3 \
    --away-scheme 4-4-2")]
pub struct Options {
    /// How many matches in all; an odd number is rounded up
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = match_count())]
    matches: u64,
    /// Give each return match a seed of its own, instead of its partner's
    #[arg(long)]
    independent: bool,
    #[command(flatten)]
    jobs: Jobs,
    /// Print JSON instead of tables
    #[arg(long)]
    json: bool,
    /// List every statistic, not only those that really differ
    #[arg(long, conflicts_with = "json")]
    stats: bool,
    /// Write an HTML page with heat maps, shots, passes and the worst moments
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    #[command(flatten)]
    game: MatchOptions,
    /// Short for --home
    #[arg(value_name = "HOME", conflicts_with = "home", help_heading = None)]
    first: Option<String>,
    /// Short for --away
    #[arg(value_name = "AWAY", conflicts_with = "away", help_heading = None)]
    second: Option<String>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut request = options.game.request();
    for (side, names) in Team::BOTH.into_iter().zip([&options.first, &options.second]) {
        let names = names.iter().flat_map(|names| names.split(','));
        request.teams[side].profiles.extend(names.map(str::to_owned));
    }
    keep_apart(&options.report, &options::load(&request)?.files)?;
    if request.teams.home == request.teams.away && !options.independent {
        output::warn("the two sides are the same, so each return match repeats its partner");
    }
    let duel = Duel::new(&request)?;
    let series = Series {
        independent: options.independent,
        survey: options.report.is_some(),
        ..Series::paired(options.game.seed, options.matches)
    };
    let (workers, bar) = options.jobs.start(2 * series.pairs)?;
    let page = options.report.as_deref().map(PendingFile::create).transpose()?;
    let comparison = duel.play(&workers, series)?;
    bar.finish_and_clear();

    let (plan, summary, names) =
        (duel.first.plan(), &comparison.summary, figures::side_names(&request));
    let verdict = comparison.verdict(PerTeam { home: &names.home, away: &names.away });
    let record = figures::record(summary, comparison.win_rate(), comparison.score_ratio());
    if let Some(page) = page {
        let verdict = format!("{verdict} {record}.");
        report::write(page, (&request, plan), (summary, Some(&comparison)), &verdict)?;
    }
    if options.json {
        return output::print_json(&as_json(plan, &comparison, &names, &verdict));
    }
    let parts = [
        figures::heading(&request, plan, summary.matches),
        differences(&comparison, options.stats),
        "Intervals are 95%. A star marks a difference too large to be chance, even among so many."
            .to_owned(),
        figures::players_table(plan, summary),
        format!("{record}\n{verdict}"),
    ];
    output::print(parts.join("\n\n"))
}

fn differences(comparison: &Comparison, all: bool) -> String {
    let (teams, real): (_, Vec<_>) =
        (&comparison.summary.teams, comparison.real_differences().collect());
    let others = teams
        .home
        .all()
        .iter()
        .map(|total| (total.name, total.name))
        .filter(|(name, _)| (all || real.contains(name)) && !is_headline(name));
    let rows = HEADLINES.into_iter().chain(others).map(|(name, label)| {
        vec![
            label.to_owned(),
            figure(name, teams.home.pooled(name)),
            figure(name, teams.away.pooled(name)),
            interval(name, comparison.difference(name)),
            if real.contains(&name) { "*" } else { "" }.to_owned(),
        ]
    });
    table(&["Measure", ">Home", ">Away", ">Difference", ""], rows)
}

fn as_json(plan: &Plan, comparison: &Comparison, names: &PerTeam<String>, verdict: &str) -> Value {
    let summary = &comparison.summary;
    let estimate = |total: &Total| total.pooled.estimate(CONFIDENCE);
    json!({
        "sides": names,
        "matches": summary.matches,
        "wins": summary.wins,
        "win_rate": comparison.win_rate(),
        "score_ratio": comparison.score_ratio(),
        "different": comparison.stronger().is_some(),
        "stronger": comparison.stronger(),
        "verdict": verdict,
        "stats": PerTeam::from_fn(|side| figures::by_name(&summary.teams[side], estimate)),
        "differences": figures::by_name(&summary.teams.home, |total| comparison.difference(total.name)),
        "real_differences": comparison.real_differences().collect::<Vec<_>>(),
        "players": figures::players_json(plan, summary, estimate),
    })
}
