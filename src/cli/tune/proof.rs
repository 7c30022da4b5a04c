//! The search's choice, tried on seeds that had no part in choosing it.

use super::START;
use crate::analysis::tune::Tuner;
use crate::analysis::wording::interval;
use crate::analysis::{Comparison, Series};
use crate::cli::output::table;
use crate::model::PerTeam;
use crate::runner::Fixture;
use indicatif::ProgressBar;

pub struct Trial<'a> {
    pub tuner: &'a Tuner<'a>,
    pub best: &'a [f64],
    pub matches: u64,
    pub bar: &'a ProgressBar,
}

impl Trial<'_> {
    /// Win rates before and after against the tuner's opponents, which are called `names`, and
    /// the verdict against `start`.
    pub fn run(&self, start: &Fixture, names: &[String]) -> anyhow::Result<String> {
        let series = Series::paired(self.tuner.fresh_seed(), self.matches);
        let others = names.iter().zip(&self.tuner.opponents).filter(|(name, _)| *name != START);
        self.bar.reset();
        self.bar.set_length(2 * series.pairs * (1 + 2 * others.clone().count() as u64));
        self.bar.set_message("to confirm");
        let play = |fixture, shifts: &[f64]| -> anyhow::Result<Comparison> {
            Ok(self.tuner.duel(fixture, shifts)?.play(self.tuner.workers, series)?)
        };
        let rate = |comparison: &Comparison| interval("win_rate", comparison.win_rate());
        let gain = play(start, self.best)?;
        let mut rows = vec![vec![START.to_owned(), "50%".to_owned(), rate(&gain)]];
        for (name, fixture) in others {
            let before = play(fixture, &vec![0.0; self.best.len()])?;
            rows.push(vec![name.clone(), rate(&before), rate(&play(fixture, self.best)?)]);
        }
        Ok(format!(
            "Win rates over {} matches on fresh seeds, with 95% intervals:\n\n{}\n\n{}",
            gain.summary.matches,
            table(&["Against", ">Before", ">After"], rows),
            gain.verdict(PerTeam { home: "the tuned team", away: "its start" }),
        ))
    }
}
