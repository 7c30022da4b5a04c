//! Moving the ball round the body, after CMUnited.

use crate::math::{Metres, Vec2, nearest_on_segment};

/// The two circles round a player between which the ball is turned.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Circles {
    /// The ball must stay outside this one.
    pub clearance: Metres,
    /// Each tap ends on this one.
    pub control: Metres,
}

impl Circles {
    /// Whether the ball can go straight between two offsets from the player.
    #[inline]
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        let leaving = from.dot(to - from) >= 0.0;
        leaving
            || nearest_on_segment(Vec2::ZERO, from, to).length_squared()
                >= self.clearance * self.clearance
    }

    /// Where the next tap should leave a ball at offset `ball`, on its way round to the unit
    /// direction `target`. A positive `way` goes from +x towards +y.
    pub fn next_offset(&self, ball: Vec2, target: Vec2, way: f32) -> Vec2 {
        let end = target * self.control;
        if self.is_clear(ball, end) {
            return end;
        }
        let distance = ball.length().max(1e-3);
        let (outwards, round) = (ball / distance, ball.perp() / distance * way.signum());
        let leg = |radius: f32, inner: f32| (radius * radius - inner * inner).max(0.0).sqrt();
        if distance < self.clearance {
            return ball + round * leg(self.control, distance);
        }
        let to_tangent = leg(distance, self.clearance);
        let tangent = (round * self.clearance - outwards * to_tangent) / distance;
        ball + tangent * (to_tangent + leg(self.control, self.clearance))
    }
}

/// The way round from `ball` to `target`: the short one, unless that passes `rival`. All three
/// are offsets from the player.
pub(crate) fn way_round(ball: Vec2, target: Vec2, rival: Option<Vec2>) -> f32 {
    let short = ball.perp_dot(target).signum();
    let passes =
        |rival: Vec2| ball.perp_dot(rival) * short > 0.0 && rival.perp_dot(target) * short > 0.0;
    if rival.is_some_and(passes) { -short } else { short }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{bearing, vec2};

    const ROBOCUP: Circles = Circles { clearance: 0.585, control: 0.7 };

    #[test]
    fn robocup_ball_follows_the_tangent() {
        let ball = vec2(-0.9, 0.0);
        let next = ROBOCUP.next_offset(ball, Vec2::X, -1.0);
        assert!(next.abs_diff_eq(vec2(-0.088, 0.694), 0.001));
        assert!((bearing(next - ball).to_degrees() - 40.542).abs() < 0.001);
        assert!((next.distance(ball) - 1.068).abs() < 0.001);
    }

    #[test]
    fn the_ball_goes_the_long_way_to_avoid_a_rival() {
        let (ball, target) = (vec2(-1.0, 0.0), vec2(1.0, 0.2));
        assert_eq!(way_round(ball, target, None), -1.0);
        assert_eq!(way_round(ball, target, Some(vec2(0.0, 2.0))), 1.0);
        assert_eq!(way_round(ball, target, Some(vec2(0.0, -2.0))), -1.0);
    }
}
