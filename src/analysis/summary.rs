//! A batch of matches, added up in constant memory.

use super::{Outcome, Quotient, Sample, Survey, Totals};
use crate::math::Tick;
use crate::model::{PerTeam, Team};
use crate::runner::Plan;

/// The most moments of each kind that are kept.
const MAX_MOMENTS: usize = 8;

/// The totals of a batch. A side keeps the name that it has in the plan, even in matches that
/// it played from the other end.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// How many matches.
    pub matches: u64,
    /// How many each side won; the rest were drawn.
    pub wins: PerTeam<u64>,
    /// Home's result in each: 1, a half or 0.
    pub results: Sample,
    /// Home's scores over away's.
    pub scores: Quotient,
    /// Ticks of live play in all.
    pub live_ticks: u64,
    /// Each side's measures and statistics.
    pub teams: PerTeam<Totals>,
    /// The measures of both sides together.
    pub both: Totals,
    /// Each player's measures, by their id in the plan.
    pub players: Vec<Totals>,
    /// The first few stalls and own goals.
    pub moments: Vec<Moment>,
    /// Where things happened, if the matches were surveyed.
    pub survey: Survey,
}

/// Something in a match that a designer would want to watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// What happened.
    pub mishap: Mishap,
    /// The match's seed.
    pub seed: u64,
    /// Whether the sides had changed ends.
    pub swapped: bool,
    /// When.
    pub tick: Tick,
}

/// A kind of [`Moment`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// The ball went nowhere.
    Stall,
    /// This side gave a score away.
    OwnGoal(Team),
}

impl Summary {
    /// Takes in a match of `plan`, played as planned or with the ends `swapped`.
    pub fn add(&mut self, plan: &Plan, outcome: &Outcome, swapped: bool) {
        let end = |side: Team| if swapped { side.other() } else { side };
        let figures = &outcome.figures;
        self.matches += 1;
        self.live_ticks += u64::from(figures.live_ticks);
        self.results.add(outcome.result(end(Team::Home)));
        self.scores
            .add(outcome.score[end(Team::Home)].into(), outcome.score[end(Team::Away)].into());
        self.both.add(&figures.both);
        for side in Team::BOTH {
            self.wins[side] += u64::from(outcome.result(end(side)) == 1.0);
            self.teams[side].add(&figures.teams[end(side)]);
        }
        // Home's ids come first, so changing ends rotates them.
        let shift = if swapped { plan.size(Team::Away) } else { 0 };
        self.players.resize_with(figures.players.len(), Totals::default);
        for (totals, sheet) in
            self.players.iter_mut().zip(figures.players.iter().cycle().skip(shift))
        {
            totals.add(sheet);
        }
        if let Some(survey) = &figures.survey {
            self.survey.absorb(survey, swapped);
        }
        let stalls = figures.stalls.iter().map(|stall| (Mishap::Stall, stall.tick));
        let own_goals = figures.scores.iter().filter(|scored| scored.own_goal);
        let own_goals = own_goals.map(|own| (Mishap::OwnGoal(end(own.team.other())), own.tick));
        for (mishap, tick) in stalls.chain(own_goals) {
            if self.moments.iter().filter(|kept| kept.mishap == mishap).count() < MAX_MOMENTS {
                self.moments.push(Moment { mishap, seed: outcome.seed, swapped, tick });
            }
        }
    }
}
