//! Proof that a parameter does what it says: its lowest value against its highest.

use super::{Estimate, Extras, Interrupted, Sample, Workers};
use crate::explain::Notes;
use crate::level::Level;
use crate::model::FighterId;
use crate::profile::{Company, Direction, Param};
use crate::runner::{Beginner, Fixture, LoadError, MatchRequest};

const CONFIDENCE: f64 = 0.99;
/// Choosing between rivals or team-mates needs at least this many a side.
const SMALLEST_TEAM: usize = 3;
/// A parameter that changes nothing in this many matches is disconnected.
const QUICK_SEEDS: u64 = 20;

/// Two fixtures that differ only in home's value for one parameter.
pub struct Trial {
    param: &'static Param,
    low: Fixture,
    high: Fixture,
}

/// What a [`Trial`] showed.
#[derive(Clone, Copy, Debug)]
pub struct Evidence {
    /// The parameter.
    pub param: &'static Param,
    /// Its statistic at its lowest value.
    pub low: Sample,
    /// And at its highest.
    pub high: Sample,
    /// High less low, for each seed on which both matches gave occasion for the statistic.
    pub differences: Sample,
}

impl Trial {
    /// The trial of `param`, on `level` or else the one that the parameter names.
    pub fn new(param: &'static Param, level: Option<&str>) -> Result<Self, LoadError> {
        let name = level.unwrap_or(param.stage.level());
        let level = Level::load(name)?;
        let plan = |value: f32| {
            let mut request = MatchRequest::new(name, level.suggested_size.max(SMALLEST_TEAM));
            request.teams.home.settings = vec![format!("{}={value}", param.key).parse()?];
            Ok::<_, LoadError>(request.load_on(level.clone())?.plan)
        };
        let mut low = Fixture::new(plan(param.min)?)?;
        if param.stage.company == Company::Person {
            low = low.with_controller(FighterId(0), Beginner)?;
        }
        Ok(Self { param, high: low.replanned(plan(param.max)?)?, low })
    }

    /// The level that it is played on.
    pub fn level(&self) -> &str {
        &self.low.plan().level
    }

    /// Plays both values on each of `pairs` seeds.
    pub fn run(&self, workers: &Workers, seed: u64, pairs: u64) -> Result<Evidence, Interrupted> {
        let [mut low, mut high, mut differences] = [Sample::default(); 3];
        let statistic = |fixture, k| {
            let outcome = workers.play(fixture, seed.wrapping_add(k), Extras::default())?;
            Ok(outcome.figures.teams.home.get(self.param.statistic))
        };
        let pair = |k| Ok((statistic(&self.low, k)?, statistic(&self.high, k)?));
        workers.in_order(pairs, pair, |pair| {
            if let (Some(at_low), Some(at_high)) = pair {
                low.add(at_low);
                high.add(at_high);
                differences.add(at_high - at_low);
            }
            Ok::<_, Interrupted>(())
        })?;
        Ok(Evidence { param: self.param, low, high, differences })
    }

    /// Whether the value ever changes what happens or what is shouted. It stops at the first
    /// difference, which makes it quick enough to run on every change.
    pub fn is_connected(&self, seed: u64) -> bool {
        (0..QUICK_SEEDS).map(|k| seed.wrapping_add(k)).any(|seed| {
            let (mut low, mut high) = (self.low.start(seed), self.high.start(seed));
            while !low.is_over() {
                low.step(&[], &mut Notes::default());
                high.step(&[], &mut Notes::default());
                if low.hash() != high.hash() || low.callouts() != high.callouts() {
                    return true;
                }
            }
            false
        })
    }
}

impl Evidence {
    /// The change in the statistic, with its 99% interval.
    pub fn effect(&self) -> Option<Estimate> {
        self.differences.estimate(CONFIDENCE)
    }

    /// Which way the statistic went, if the interval leaves no doubt.
    pub fn direction(&self) -> Option<Direction> {
        let effect = self.effect().filter(|effect| effect.excludes(0.0))?;
        Some(if effect.value > 0.0 { Direction::Up } else { Direction::Down })
    }
}
