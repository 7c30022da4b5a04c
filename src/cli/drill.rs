//! `critterball drill`

use super::output::{self, table};
use super::progress::{Jobs, match_count};
use super::{BadUsage, filter, options};
use crate::analysis::drills::{self, Drill, Figure, Gym, Verdict};
use crate::analysis::wording::{figure, interval};
use crate::profile::{BASE, Personality, Setting};
use crate::runner::ProfileFiles;
use anyhow::ensure;
use clap::Args;

/// Every figure of a drill is worded as this share is.
const AS_SHARE: &str = "drill_share";

#[derive(Args, Debug)]
pub struct Options {
    /// Drills or parts of their names, such as keeper or shot.hoop [default: all]
    #[arg(value_name = "NAME")]
    only: Vec<String>,
    /// List the drills and play nothing
    #[arg(long, conflicts_with = "watch")]
    list: bool,
    /// Open the window on the run that --seed picks
    #[arg(long, requires = "only", conflicts_with = "runs")]
    watch: bool,
    /// Runs of each drill [default: 1000 to 10000]
    #[arg(long, value_name = "N", value_parser = match_count())]
    runs: Option<u64>,
    /// The first run's seed; run k uses N + k
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The profile that is drilled. Its sparring partners stay balanced
    #[arg(long, value_name = "P", default_value = BASE)]
    profile: String,
    /// Give it this value, whatever the profile says; repeatable
    #[arg(long, value_name = "KEY=VALUE", value_parser = options::setting)]
    set: Vec<Setting>,
    /// The characters, of which each player is one at random [default: the whole cast]
    #[arg(long, value_name = "C[,C...]", value_delimiter = ',')]
    characters: Vec<String>,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let chosen = choose(&options.only)?;
    let runs = |drill: &Drill| options.runs.unwrap_or(drill.runs);
    if options.list {
        let row =
            |drill: &&Drill| vec![drill.name.into(), runs(drill).to_string(), drill.about.into()];
        return output::print(table(&["Drill", ">Runs", "Scene"], chosen.iter().map(row)));
    }
    let pupil = Personality::load(&options.profile, &ProfileFiles)?.with(&options.set);
    let gym = Gym::new(pupil, &options.characters)?;
    if options.watch {
        return watch(&chosen, &gym, options.seed);
    }
    let (workers, bar) = options.jobs.start(chosen.iter().map(|drill| runs(drill)).sum())?;
    let (mut rows, mut missed) = (Vec::new(), 0);
    for drill in chosen {
        bar.set_message(drill.name);
        let card = drill.measure(&gym, &workers, options.seed, runs(drill))?;
        bar.inc(runs(drill));
        for (label, figure) in card.figures() {
            missed += usize::from(figure.verdict() == Some(Verdict::Missed));
            rows.push(row(drill, label, figure));
        }
    }
    bar.finish_and_clear();
    let header = ["Drill", "Figure", ">Runs", ">Result (95% interval)", ">Target", "Met"];
    output::print(table(&header, rows))?;
    ensure!(missed == 0, "{missed} of the targets were missed");
    Ok(())
}

/// A drill's whole name picks it alone, though it may be part of others' names.
fn choose(words: &[String]) -> Result<Vec<&'static Drill>, BadUsage> {
    filter::check(words, drills::ALL.iter().map(|drill| drill.name))?;
    let picks = |word: &String, drill: &Drill| {
        let whole = drills::ALL.iter().find(|other| other.name == crate::text::fold(word));
        whole.map_or_else(|| filter::picks(word, drill.name), |whole| whole.name == drill.name)
    };
    let wanted = |drill: &&Drill| words.is_empty() || words.iter().any(|word| picks(word, drill));
    Ok(drills::ALL.iter().filter(wanted).collect())
}

fn watch(chosen: &[&Drill], gym: &Gym, seed: u64) -> anyhow::Result<()> {
    let [drill] = chosen else {
        let names: Vec<_> = chosen.iter().map(|drill| drill.name).collect();
        return Err(BadUsage(format!("--watch takes one drill: {}", names.join(", "))).into());
    };
    let playback = Box::new(crate::runner::Playback::verify(drill.film(gym, seed))?);
    #[cfg(feature = "game")]
    return crate::game::open(crate::game::Opening::Replay(playback));
    #[cfg(not(feature = "game"))]
    {
        drop(playback);
        Err(BadUsage("this build has no window".into()).into())
    }
}

fn row(drill: &Drill, label: &str, result: &Figure) -> Vec<String> {
    let show = |value: f64| figure(AS_SHARE, Some(value));
    let target = result.target.clone().map(|range| match range.into_inner() {
        (least, f64::INFINITY) => format!("at least {}", show(least)),
        (f64::NEG_INFINITY, most) => format!("at most {}", show(most)),
        (least, most) => format!("{} to {}", show(least), show(most)),
    });
    let met = result.verdict().map(|verdict| match verdict {
        Verdict::Met => "yes",
        Verdict::Unsure => "unsure",
        Verdict::Missed => "NO",
    });
    vec![
        drill.name.to_owned(),
        label.to_owned(),
        result.count.to_string(),
        interval(AS_SHARE, result.estimate()),
        target.unwrap_or_default(),
        met.unwrap_or_default().to_owned(),
    ]
}
