//! What good play looks like in numbers, and whether a level gets it from `balanced` bots.

use super::{Extras, Interrupted, Summary, Workers};
use crate::cast;
use crate::math::{Seconds, Span};
use crate::model::{Sport, Team, View};
use crate::runner::{LoadError, MatchRequest, Plan};

/// Crowding is judged only where each player has this many square metres.
const ROOMY: f32 = 40.0;

/// One measure of a batch, and the range in which it should lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    /// The name of a figure of both teams together.
    pub name: &'static str,
    /// Its value, if the matches gave occasion for it.
    pub value: Option<f64>,
    /// `None` where the standard does not apply.
    pub wanted: Option<Span>,
}

impl Grade {
    /// Whether it is in range, or has no range to be in.
    pub fn passes(&self) -> bool {
        self.wanted.zip(self.value).is_none_or(|(wanted, value)| wanted.contains(value as f32))
    }
}

/// The measures of `summary`, a batch of three-minute matches played on `plan`.
pub fn grades(plan: &Plan, summary: &Summary) -> [Grade; 10] {
    let (arena, size) = (&plan.setup.arena, plan.size(Team::Home));
    let (football, side_view) = (arena.sport() == Sport::Football, arena.view == View::Side);
    let scores = match size {
        _ if !football => Span::new(6.0, 40.0),
        ..3 => Span::new(3.0, 30.0),
        11 => Span::new(2.0, 20.0),
        _ => Span::new(3.0, 20.0),
    };
    let own_goals = match () {
        () if side_view => 0.05,
        () if arena.platforms.is_empty() => 0.02,
        () => 0.03,
    };
    let roomy = arena.pitch.size().element_product() >= ROOMY * plan.players.len() as f32;
    let has_points = !arena.sport_points.home.is_empty();
    let (at_most, at_least) = (|most| Span::new(0.0, most), |least| Span::new(least, f32::MAX));
    [
        ("scores", true, scores),
        ("scoreless", true, at_most(if size == 11 { 0.15 } else { 0.05 })),
        ("own_goal_share", true, at_most(own_goals)),
        ("quick_score_share", true, at_most(0.2)),
        ("crowding", size >= 4 && roomy && !side_view, at_most(0.05)),
        ("discipline", has_points, at_least(0.8)),
        ("involvement", has_points && size >= 3, at_least(0.25)),
        ("pass_completion", football && size >= 5 && !side_view, at_least(0.45)),
        ("stalls", true, at_most(0.1)),
        ("blows", size >= 3, at_least(10.0)),
    ]
    .map(|(name, applies, wanted)| Grade {
        name,
        value: summary.both.pooled(name),
        wanted: applies.then_some(wanted),
    })
}

/// How long a lone player may take to score.
pub fn time_alone(sport: Sport) -> Seconds {
    if sport == Sport::Football { 10.0 } else { 30.0 }
}

/// The share of `seeds` on which the character who does so least scores in time with no rival.
pub fn scoring_alone<E: From<LoadError> + From<Interrupted>>(
    workers: &Workers,
    level: &str,
    sport: Sport,
    seeds: (u64, u64),
) -> Result<f64, E> {
    let mut least = seeds.1;
    for character in cast::NAMES {
        let mut request = MatchRequest::new(level, 1);
        (request.teams.home.characters, request.teams.away.size) = (vec![character.into()], 0);
        request.rules.live_ticks = (time_alone(sport) * f32::from(cast::TICK_HZ)) as u32;
        request.rules.score_limit = Some(1);
        let mut scored = 0;
        workers.batch(&request.fixture()?, seeds, Extras::default(), |outcome| {
            scored += u64::from(outcome.score.home);
            Ok::<_, E>(())
        })?;
        least = least.min(scored);
    }
    Ok(least as f64 / seeds.1 as f64)
}
