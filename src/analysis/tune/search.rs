use super::Subject;
use crate::analysis::{Duel, Extras, Interrupted, Workers};
use crate::model::{SetupError, Team};
use crate::runner::Fixture;
use cmaes::{CMAESOptions, DVector, Mode, Weights};
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

/// Many candidates with few matches each average out luck better than the reverse.
const POPULATION: usize = 32;
/// The first candidates' spread, as a share of each dial's range.
const FIRST_STEP: f64 = 0.25;
/// What going a whole range past a dial's end costs, in units of [`Tuner::worth`].
const OVERSHOOT_COST: f64 = 0.5;
const GENERATIONS_PER_CHECK: usize = 3;
/// A check plays this many pairs, always on the same seeds, and never on those of the search.
const CHECK_PAIRS: u64 = 20;
const CHECK_SEEDS: u64 = 1 << 32;
/// Standard errors by which a dial must have been seen to matter.
const TELLING: f64 = 2.7;
/// The least gain worth reporting, and the loss accepted for changing fewer dials.
const SLACK: f64 = 0.05;

/// A search for the best setting of a subject's free dials.
pub struct Tuner<'a> {
    /// What is tuned.
    pub subject: &'a dyn Subject,
    /// The positions of the dials that may move. It must not be empty.
    pub free: Vec<usize>,
    /// The untuned team, at home, against each opponent. It must not be empty.
    pub opponents: Vec<Fixture>,
    /// The first seed of the search.
    pub seed: u64,
    /// Who plays the matches.
    pub workers: &'a Workers,
}

/// How a search stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// Matches so far.
    pub matches: u64,
    /// The best shift of each of the subject's dials so far.
    pub best: Vec<f64>,
    /// Its win rate in its check, which flatters it: it was chosen for doing well there.
    pub win_rate: f64,
    /// Whether the last check found it.
    pub improved: bool,
}

/// How a candidate did.
#[derive(Clone, Copy, Debug, Default)]
struct Showing {
    worth: f64,
    win_rate: f64,
}

/// How strongly each free dial has gone with success.
struct Influence {
    /// The sum of the products of the two, and of their squares.
    sums: Vec<(f64, f64)>,
    telling: Vec<bool>,
}

