//! Whether one match's statistics give away who was playing.

use super::{Extras, Interrupted, Outcome, Sample, Workers};
use crate::profile::Direction;
use crate::runner::Fixture;

/// The average statistics of the home team in each of some fixtures.
pub struct Likenesses {
    names: Vec<&'static str>,
    /// By fixture, then by statistic.
    averages: Vec<Vec<Sample>>,
    /// Each statistic over all the fixtures, which gives its scale.
    overall: Vec<Sample>,
}

/// Home's statistics, with 0 for those that the match gave no occasion for.
fn fingerprint(outcome: &Outcome) -> impl Iterator<Item = f64> {
    outcome.figures.teams.home.stats().iter().map(|stat| stat.value().unwrap_or_default())
}

impl Likenesses {
    /// Plays each of `fixtures` on `seeds`: a first seed, and how many.
    pub fn learn(
        workers: &Workers,
        fixtures: &[Fixture],
        seeds: (u64, u64),
    ) -> Result<Self, Interrupted> {
        let (mut names, mut averages, mut overall) = (Vec::new(), Vec::new(), Vec::new());
        for fixture in fixtures {
            let mut average = Vec::new();
            workers.batch(fixture, seeds, Extras::default(), |outcome| {
                names = outcome.figures.teams.home.stats().iter().map(|stat| stat.name).collect();
                for samples in [&mut average, &mut overall] {
                    samples.resize(names.len(), Sample::default());
                    samples.iter_mut().zip(fingerprint(&outcome)).for_each(|(s, v)| s.add(v));
                }
                Ok::<_, Interrupted>(())
            })?;
            averages.push(average);
        }
        Ok(Self { names, averages, overall })
    }

    /// Plays `fixture` on `seeds`, and counts the matches that lie nearest to each average.
    pub fn guesses(
        &self,
        workers: &Workers,
        fixture: &Fixture,
        seeds: (u64, u64),
    ) -> Result<Vec<u64>, Interrupted> {
        let mut guesses = vec![0; self.averages.len()];
        workers.batch(fixture, seeds, Extras::default(), |outcome| {
            let distance = |which| -> f64 {
                self.offsets(which, fingerprint(&outcome)).map(|(_, offset)| offset * offset).sum()
            };
            if let Some(nearest) =
                (0..guesses.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
            {
                guesses[nearest] += 1;
            }
            Ok::<_, Interrupted>(())
        })?;
        Ok(guesses)
    }

    /// The statistic in which fixture number `which` is least like the rest, and which way.
    pub fn tell(&self, which: usize) -> Option<(&'static str, Direction)> {
        let usual = self.overall.iter().map(|sample| sample.mean().unwrap_or_default());
        let (name, offset) =
            self.offsets(which, usual).max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))?;
        Some((name, if offset > 0.0 { Direction::Up } else { Direction::Down }))
    }

    /// How far fixture `which`'s averages lie above `values`, in standard deviations.
    fn offsets(
        &self,
        which: usize,
        values: impl Iterator<Item = f64>,
    ) -> impl Iterator<Item = (&'static str, f64)> {
        values.enumerate().filter_map(move |(index, value)| {
            let scale = self.overall.get(index)?.deviation().filter(|&scale| scale > 0.0)?;
            Some((self.names[index], (self.averages[which][index].mean()? - value) / scale))
        })
    }
}
