//! The experiments that show each layer of the AI earning its place.

mod rows;
mod tricks;

pub use rows::all;
pub use tricks::Trick;

use super::duel::CONFIDENCE;
use super::{Duel, Estimate, Extras, Interrupted, Quotient, Series, Workers};
use crate::model::Team;
use crate::runner::{Fixture, LoadError, MatchRequest, TeamRequest};

/// One team against another, and what must come of it.
#[derive(Clone, Debug)]
pub struct Experiment {
    /// Its name, in parts joined by dots.
    pub key: String,
    /// The level.
    pub level: String,
    /// Players a side.
    pub size: usize,
    /// How many matches it takes.
    pub matches: u64,
    /// The team under test: a profile, then any `key=value` settings, between spaces.
    pub team: String,
    /// What it is set against.
    pub rival: Rival,
    /// What is measured, and the bar for each.
    pub checks: Vec<(Measure, Bar)>,
}

/// What the team under test is set against.
#[derive(Clone, Debug)]
pub enum Rival {
    /// It plays this team, at both ends.
    Team(String),
    /// It plays this script, at both ends.
    Script(Trick),
    /// It plays itself, and so does this team on the same seeds.
    Control(String),
}

/// What an experiment measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The team's win rate.
    WinRate,
    /// Its scores over the rival's.
    ScoreRatio,
    /// One of its figures.
    Figure(&'static str),
    /// One of its figures over the rival's or the control's.
    Relative(&'static str),
}

/// What a measure must reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bar {
    /// This or more.
    AtLeast(f64),
    /// This or less.
    AtMost(f64),
}

/// What one check came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    /// The measure with its 95% interval, if the matches gave occasion for it.
    pub estimate: Option<Estimate>,
    /// For a ratio, the two figures behind it.
    pub parts: Option<(f64, f64)>,
}

impl Finding {
    /// Whether it clears `bar`. Something over nothing is as high as a ratio gets.
    pub fn clears(&self, bar: Bar) -> bool {
        let unbounded = self.parts.filter(|&(top, _)| top > 0.0).map(|_| f64::INFINITY);
        self.estimate.map(|estimate| estimate.value).or(unbounded).is_some_and(|value| match bar {
            Bar::AtLeast(least) => value >= least,
            Bar::AtMost(most) => value <= most,
        })
    }
}

impl Experiment {
    /// Plays `matches` matches from `seed` up, and returns a finding for each check.
    pub fn run<E: From<LoadError> + From<Interrupted>>(
        &self,
        workers: &Workers,
        seed: u64,
        matches: u64,
    ) -> Result<Vec<Finding>, E> {
        let duel = match &self.rival {
            Rival::Control(control) => {
                return self.against_control(control, workers, seed, matches);
            }
            Rival::Team(rival) => Duel::new(&self.request(&self.team, rival)?)?,
            Rival::Script(trick) => {
                let Duel { first, second } = Duel::new(&self.request(&self.team, &self.team)?)?;
                let first = scripted(first, Team::Away, *trick)?;
                Duel { first, second: scripted(second, Team::Home, *trick)? }
            }
        };
        let comparison = duel.play(workers, Series::paired(seed, matches))?;
        let teams = &comparison.summary.teams;
        let parts = |name| teams.home.pooled(name).zip(teams.away.pooled(name));
        let finding = |&(measure, _): &(Measure, Bar)| match measure {
            Measure::WinRate => Finding { estimate: comparison.win_rate(), parts: None },
            Measure::ScoreRatio => {
                Finding { estimate: comparison.score_ratio(), parts: parts("scores") }
            }
            Measure::Figure(name) => Finding {
                estimate: teams.home.get(name).and_then(|total| total.pooled.estimate(CONFIDENCE)),
                parts: None,
            },
            Measure::Relative(name) => {
                Finding { estimate: comparison.ratio(name), parts: parts(name) }
            }
        };
        Ok(self.checks.iter().map(finding).collect())
    }

    fn against_control<E: From<LoadError> + From<Interrupted>>(
        &self,
        control: &str,
        workers: &Workers,
        seed: u64,
        matches: u64,
    ) -> Result<Vec<Finding>, E> {
        let tested = self.request(&self.team, &self.team)?.fixture()?;
        let control = self.request(control, control)?.fixture()?;
        let figures = |fixture, k| {
            Ok(workers.play(fixture, seed.wrapping_add(k), Extras::default())?.figures.both)
        };
        let mut ratios = vec![Quotient::default(); self.checks.len()];
        let pair = |k| Ok((figures(&tested, k)?, figures(&control, k)?));
        workers.in_order(matches, pair, |(tested, control)| {
            for (ratio, (measure, _)) in ratios.iter_mut().zip(&self.checks) {
                if let Measure::Relative(name) = measure
                    && let Some((top, bottom)) = tested.get(name).zip(control.get(name))
                {
                    ratio.add(top, bottom);
                }
            }
            Ok::<_, Interrupted>(())
        })?;
        let finding = |ratio: &Quotient| Finding {
            estimate: ratio.estimate(CONFIDENCE),
            parts: ratio.means(),
        };
        Ok(ratios.iter().map(finding).collect())
    }

    fn request(&self, home: &str, away: &str) -> Result<MatchRequest, LoadError> {
        let mut request = MatchRequest::new(&self.level, self.size);
        for (team, words) in Team::BOTH.into_iter().zip([home, away]) {
            let TeamRequest { profiles, settings, .. } = &mut request.teams[team];
            let mut words = words.split(' ');
            profiles.extend(words.next().map(str::to_owned));
            *settings = words.map(str::parse).collect::<Result<_, _>>()?;
        }
        Ok(request)
    }
}

fn scripted(fixture: Fixture, team: Team, trick: Trick) -> Result<Fixture, LoadError> {
    let ids: Vec<_> = fixture.plan().side(team).map(|(id, _)| id).collect();
    Ok(ids.into_iter().try_fold(fixture, |fixture, id| fixture.with_controller(id, trick))?)
}
