//! One player's part in the race for the ball.

use super::{BallPath, Runner, active};
use crate::ai::Briefing;
use crate::math::{Metres, Seconds, Vec2, Vec3, nearest_on_segment};
use crate::model::{Action, BallState, FighterId, FighterView, KitId};

/// How far a striker and the ball may close during a wind-up.
const LUNGE: Metres = 0.9;

/// One player's part in the race for the ball.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Player {
    pub id: FighterId,
    pub kit: KitId,
    pub runner: Runner,
    /// The height of their feet.
    pub floor: Metres,
    /// The ball rebounds off them inside this distance.
    pub clearance: Metres,
    /// Whether they stand where they may use their hands.
    pub keeping: bool,
    pub calling: bool,
    /// `None` if the ball leaves play first, or is out of their reach.
    pub meeting: Option<Meeting>,
}

/// When and where a player can first play the ball.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meeting {
    pub time: Seconds,
    pub ball: BallState,
}

impl Player {
    #[inline]
    pub fn spot(&self) -> Vec2 {
        self.runner.spot
    }

    #[inline]
    pub fn feet(&self) -> Vec3 {
        self.runner.spot.extend(self.floor)
    }

    /// Infinite when there is no meeting.
    #[inline]
    pub fn time_to_ball(&self) -> Seconds {
        self.meeting.map_or(f32::INFINITY, |meeting| meeting.time)
    }

    /// `view` as a runner, with no meeting worked out.
    #[inline]
    pub fn new(briefing: &Briefing, view: &FighterView) -> Self {
        let (kit, athlete) = (briefing.kit(view.kit), briefing.athlete(view.kit));
        let busy =
            !matches!(view.action, Action::Free | Action::Dash | Action::Block | Action::Holding);
        let runner = Runner {
            spot: view.spot(),
            velocity: if busy { Vec2::ZERO } else { view.velocity.truncate() },
            speed: kit.body.run_speed,
            acceleration: kit.body.acceleration,
            reach: athlete.reach,
            delay: athlete.wind_up
                + if busy { view.busy_for as f32 * briefing.physics.dt } else { 0.0 },
        };
        Self {
            id: view.id,
            kit: view.kit,
            runner,
            floor: view.position.z,
            clearance: athlete.clearance,
            keeping: view.keeper && briefing.fields[view.team].area.contains(view.spot()),
            calling: view.calling,
            meeting: None,
        }
    }

    /// The same player, who if they are winding up a strike beside `ball` is not busy but about
    /// to play it.
    #[inline]
    pub fn swinging_at(mut self, briefing: &Briefing, view: &FighterView, ball: Vec3) -> Self {
        if let Action::Strike(id) = view.action {
            let spec = &briefing.kit(view.kit).moves[id.index()];
            let reach = spec.hitbox.ahead.max + LUNGE;
            if view.action_age < spec.startup + spec.active
                && view.position.distance_squared(ball) < reach * reach + self.clearance
            {
                self.runner.delay =
                    spec.startup.saturating_sub(view.action_age) as f32 * briefing.physics.dt;
                self.runner.reach = self.runner.reach.max(spec.hitbox.ahead.max);
            }
        }
        self
    }

    /// How long they need to get within reach of `point`, by the route that they would take.
    #[inline(always)]
    pub fn time_to(&self, briefing: &Briefing, point: Vec3) -> Option<Seconds> {
        if briefing.clear_pitch {
            Some(self.runner.time_to(point.truncate()))
        } else {
            self.time_by_route(briefing, point)
        }
    }

    #[inline(never)]
    fn time_by_route(&self, briefing: &Briefing, point: Vec3) -> Option<Seconds> {
        let distance = briefing.routes.distance(self.kit, self.feet(), briefing.footing(point))?;
        Some(self.runner.time_along((point.truncate() - self.spot()).normalize_or_zero(), distance))
    }

    /// Their first meeting with `path`, standing at `offset` from the ball.
    #[inline]
    pub fn meet(&self, briefing: &Briefing, path: &BallPath, offset: Vec2) -> Option<Meeting> {
        self.meet_within(briefing, path, offset, f32::INFINITY)
    }

    /// The same, but only estimated if it is later than `limit`.
    fn meet_within(
        &self,
        briefing: &Briefing,
        path: &BallPath,
        offset: Vec2,
        limit: Seconds,
    ) -> Option<Meeting> {
        let height = briefing.athlete(self.kit).reach_height;
        let time_to = |ball: &BallState| {
            let low = ball.position.z <= height
                || ball.position.z - briefing.footing(ball.position).z <= height;
            low.then(|| self.time_to(briefing, ball.position + offset.extend(0.0)))?
        };
        let (ahead, dt) = (path.ahead(), briefing.physics.dt);
        let last = ahead.len() - 1;
        let step_at = |time: Seconds| briefing.setup.ticks(time) as usize;
        let mut step = step_at(limit).min(last);
        // No route is shorter than the straight way to where the ball passes.
        let [from, to] = [0, step].map(|step| ahead[step].position.truncate());
        let gap = nearest_on_segment(self.spot(), from, to).distance_squared(self.spot());
        let range = self.runner.speed * limit + self.runner.reach;
        if gap > range * range {
            let closing = self.runner.speed + ahead[0].velocity.length();
            step = step_at(from.distance(self.spot()) / closing).clamp(step, last);
        } else if let Some(index) = active(&ahead[..=step], dt, &self.runner, time_to) {
            return Some(Meeting { time: index as u32 as f32 * dt, ball: ahead[index] });
        }
        let there = ahead[step].position;
        // Once somebody is ahead, the straight way is estimate enough.
        let time = if limit.is_finite() {
            self.runner.time_to(there.truncate())
        } else {
            self.time_to(briefing, there)?
        };
        let time = time.max((step as u32 + 1) as f32 * dt);
        let step = step_at(time);
        (step < last || path.fate().is_none())
            .then(|| Meeting { time, ball: ahead[step.min(last)] })
    }
}

/// Works out the meetings of one side, the nearest player's first. Whoever cannot come within
/// `margin` of the quickest gets an estimate. Returns the position of the quickest.
pub(super) fn race(
    briefing: &Briefing,
    path: &BallPath,
    side: &mut [Player],
    margin: Seconds,
) -> Option<usize> {
    let ball = path.at(briefing.setup.ticks(0.3)).position.truncate();
    let mut nearest = (f32::INFINITY, 0);
    for (index, player) in side.iter().enumerate() {
        let distance = player.spot().distance_squared(ball);
        nearest = if distance < nearest.0 { (distance, index) } else { nearest };
    }
    let (mut best, mut quickest) = (f32::INFINITY, None);
    for index in (nearest.1..side.len()).chain(0..nearest.1) {
        let player = &mut side[index];
        player.meeting = player.meet_within(briefing, path, Vec2::ZERO, best + margin);
        if player.time_to_ball() < best {
            (best, quickest) = (player.time_to_ball(), Some(index));
        }
    }
    quickest
}
