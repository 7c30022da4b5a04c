//! Many matches on many threads, handed back in order.

use super::{Figures, Scene, Tally, Trace};
use crate::explain::Notes;
use crate::math::Tick;
use crate::model::{PerTeam, Team};
use crate::runner::{Fixture, Replay};
use rayon::iter::{ParallelBridge, ParallelIterator};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

/// The threads that play matches.
pub struct Workers {
    pool: rayon::ThreadPool,
    stop: Arc<AtomicBool>,
    on_match: Box<dyn Fn() + Send + Sync>,
}

/// The work was stopped before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// What to keep of a match besides its figures.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    /// Its trace.
    pub trace: bool,
    /// Where things happened.
    pub survey: bool,
    /// Its replay.
    pub replay: bool,
}

/// A finished match.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// Its seed.
    pub seed: u64,
    /// The final score.
    pub score: PerTeam<u32>,
    /// Its length, stoppages included.
    pub ticks: Tick,
    /// A digest of the states that it went through.
    pub hash: u64,
    /// Its measures and statistics.
    pub figures: Figures,
    /// Its trace, if that was asked for.
    pub trace: Option<Trace>,
    /// Its replay, if that was asked for.
    pub replay: Option<Replay>,
}

impl Outcome {
    /// 1 if `team` won, a half for a draw, and 0 if it lost.
    pub fn result(&self, team: Team) -> f64 {
        0.5 + f64::from(self.score[team].cmp(&self.score[team.other()]) as i8) / 2.0
    }
}

impl Workers {
    /// Starts `jobs` threads, or one for each core if that is 0.
    pub fn new(jobs: usize) -> Result<Self, rayon::ThreadPoolBuildError> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build()?;
        Ok(Self { pool, stop: Arc::default(), on_match: Box::new(|| {}) })
    }

    /// Gives up, even in the middle of a match, once `stop` is set.
    #[must_use]
    pub fn stopped_by(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    /// Calls `on_match` after each match, to show progress.
    #[must_use]
    pub fn reporting(self, on_match: impl Fn() + Send + Sync + 'static) -> Self {
        Self { on_match: Box::new(on_match), ..self }
    }

    /// Fails once the work has been stopped.
    #[inline]
    pub fn carry_on(&self) -> Result<(), Interrupted> {
        if self.stop.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
    }

    /// Plays one match to the final whistle, on the calling thread.
    pub fn play(&self, fixture: &Fixture, seed: u64, keep: Extras) -> Result<Outcome, Interrupted> {
        let mut game = fixture.start(seed);
        let mut tally = if keep.survey { Tally::surveying() } else { Tally::default() };
        let mut trace = keep.trace.then(|| Trace::begin(&game));
        if keep.replay {
            game.record();
        }
        let mut notes = Notes::default();
        while !game.is_over() {
            self.carry_on()?;
            game.step(&[], &mut notes);
            tally.observe(&Scene::of(&game));
            if let Some(trace) = &mut trace {
                trace.observe(&game);
            }
        }
        self.count_match();
        let scene = Scene::of(&game);
        let (score, ticks, hash) = (scene.seen.score, scene.seen.tick, game.hash());
        let (figures, replay) = (tally.figures(&scene), game.replay());
        Ok(Outcome { seed, score, ticks, hash, figures, trace, replay })
    }

    /// Plays `matches` matches with seeds from `first_seed` up, and gives them to `take` in order.
    pub fn batch<E: From<Interrupted>>(
        &self,
        fixture: &Fixture,
        (first_seed, matches): (u64, u64),
        keep: Extras,
        take: impl FnMut(Outcome) -> Result<(), E>,
    ) -> Result<(), E> {
        self.in_order(matches, |k| self.play(fixture, first_seed.wrapping_add(k), keep), take)
    }

    /// Runs `job` on each number under `count`, and gives the results to `take` in that order.
    /// Only the results that are waiting their turn are held.
    pub fn in_order<T: Send, E: From<Interrupted>>(
        &self,
        count: u64,
        job: impl Fn(u64) -> Result<T, Interrupted> + Sync,
        mut take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let (sender, results) = mpsc::sync_channel(self.pool.current_num_threads());
        self.pool.in_place_scope(|scope| {
            scope.spawn(|_| {
                // Sending fails once `take` has, and that ends the work.
                let _ = (0..count)
                    .par_bridge()
                    .try_for_each_with(sender, |sender, k| sender.send((k, job(k))).ok());
            });
            let (mut waiting, mut next) = (BTreeMap::new(), 0);
            for (k, result) in results {
                waiting.insert(k, result?);
                while let Some(result) = waiting.remove(&next) {
                    take(result)?;
                    next += 1;
                }
            }
            Ok(())
        })
    }

    pub(super) fn count_match(&self) {
        (self.on_match)();
    }

    /// Runs `work` so that any rayon iterators in it use these threads.
    pub(super) fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        self.pool.install(work)
    }
}