impl Tuner<'_> {
    /// The first of a run of seeds that neither the search nor its checks meet.
    pub fn fresh_seed(&self) -> u64 {
        self.seed.wrapping_add(2 * CHECK_SEEDS)
    }

    /// The team moved by `shifts`, against the away team of `fixture`, at both ends.
    pub fn duel(&self, fixture: &Fixture, shifts: &[f64]) -> Result<Duel, SetupError> {
        let first = fixture.replanned(self.subject.applied(fixture.plan(), shifts))?;
        Ok(Duel { second: first.replanned(first.plan().mirrored())?, first })
    }

    /// Searches until `watch` breaks. It sees the start, and then every check of the search's
    /// present guess. Returns the last progress.
    pub fn search(
        &self,
        mut watch: impl FnMut(&Progress) -> ControlFlow<()> + Send,
    ) -> Result<Progress, Interrupted> {
        let pairs = self.opponents.len().max(2) as u64;
        // All the candidates of a generation meet the same seeds.
        let (seed, tried) = (AtomicU64::new(self.seed), Mutex::new(Vec::new()));
        let objective = |point: &DVector<f64>| {
            let shifts = self.shifts(point.iter().copied());
            let showing = self.showing(&shifts, seed.load(Ordering::Relaxed), pairs);
            let dials = self.subject.dials().iter().zip(&shifts);
            let overshoot: f64 = dials.map(|(dial, &shift)| dial.overshoot(shift).powi(2)).sum();
            let worth = showing.map_or(f64::NAN, |showing| showing.worth);
            tried.lock().expect("no thread panics").push((worth, point.as_slice().to_vec()));
            worth - OVERSHOOT_COST * overshoot
        };
        self.workers.install(|| {
            let mut optimiser = CMAESOptions::new(vec![0.0; self.free.len()], FIRST_STEP)
                .mode(Mode::Maximize)
                .population_size(POPULATION)
                .weights(Weights::Positive)
                .seed(self.seed)
                .build(&objective)
                .expect("the options are fixed, and there is a free dial");
            let best = self.shifts([]);
            let mut record = self.check(&best)?;
            let (matches, win_rate) = (2 * CHECK_PAIRS, record.win_rate);
            let mut progress = Progress { matches, best, win_rate, improved: false };
            let mut influence = Influence::new(self.free.len());
            while watch(&progress).is_continue() {
                for _ in 0..GENERATIONS_PER_CHECK {
                    // Its own reasons to stop assume that there is no luck, so they are ignored.
                    let _ = optimiser.next_parallel();
                    self.workers.carry_on()?;
                    influence.add(std::mem::take(&mut tried.lock().expect("no thread panics")));
                    seed.fetch_add(pairs, Ordering::Relaxed);
                    progress.matches += 2 * pairs * POPULATION as u64;
                }
                let (shifts, showing) = self.nominee(optimiser.mean(), &influence)?;
                progress.matches += 4 * CHECK_PAIRS;
                progress.improved = showing.worth > record.worth + SLACK;
                if progress.improved {
                    (progress.best, progress.win_rate, record) =
                        (shifts, showing.win_rate, showing);
                }
            }
            Ok(progress)
        })
    }

    /// Dials that do not matter wander, so the mean competes with a version that moves only
    /// those that were seen to. That one is preferred: it keeps the character and reads well.
    fn nominee(
        &self,
        mean: &DVector<f64>,
        influence: &Influence,
    ) -> Result<(Vec<f64>, Showing), Interrupted> {
        let whole = self.shifts(mean.iter().copied());
        let telling = mean.iter().zip(&influence.telling);
        let spare = self.shifts(telling.map(|(&shift, &tells)| if tells { shift } else { 0.0 }));
        let (of_whole, of_spare) = (self.check(&whole)?, self.check(&spare)?);
        let clearly_better = of_whole.worth > of_spare.worth + 4.0 * SLACK;
        Ok(if clearly_better { (whole, of_whole) } else { (spare, of_spare) })
    }

    /// A shift for every dial, given those of the free ones.
    fn shifts(&self, of_free: impl IntoIterator<Item = f64>) -> Vec<f64> {
        let mut shifts = vec![0.0; self.subject.dials().len()];
        self.free.iter().zip(of_free).for_each(|(&dial, shift)| shifts[dial] = shift);
        shifts
    }

    fn check(&self, shifts: &[f64]) -> Result<Showing, Interrupted> {
        self.showing(shifts, self.seed.wrapping_add(CHECK_SEEDS), CHECK_PAIRS)
    }

    fn showing(&self, shifts: &[f64], seed: u64, pairs: u64) -> Result<Showing, Interrupted> {
        let duels = self.opponents.iter().map(|fixture| self.duel(fixture, shifts));
        let Ok(duels) = duels.collect::<Result<Vec<_>, _>>() else {
            // A team that cannot even be fielded loses to any that can.
            return Ok(Showing { worth: -100.0, win_rate: 0.0 });
        };
        let play = |turn: u64| {
            let (pair, side) = (turn / 2, Team::BOTH[turn as usize % 2]);
            let duel = &duels[pair as usize % duels.len()];
            let fixture = if side == Team::Home { &duel.first } else { &duel.second };
            let outcome = self.workers.play(fixture, seed.wrapping_add(pair), Extras::default())?;
            let worth = Self::worth(outcome.score[side], outcome.score[side.other()]);
            Ok(Showing { worth, win_rate: outcome.result(side) })
        };
        // Collected in order before adding, so that the sum is the same on any number of threads.
        let all: Vec<Showing> =
            (0..2 * pairs).into_par_iter().map(play).collect::<Result<_, _>>()?;
        let mean = |of: fn(&Showing) -> f64| all.iter().map(of).sum::<f64>() / all.len() as f64;
        Ok(Showing { worth: mean(|one| one.worth), win_rate: mean(|one| one.win_rate) })
    }

    /// The lead in units of its own luck. It says more than a win does, and means the same in a
    /// low-scoring sport as in a high-scoring one.
    fn worth(scored: u32, conceded: u32) -> f64 {
        (f64::from(scored) - f64::from(conceded)) / f64::from(scored + conceded + 1).sqrt()
    }
}

impl Influence {
    fn new(dials: usize) -> Self {
        Self { sums: vec![(0.0, 0.0); dials], telling: vec![false; dials] }
    }

    /// Takes in one generation's candidates with their worth.
    fn add(&mut self, mut tried: Vec<(f64, Vec<f64>)>) {
        // Threads finish in any order, and sums must not depend on it.
        tried.sort_by(|a, b| a.1[0].total_cmp(&b.1[0]));
        let count = tried.len() as f64;
        let mean_worth = tried.iter().map(|(worth, _)| worth).sum::<f64>() / count;
        for (dial, (sum, squares)) in self.sums.iter_mut().enumerate() {
            let mean = tried.iter().map(|(_, point)| point[dial]).sum::<f64>() / count;
            for (worth, point) in &tried {
                let product = (worth - mean_worth) * (point[dial] - mean);
                *sum += product;
                *squares += product * product;
            }
            // It stays telling, since a dial that has found its place stops showing a slope.
            self.telling[dial] |= sum.abs() > TELLING * squares.sqrt();
        }
    }
}
