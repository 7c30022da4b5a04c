//! The two ways of meeting a moving ball, after CMUnited.

use super::Runner;
use crate::math::{Seconds, Vec2};
use crate::model::BallState;

/// The share of its speed that a ball is taken to keep over a skip, and the most steps in one.
const SLOWING: f32 = 0.7;
const LONGEST_SKIP: f32 = 45.0;

/// The first step of `path` that a player can get to in time. `time_to` is `None` for a ball
/// that they cannot play, such as one over their head.
#[inline]
pub(crate) fn active(
    path: &[BallState],
    step: Seconds,
    runner: &Runner,
    time_to: impl Fn(&BallState) -> Option<Seconds>,
) -> Option<usize> {
    let mut index = 0;
    while let Some(ball) = path.get(index) {
        let Some(needed) = time_to(ball) else {
            index += 2;
            continue;
        };
        let late = needed - index as u32 as f32 * step;
        if late <= 0.0 {
            return Some(index);
        }
        // The time is made up as fast as the ball comes at the player. One that is going away
        // will slow down, and any may soon rebound.
        let away = ball.position.truncate() - runner.spot;
        let receding = ball.velocity.truncate().dot(away) / (away.length() * runner.speed + 1e-6);
        let closing = (1.0 - receding + receding.max(0.0) * (1.0 - SLOWING)).max(0.3);
        index += (late / (closing * step) + 0.7).clamp(1.0, LONGEST_SKIP) as u8 as usize;
    }
    None
}

/// The step at which `path` passes nearest `spot`, if the player can be there first.
pub(crate) fn passive(
    path: &[BallState],
    step: Seconds,
    spot: Vec2,
    time_to: impl Fn(&BallState) -> Option<Seconds>,
) -> Option<usize> {
    let distance = |ball: &BallState| ball.position.truncate().distance_squared(spot);
    let nearest = path
        .windows(2)
        .position(|pair| distance(&pair[1]) > distance(&pair[0]))
        .unwrap_or(path.len().checked_sub(1)?);
    (time_to(&path[nearest])? <= nearest as f32 * step).then_some(nearest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{vec2, vec3};

    /// A RoboCup ball, one state a cycle.
    fn rolling(speed: f32) -> Vec<BallState> {
        let start = BallState { velocity: vec3(speed, 0.0, 0.0), ..BallState::default() };
        let next = |ball: &BallState| {
            Some(BallState {
                position: ball.position + ball.velocity,
                velocity: ball.velocity * 0.94,
            })
        };
        std::iter::successors(Some(start), next).take(60).collect()
    }

    #[test]
    fn robocup_player_meets_the_ball_early_or_waits_for_it() {
        let path = rolling(2.0);
        let runner = Runner {
            spot: vec2(15.0, 6.0),
            speed: 1.0,
            acceleration: f32::INFINITY,
            reach: 1.085,
            ..Runner::default()
        };
        let time_to = |ball: &BallState| Some(runner.time_to(ball.position.truncate()));
        assert_eq!(active(&path, 1.0, &runner, time_to), Some(7));
        assert!((path[7].position.x - 11.717).abs() < 0.001);
        assert_eq!(passive(&path, 1.0, runner.spot, time_to), Some(10));
        assert_eq!(runner.time_to(vec2(15.0, 0.0)).ceil(), 5.0);
    }

    #[test]
    fn turning_stun_and_height_each_delay_the_meeting() {
        let path = rolling(1.0);
        let ready = Runner {
            spot: vec2(8.0, 6.0),
            speed: 1.0,
            acceleration: 0.5,
            reach: 1.0,
            ..Runner::default()
        };
        let meets = |runner: Runner, playable_from: f32| {
            active(&path, 1.0, &runner, |ball| {
                (ball.position.x >= playable_from).then(|| runner.time_to(ball.position.truncate()))
            })
        };
        let soonest = meets(ready, 0.0);
        assert!(soonest.is_some());
        assert!(meets(Runner { velocity: vec2(0.0, 1.0), ..ready }, 0.0) > soonest);
        assert!(meets(Runner { delay: 3.0, ..ready }, 0.0) > soonest);
        assert!(meets(ready, 12.0) > soonest);
    }
}
