//! Two sides against each other, half the matches at each end.

use super::estimate::Gap;
use super::wording::is_headline;
use super::{Estimate, Extras, Interrupted, Outcome, Quotient, Sample, Stat, Summary, Workers};
use crate::model::{PerTeam, Team};
use crate::runner::{Fixture, LoadError, MatchRequest};

/// The confidence of a comparison's intervals.
pub const CONFIDENCE: f64 = 0.95;
/// A figure must have been seen on both sides in this many pairs of matches to be called different.
const FEWEST_PAIRS: u64 = 5;

/// A fixture and its return match. The sides are named as in the first.
#[derive(Clone)]
pub struct Duel {
    /// The sides as planned.
    pub first: Fixture,
    /// The same sides, each at the other's end.
    pub second: Fixture,
}

/// Which matches of a [`Duel`] to play.
#[derive(Clone, Copy, Debug)]
pub struct Series {
    /// The first seed.
    pub seed: u64,
    /// How many times to play at both ends.
    pub pairs: u64,
    /// Whether each return match has a seed of its own, instead of its partner's.
    pub independent: bool,
    /// Whether to note where things happen, for a report.
    pub survey: bool,
}

/// What a [`Duel`] showed. A match and its return are one observation in the intervals here.
#[derive(Clone, Debug, Default)]
pub struct Comparison {
    /// The totals of each side and player.
    pub summary: Summary,
    results: Sample,
    /// In the order of a team's sheet.
    contrasts: Vec<Contrast>,
}

/// One figure of home's against the same of away's.
#[derive(Clone, Debug, Default)]
struct Contrast {
    name: &'static str,
    difference: Gap,
    ratio: Quotient,
}

impl Series {
    /// At least `matches` matches on paired seeds from `seed` up.
    pub fn paired(seed: u64, matches: u64) -> Self {
        Self { seed, pairs: matches.div_ceil(2), independent: false, survey: false }
    }
}

impl Duel {
    /// The duel between the two teams of `request`.
    pub fn new(request: &MatchRequest) -> Result<Self, LoadError> {
        let first = request.fixture()?;
        Ok(Self { second: first.replanned(request.swapped().load()?.plan)?, first })
    }

    /// Plays `series`.
    pub fn play(&self, workers: &Workers, series: Series) -> Result<Comparison, Interrupted> {
        let keep = Extras { survey: series.survey, ..Extras::default() };
        let return_offset = if series.independent { series.pairs } else { 0 };
        let pair = |k| {
            let seed = series.seed.wrapping_add(k);
            let first = workers.play(&self.first, seed, keep)?;
            Ok((first, workers.play(&self.second, seed.wrapping_add(return_offset), keep)?))
        };
        let mut comparison = Comparison::default();
        workers.in_order(series.pairs, pair, |(first, second)| {
            comparison.summary.add(self.first.plan(), &first, false);
            comparison.summary.add(self.first.plan(), &second, true);
            comparison.add(&first, &second);
            Ok::<_, Interrupted>(())
        })?;
        Ok(comparison)
    }
}

impl Comparison {
    fn add(&mut self, first: &Outcome, second: &Outcome) {
        self.results.add((first.result(Team::Home) + second.result(Team::Away)) / 2.0);
        let stats = first.figures.teams.home.stats();
        self.contrasts.resize_with(stats.len(), Contrast::default);
        for (index, contrast) in self.contrasts.iter_mut().enumerate() {
            contrast.name = stats[index].name;
            let over_both = |side: Team| {
                let one = first.figures.teams[side].stats()[index];
                let other = second.figures.teams[side.other()].stats()[index];
                Stat { top: one.top + other.top, bottom: one.bottom + other.bottom, ..one }
            };
            let (home, away) = (over_both(Team::Home), over_both(Team::Away));
            contrast.difference.add([home.top, home.bottom, away.top, away.bottom]);
            if let Some((home, away)) = home.value().zip(away.value()) {
                contrast.ratio.add(home, away);
            }
        }
    }

    /// Home's wins plus half the draws.
    pub fn win_rate(&self) -> Option<Estimate> {
        self.results.rate(CONFIDENCE)
    }

    /// Home's scores over away's, unless away had none.
    pub fn score_ratio(&self) -> Option<Estimate> {
        self.ratio("scores")
    }

    /// Home's figure called `name` less away's.
    pub fn difference(&self, name: &str) -> Option<Estimate> {
        self.contrast(name)?.difference.estimate(CONFIDENCE)
    }

    /// Home's figure called `name` over away's.
    pub fn ratio(&self, name: &str) -> Option<Estimate> {
        self.contrast(name)?.ratio.estimate(CONFIDENCE)
    }

    fn contrast(&self, name: &str) -> Option<&Contrast> {
        self.contrasts.iter().find(|contrast| contrast.name == name)
    }

    /// The figures in which the sides really differ. Among so many some always would by chance,
    /// so the headline measures share one allowance for error, and the rest share another.
    pub fn real_differences(&self) -> impl Iterator<Item = &'static str> {
        let is_real = |one: &&Contrast| {
            let alike = |other: &&Contrast| is_headline(other.name) == is_headline(one.name);
            let family = self.contrasts.iter().filter(alike).count() as f64;
            let estimate = one.difference.estimate(1.0 - (1.0 - CONFIDENCE) / family);
            // A share that rests on a few occasions can differ without seeming to vary.
            one.ratio.count() >= FEWEST_PAIRS && estimate.is_some_and(|e| e.excludes(0.0))
        };
        self.contrasts.iter().filter(is_real).map(|one| one.name)
    }

    /// The side that is stronger, if the win rate's interval leaves no doubt.
    pub fn stronger(&self) -> Option<Team> {
        let rate = self.win_rate().filter(|rate| rate.excludes(0.5))?;
        Some(if rate.value > 0.5 { Team::Home } else { Team::Away })
    }

    /// In words, whether the difference between the sides called `names` is real.
    pub fn verdict(&self, names: PerTeam<&str>) -> String {
        let Some(rate) = self.win_rate() else { return "No matches were played.".to_owned() };
        match self.stronger() {
            Some(side) => format!(
                "The difference is real: {} is stronger than {}, with a win rate of {:.0}%.",
                names[side],
                names[side.other()],
                100.0 * rate.value.max(1.0 - rate.value),
            ),
            None => format!(
                "No real difference was found: the result could be chance. The win rate of {} \
                 lies between {:.0}% and {:.0}%; four times the matches would halve that range.",
                names.home,
                100.0 * rate.low,
                100.0 * rate.high,
            ),
        }
    }
}
