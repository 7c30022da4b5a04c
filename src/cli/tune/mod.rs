//! `critterball tune`

mod budget;
mod piece;
mod proof;

use super::files::{PendingFile, keep_apart};
use super::output::{self, table};
use super::progress::{Jobs, match_count};
use super::{BadUsage, MatchOptions, filter, options, write_atomically};
use crate::analysis::tune::{Dial, Progress, Tuner};
use crate::analysis::wording::figure;
use crate::profile::Key;
use crate::runner::{Fixture, Loaded, MatchRequest, TeamRequest};
use crate::text;
use anyhow::Context;
use budget::Budget;
use clap::{Args, ValueEnum};
use piece::Piece;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// The opponent that is the untuned team itself.
const START: &str = "start";

#[derive(Args, Debug)]
#[command(after_help = "Home is the team that is tuned.\n\nExamples:\n  critterball tune profile \
    fives --home mine.json --lock ball.lob_bias\n  critterball tune profile court --size 3 \
    --against start,brute,sniper\n  critterball tune scheme mine.tmx --lock radius -o better.tmx")]
pub struct Options {
    /// What to tune
    #[arg(value_enum, ignore_case = true)]
    what: What,
    /// The file to write [default: NAME-tuned, or the next free name]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// A profile for each opposing team; `start` is the untuned team [default: start, or the away
    /// team if any option describes it]
    #[arg(long, value_name = "P[,P...]", value_delimiter = ',', conflicts_with = "away")]
    against: Vec<String>,
    /// Keep these as they are, such as ball.lob_bias, defence, point.4 or radius
    #[arg(long, value_name = "KEY[,KEY...]", value_delimiter = ',')]
    lock: Vec<String>,
    /// Move nothing but these
    #[arg(long, value_name = "KEY[,KEY...]", value_delimiter = ',')]
    only: Vec<String>,
    /// Let the skill parameters move too, which changes the difficulty
    #[arg(long)]
    difficulty: bool,
    #[command(flatten)]
    budget: Budget,
    /// Matches on fresh seeds that confirm the gain, against each opponent
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = match_count())]
    confirm: u64,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    game: MatchOptions,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum What {
    /// The parameters of home's first profile
    Profile,
    /// The places and radii of home's sport points
    Scheme,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let request = options.game.request();
    if request.teams.home.size == 0 {
        return Err(BadUsage("home has nobody to tune; raise --size".into()).into());
    }
    let loaded = options::load(&request)?;
    let piece = match options.what {
        What::Profile => Piece::profile(&request, &loaded),
        What::Scheme => Piece::scheme(&request, &loaded)?,
    };
    let (subject, mut inputs) = (piece.subject(), loaded.files.clone());
    let free = options.free(subject.dials())?;
    let start = Fixture::new(loaded.plan.against_itself())?;
    let (names, opponents) = options.opponents(&request, &start, &mut inputs)?;
    let out = options.out.clone().unwrap_or_else(|| piece.free_name());
    keep_apart([&out], &inputs)?;
    // Whatever would stop the result being saved shows now, and not minutes later.
    piece.text(&vec![0.0; subject.dials().len()], &out)?;
    PendingFile::create(&out)?;

    let (workers, bar) = options.jobs.start(0)?;
    output::note(format_args!(
        "Tuning {} values against {}. Ctrl-C keeps the best so far.",
        free.len(),
        names.join(", ")
    ));
    let tuner = Tuner { subject, free, opponents, seed: options.game.seed, workers: &workers };
    let (mut clock, mut saved) = (options.budget.start(), Ok(false));
    let searched = tuner.search(|progress| {
        if progress.improved {
            saved = piece
                .text(&progress.best, &out)
                .and_then(|text| write_atomically(&out, text.as_bytes()))
                .map(|()| true);
        }
        bar.suspend(|| output::note(standing(progress, clock.seconds(), &out)));
        let expected = clock.expected_matches(progress.matches).filter(|_| saved.is_ok());
        expected.map_or(ControlFlow::Break(()), |matches| {
            bar.set_length(matches);
            ControlFlow::Continue(())
        })
    });
    let saved = saved?;
    let kept = || match saved {
        true => format!("the best so far is in {}, unconfirmed", out.display()),
        false => "nothing better had been found".to_owned(),
    };
    let Progress { best, matches, .. } = searched.with_context(kept)?;
    if !saved {
        bar.finish_and_clear();
        return output::print(format_args!(
            "Nothing better was found in {matches} matches, so no file was written. Give it \
             longer, or fewer values to move with --only."
        ));
    }
    let trial = proof::Trial { tuner: &tuner, best: &best, matches: options.confirm, bar: &bar };
    let proof = trial.run(&start, &names).with_context(kept)?;
    bar.finish_and_clear();
    let changes = subject.changes(&best).into_iter();
    let rows = changes.map(|(key, old, new)| vec![key.into(), old.to_string(), new.to_string()]);
    output::print(format_args!(
        "{}\n\n{proof}\n\nWrote {}. To compare it yourself:\n  critterball compare {}",
        table(&["Value", ">Was", ">Now"], rows),
        out.display(),
        output::quoted(&options::arguments(&piece.rematch(&request, &out), options.game.seed)),
    ))
}

