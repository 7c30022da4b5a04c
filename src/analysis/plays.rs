//! Tells plays from other contacts with the ball, and shots from other plays.

use super::Scene;
use crate::math::{Metres, Seconds, Speed, Tick, Vec3};
use crate::model::{BallState, Event, FighterId, Mouth, Target, Team, TouchKind};

/// The cosine of 30 degrees, the turn within which a slowed ball is a failed block.
const SAME_HEADING: f32 = 0.866_025_4;
/// How far ahead a play's flight is followed.
const FLIGHT: Seconds = 2.5;
/// A ball slower than this along the floor threatens nothing.
const SPENT: Speed = 3.0;
/// A touch slower than this is a trap or a dribble, wherever it points.
const FIRM_TOUCH: Speed = 9.0;
/// A strike that passes this close to a goal's mouth, or half as close to a rim, was meant for it.
const NEAR_MISS: Metres = 3.0;

/// A strike or touch that is not a failed block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Play {
    pub player: FighterId,
    pub team: Team,
    pub tick: Tick,
    pub is_strike: bool,
    pub position: Vec3,
    pub velocity: Vec3,
    /// How it would fare at the rivals' goal or hoop, if it would come near.
    pub shot: Option<Approach>,
    /// Whether it would come near the player's own.
    pub risky: bool,
}

/// A flight that comes near a goal or hoop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Approach {
    /// From the play to the middle of the opening.
    pub offset: Vec3,
    /// Whether it would go in if nobody were in the way.
    pub on_target: bool,
}

impl Play {
    /// The play that `event` is, if it is one. `last` is the play before it since the restart.
    pub fn of(scene: &Scene, event: &Event, last: Option<&Play>) -> Option<Play> {
        let &Event::Touch { player, kind, position, velocity, .. } = event else { return None };
        let team = scene.fighter(player).team;
        let failed_block = last.is_some_and(|last| {
            let (before, after) = (last.velocity.truncate(), velocity.truncate());
            last.team != team
                && velocity.length_squared() < last.velocity.length_squared()
                && after.normalize_or_zero().dot(before.normalize_or_zero()) >= SAME_HEADING
        });
        if failed_block || !matches!(kind, TouchKind::Strike | TouchKind::Touch) {
            return None;
        }
        let is_strike = kind == TouchKind::Strike;
        let nears = |defender| {
            let target = scene.setup.arena.defended_by(defender)?;
            let firm = is_strike || velocity.length() >= FIRM_TOUCH;
            firm.then(|| approach(scene, BallState { position, velocity }, target))?
        };
        // A firm pass across the goal is no shot.
        let shot = nears(team.other()).filter(|shot| is_strike || shot.on_target);
        let (tick, risky) = (scene.seen.tick, nears(team).is_some());
        Some(Play { player, team, tick, is_strike, position, velocity, shot, risky })
    }

    /// Whether it leaves the floor at an angle whose sine is over `sine`.
    pub fn steeper_than(&self, sine: f32) -> bool {
        self.velocity.z > sine * self.velocity.length()
    }
}

fn approach(scene: &Scene, mut ball: BallState, target: &Target) -> Option<Approach> {
    let offset = target.centre() - ball.position;
    let start = gap(target, ball.position);
    let heading_away = ball.velocity.truncate().dot(offset.truncate()) <= 0.0;
    if heading_away && start > NEAR_MISS {
        return None;
    }
    let spent_within = ball.velocity.truncate().length() / scene.setup.ball.roll_drag;
    if ball.velocity.z == 0.0 && ball.position.z < 1.0 && spent_within < start - NEAR_MISS {
        return None;
    }
    let (mut least, middle) = (start, target.centre().x);
    // Nothing farther than this along the pitch can come near.
    let level = NEAR_MISS + if let Mouth::Hoop(hoop) = target.mouth { hoop.radius } else { 0.0 };
    for _ in 0..scene.setup.ticks(FLIGHT) {
        let from = ball.position;
        scene.physics.step_ball(&mut ball);
        let far = (ball.position.x - middle).abs() > level;
        if !far && target.entered(from, ball.position) {
            return Some(Approach { offset, on_target: true });
        }
        let now = if far { f32::INFINITY } else { gap(target, ball.position) };
        least = least.min(now);
        let spent = ball.velocity.length_squared() < SPENT * SPENT && ball.position.z < 1.0;
        let gone = now > NEAR_MISS && ball.velocity.x * (middle - from.x) < 0.0;
        if spent || gone {
            break;
        }
    }
    (least < NEAR_MISS.min(start / 2.0)).then_some(Approach { offset, on_target: false })
}

/// The distance from `point` to an opening, doubled for a rim, which is a finer mark.
fn gap(target: &Target, point: Vec3) -> Metres {
    match target.mouth {
        Mouth::Goal(goal) => point.distance(Vec3::new(
            goal.line,
            goal.posts.clamp(point.y),
            goal.heights.clamp(point.z),
        )),
        Mouth::Hoop(hoop) => 2.0 * (point.distance(hoop.centre) - hoop.radius).max(0.0),
    }
}
