//! Where to stand against a rival, after UvA Trilearn.

use crate::math::{Metres, Vec2};

/// A rival this near the goal scores with their first touch.
const POACHING: Metres = 7.0;

/// Which side of a rival to stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Marking {
    /// Towards the ball, to deny the pass.
    BallSide,
    /// Towards the goal, to deny the run.
    GoalSide,
    /// Halfway round between the two.
    Bisector,
}

impl Marking {
    /// A rival who would score on getting the ball must not get it, and one who is far from it
    /// is a danger only by running.
    fn against(rival: Vec2, ball: Vec2, goal: Vec2) -> Self {
        let (from_ball, from_goal) = (rival.distance(ball), rival.distance(goal));
        if from_goal < POACHING {
            Self::BallSide
        } else if from_ball > from_goal {
            Self::GoalSide
        } else {
            Self::Bisector
        }
    }

    fn spot(self, rival: Vec2, ball: Vec2, goal: Vec2, distance: Metres) -> Vec2 {
        let [to_ball, to_goal] = [ball, goal].map(|spot| (spot - rival).normalize_or_zero());
        let side = match self {
            Self::BallSide => to_ball,
            Self::GoalSide => to_goal,
            Self::Bisector => (to_ball + to_goal).normalize_or(to_goal),
        };
        rival + side * distance
    }
}

/// The spot `distance` from `rival` that best hinders them.
#[inline]
pub(crate) fn marking_spot(rival: Vec2, ball: Vec2, goal: Vec2, distance: Metres) -> Vec2 {
    Marking::against(rival, ball, goal).spot(rival, ball, goal, distance)
}

/// The first spot on a carrier's straight run to `goal` that an equally fast player at `from`
/// gets to as soon. One who is already beaten heads for a spot well ahead of the carrier.
#[inline]
pub(crate) fn cut_off_spot(carrier: Vec2, goal: Vec2, from: Vec2) -> Vec2 {
    let (run, length) = (goal - carrier).normalize_and_length();
    let offset = from - carrier;
    let distance = offset.length();
    let level = distance * distance / (2.0 * offset.dot(run)).max(distance * 0.8).max(1e-3);
    carrier + run * level.min(length * 0.85)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;

    #[test]
    fn robocup_marker_stands_on_the_bisector() {
        let spot = marking_spot(vec2(-20.0, 10.0), vec2(0.0, 10.0), vec2(-52.5, 0.0), 2.0);
        assert!(spot.abs_diff_eq(vec2(-19.703, 8.022), 0.001));
    }

    #[test]
    fn a_poacher_is_denied_the_pass_and_a_far_rival_the_run() {
        let (ball, goal) = (vec2(40.0, 5.0), Vec2::ZERO);
        assert_eq!(marking_spot(vec2(3.0, 5.0), ball, goal, 1.0), vec2(4.0, 5.0));
        assert_eq!(marking_spot(vec2(12.0, 0.0), ball, goal, 1.0), vec2(11.0, 0.0));
    }

    #[test]
    fn a_defender_on_the_line_of_the_run_meets_it_halfway() {
        assert_eq!(cut_off_spot(Vec2::ZERO, vec2(20.0, 0.0), vec2(8.0, 0.0)), vec2(4.0, 0.0));
    }
}
