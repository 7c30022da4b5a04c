//! Keeping the ball beside a running player, after CMUnited.

use crate::math::{Metres, Radians, Vec2, bearing, normalise_angle};
use std::f32::consts::{FRAC_PI_2, PI};

/// Rivals straight behind count for a quarter of those straight ahead.
const BLIND_BEARING: Radians = 4.0 * PI / 3.0;
const DEAD_AHEAD: Radians = 5_f32.to_radians();

/// A player's next two steps, each as a displacement.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TwoSteps {
    pub from: Vec2,
    pub first: Vec2,
    pub second: Vec2,
}

impl TwoSteps {
    /// The ball's first step that leaves it at `offset` from the player after both. Its second
    /// step is `ball_decay` times its first.
    #[inline]
    pub fn ball_step(&self, ball: Vec2, offset: Vec2, ball_decay: f32) -> Vec2 {
        (self.from + self.first + self.second + offset - ball) / (1.0 + ball_decay)
    }
}

/// The smart dribble: the angle from the heading at which to keep the ball. Each rival within
/// `range` votes for the angle farthest from them; `rivals` are offsets with the heading as +x.
/// One who is dead ahead leaves the ball on its present `side`, which is a sign.
pub(crate) fn voted_angle(rivals: impl Iterator<Item = Vec2>, range: Metres, side: f32) -> Radians {
    let (mut votes, mut weights) = (0.0, 0.0);
    for rival in rivals.filter(|rival| rival.length_squared() < range * range) {
        let bearing = bearing(rival);
        let weight = (1.0 - rival.length() / range) * (1.0 - bearing.abs() / BLIND_BEARING);
        let away = if bearing.abs() < DEAD_AHEAD {
            PI.copysign(side)
        } else {
            normalise_angle(bearing + PI)
        };
        votes += weight * away.clamp(-FRAC_PI_2, FRAC_PI_2);
        weights += weight;
    }
    if weights > 0.0 { votes / weights } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{polar, vec2};

    #[test]
    fn robocup_dribble_lands_the_ball_on_its_target() {
        let (velocity, dash) = (vec2(0.4, 0.0), vec2(0.6, 0.0));
        let steps = TwoSteps { from: Vec2::ZERO, first: velocity, second: velocity * 0.4 + dash };
        let ball = vec2(0.5, 0.5);
        let step = steps.ball_step(ball, polar(0.75, 45_f32.to_radians()), 0.94);
        assert!(step.abs_diff_eq(vec2(0.614, 0.016), 0.001));
        assert!((ball + step + step * 0.94).abs_diff_eq(vec2(1.690, 0.530), 0.001));
    }

    #[test]
    fn robocup_rivals_vote_for_the_far_side() {
        let vote = |rivals: &[(f32, f32)]| {
            voted_angle(
                rivals.iter().map(|&(distance, degrees)| polar(distance, degrees.to_radians())),
                15.0,
                1.0,
            )
            .to_degrees()
        };
        for (bearing, expected) in [(10.0, -90.0), (45.0, -90.0), (-120.0, 60.0)] {
            assert!((vote(&[(5.0, bearing)]) - expected).abs() < 0.001);
        }
        assert!((vote(&[(3.0, 10.0), (6.0, -120.0)]) + 47.813).abs() < 0.001);
        assert_eq!(vote(&[(16.0, 10.0)]), 0.0);
        assert!((vote(&[(5.0, 4.0)]) - 90.0).abs() < 0.001, "the ball stays on its side");
    }
}
