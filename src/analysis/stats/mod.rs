//! The statistic that each parameter must move, counted from what happened in the world.

mod ball;
mod fight;
mod routes;
mod skill;
mod team;

use super::plays::Play;
use super::{Scene, Sheet};
use crate::math::{Vec2, bearing, vec2};
use crate::model::{Event, Team};

/// Counts one group of statistics for both teams, over live play.
pub(super) trait Counter {
    /// Something happened.
    fn event(&mut self, _scene: &Scene, _event: &Event) {}

    /// The last event was a play; `last` is the one before it since the restart.
    fn play(&mut self, _scene: &Scene, _play: &Play, _last: Option<&Play>) {}

    /// Every sixth tick.
    fn frame(&mut self, _scene: &Scene) {}

    /// Writes `team`'s figures: always the same ones, in the same order.
    fn report(&self, team: Team, sheet: &mut Sheet);
}

/// Every group.
#[derive(Clone, Debug, Default)]
pub(super) struct Stats {
    ball: ball::BallPlay,
    team: team::TeamPlay,
    skill: skill::Skill,
    routes: routes::Routes,
    fight: fight::Fight,
}

impl Stats {
    #[inline]
    pub fn listen(&mut self, scene: &Scene) {
        self.team.listen(scene);
    }

    #[inline]
    pub fn each(&mut self, visit: impl FnMut(&mut dyn Counter)) {
        let groups: [&mut dyn Counter; _] =
            [&mut self.ball, &mut self.team, &mut self.skill, &mut self.routes, &mut self.fight];
        groups.into_iter().for_each(visit);
    }
}

/// The name and meaning of every statistic that a team has besides the measures.
pub fn statistics() -> Vec<(&'static str, &'static str)> {
    let mut sheet = Sheet::default();
    Stats::default().each(|group| group.report(Team::Home, &mut sheet));
    sheet.stats().iter().map(|stat| (stat.name, stat.meaning)).collect()
}

fn degrees_between(a: Vec2, b: Vec2) -> f32 {
    bearing(vec2(a.dot(b), a.perp_dot(b))).abs().to_degrees()
}
