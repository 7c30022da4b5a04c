//! One player's part in the race for the ball.

use super::{BallPath, Runner, active};
use crate::ai::Briefing;
use crate::math::{Metres, Seconds, Vec2, Vec3, nearest_on_segment};
use crate::model::{Action, BallState, FighterId, FighterView, KitId};
use std::hint::select_unpredictable;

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
    pub fn meet(&self, briefing: &Briefing, path: &BallPath, offset: Vec2) -> Option<Meeting> {
        let ahead = path.ahead();
        self.meet_on(briefing, ahead, offset).or_else(|| {
            let resting = ahead.last().filter(|_| path.fate().is_none())?;
            let time = self.time_to(briefing, resting.position)?;
            Some(Meeting { time: time.max(duration(briefing, ahead)), ball: *resting })
        })
    }

    /// The same, if it is on the stretch `ahead` of a path.
    fn meet_on(&self, briefing: &Briefing, ahead: &[BallState], offset: Vec2) -> Option<Meeting> {
        let height = briefing.athlete(self.kit).reach_height;
        let time_to = |ball: &BallState| {
            let low = ball.position.z <= height
                || ball.position.z - briefing.footing(ball.position).z <= height;
            low.then(|| self.time_to(briefing, ball.position + offset.extend(0.0)))?
        };
        let index = active(ahead, briefing.physics.dt, &self.runner, time_to)?;
        Some(Meeting { time: duration(briefing, &ahead[..index]), ball: ahead[index] })
    }
}

#[inline]
fn duration(briefing: &Briefing, steps: &[BallState]) -> Seconds {
    steps.len() as u32 as f32 * briefing.physics.dt
}

/// Works out the meetings of one side, the nearest player's first. Whoever cannot come within
/// `margin` of them gets an estimate, or with no margin nothing. Returns the position of the quickest.
pub(super) fn race(
    briefing: &Briefing,
    path: &BallPath,
    side: &mut [Player],
    margin: Seconds,
) -> Option<usize> {
    let soon = path.at(briefing.setup.ticks(0.3)).position.truncate();
    let mut nearest = (f32::INFINITY, 0);
    for (index, player) in side.iter().enumerate() {
        let distance = player.spot().distance_squared(soon);
        nearest = select_unpredictable(distance < nearest.0, (distance, index), nearest);
    }
    let pacemaker = side.get_mut(nearest.1)?;
    pacemaker.meeting = pacemaker.meet(briefing, path, Vec2::ZERO);
    let mut best = (pacemaker.time_to_ball(), nearest.1);

    let (ahead, limit) = (path.ahead(), best.0 + margin);
    let contested = &ahead[..ahead.len().min(briefing.setup.ticks(limit) as usize + 1)];
    let [from, to] = [0, contested.len() - 1].map(|step| ahead[step].position.truncate());
    for (index, player) in side.iter_mut().enumerate().filter(|(index, _)| *index != nearest.1) {
        // No route is shorter than the straight way to where the ball passes.
        let gap = nearest_on_segment(player.spot(), from, to).distance_squared(player.spot());
        let range = player.runner.speed * limit + player.runner.reach;
        let estimate = |player: &Player| {
            (margin > 0.0).then_some(())?;
            let time = player.runner.time_to(to).max(limit).max(duration(briefing, contested));
            let step = briefing.setup.ticks(time);
            let in_play = path.fate().is_none() || (step as usize) < ahead.len();
            in_play.then(|| Meeting { time, ball: *path.at(step) })
        };
        if gap > range * range {
            player.meeting = estimate(player);
            continue;
        }
        player.meeting = match limit.is_finite() {
            true => player.meet_on(briefing, contested, Vec2::ZERO).or_else(|| estimate(player)),
            false => player.meet(briefing, path, Vec2::ZERO),
        };
        if player.time_to_ball() < best.0 {
            best = (player.time_to_ball(), index);
        }
    }
    best.0.is_finite().then_some(best.1)
}
