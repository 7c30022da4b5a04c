//! Where to stand against a rival, after UvA Trilearn.

use crate::math::{Metres, Vec2};

/// The spot `distance` from `rival` on the bisector of the ways to the ball and to the goal, so
/// that it hinders both the pass and the run.
#[inline]
pub(crate) fn marking_spot(rival: Vec2, ball: Vec2, goal: Vec2, distance: Metres) -> Vec2 {
    let to_goal = (goal - rival).normalize_or_zero();
    rival + ((ball - rival).normalize_or_zero() + to_goal).normalize_or(to_goal) * distance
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
    fn a_defender_on_the_line_of_the_run_meets_it_halfway() {
        assert_eq!(cut_off_spot(Vec2::ZERO, vec2(20.0, 0.0), vec2(8.0, 0.0)), vec2(4.0, 0.0));
    }
}
