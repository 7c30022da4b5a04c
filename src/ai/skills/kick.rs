//! Kicks that add to the ball's velocity, after CMUnited.

use crate::math::{Metres, Speed, Vec2};

/// The vector, at most `strength` long, that turns a ball moving at `ball` into one moving at
/// `wanted`. When that is too much it keeps the direction and gives up speed.
#[inline]
pub(crate) fn corrected(wanted: Vec2, ball: Vec2, strength: Speed) -> Vec2 {
    let push = wanted - ball;
    if push.length_squared() <= strength * strength {
        return push;
    }
    let direction = wanted.normalize_or_zero();
    let (along, across) = (direction.dot(ball), direction.perp_dot(ball));
    let spare = strength * strength - across * across;
    if direction == Vec2::ZERO || spare < 0.0 || along + spare.sqrt() < 0.0 {
        return -ball.normalize_or_zero() * strength;
    }
    let speed = wanted.length().max(along - spare.sqrt()).min(along + spare.sqrt());
    direction * speed - ball
}

/// The speed at which a rolling ball must leave to cover `distance` and arrive at `arrival`.
/// A rolling ball loses `drag` of speed for each metre.
#[inline]
pub(crate) fn launch_speed(distance: Metres, arrival: Speed, drag: f32) -> Speed {
    arrival + distance * drag
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{bearing, vec2};

    const RATE: f32 = 0.02025;

    #[test]
    fn robocup_kick_cancels_the_balls_own_velocity() {
        let push = corrected(vec2(2.0, 0.0), vec2(0.5, 0.5), 100.0 * RATE);
        assert!((push.length() / RATE - 78.081).abs() < 0.001);
        assert!((bearing(push).to_degrees() + 18.435).abs() < 0.001);
    }

    #[test]
    fn robocup_kick_that_is_too_hard_keeps_its_direction() {
        let ball = vec2(0.5, 1.0);
        let push = corrected(vec2(3.0, 0.0), ball, 100.0 * RATE);
        assert!((push.length() / RATE - 100.0).abs() < 0.001);
        assert!((bearing(push).to_degrees() + 29.592).abs() < 0.001);
        assert!((ball + push).abs_diff_eq(vec2(2.261, 0.0), 0.001));
    }

    #[test]
    fn a_ball_too_fast_to_turn_is_slowed() {
        assert_eq!(corrected(vec2(1.0, 0.0), vec2(0.0, 5.0), 2.0), vec2(0.0, -2.0));
    }

    #[test]
    fn robocup_pass_arrives_at_trapping_speed() {
        assert!((launch_speed(20.0, 1.2, 1.0 - 0.94) - 2.4).abs() < 0.001);
    }
}