fn standing(progress: &Progress, seconds: u64, out: &Path) -> String {
    let (matches, rate) = (progress.matches, figure("win_rate", Some(progress.win_rate)));
    let news = if progress.improved { format!(", saved to {}", out.display()) } else { "".into() };
    format!("{seconds:>4} s {matches:>6} matches: the best wins {rate} of its check{news}")
}

impl Options {
    /// The positions of the dials that may move.
    fn free(&self, dials: &[Dial]) -> Result<Vec<usize>, BadUsage> {
        let keys = || dials.iter().map(|dial| dial.key.as_str());
        filter::check(self.lock.iter().chain(&self.only), keys())?;
        let is_free = |key: &str| {
            let is_skill = matches!(Key::find(key), Ok(Key::Param(param)) if param.is_difficulty());
            filter::wants(&self.only, key)
                && !self.lock.iter().any(|word| filter::picks(word, key))
                && (self.difficulty || !is_skill)
                && self.game.home_set.iter().all(|setting| setting.key().name() != key)
        };
        let free: Vec<_> = (0..dials.len()).filter(|&index| is_free(&dials[index].key)).collect();
        if free.is_empty() {
            let fix = "lock less, or add --difficulty to move skill parameters";
            return Err(BadUsage(format!("everything is locked; {fix}")));
        }
        Ok(free)
    }

    /// Each opponent's name, and the untuned team at home to it. Adds their files to `inputs`.
    fn opponents(
        &self,
        request: &MatchRequest,
        start: &Fixture,
        inputs: &mut Vec<PathBuf>,
    ) -> anyhow::Result<(Vec<String>, Vec<Fixture>)> {
        let away = &request.teams.away;
        let led_by = |name: &String| TeamRequest { profiles: vec![name.clone()], ..away.clone() };
        let described =
            *away != TeamRequest { size: request.teams.home.size, ..Default::default() };
        let teams: Vec<Option<TeamRequest>> = match self.against.as_slice() {
            [] => vec![described.then(|| away.clone())],
            names => names.iter().map(|n| (text::fold(n) != START).then(|| led_by(n))).collect(),
        };
        let opponent = |team: Option<TeamRequest>| {
            let Some(team) = team else { return Ok((START.to_owned(), start.clone())) };
            let mut request = request.clone();
            request.teams.away = team;
            let Loaded { plan, files, .. } = request.load()?;
            inputs.extend(files);
            Ok((request.teams.away.label(), start.replanned(plan)?))
        };
        teams.into_iter().map(opponent).collect()
    }
}
