//! Open ways between rivals, after UvA Trilearn. Points lie in the plane of play: the floor, or
//! the screen in the side view.

use crate::math::{Metres, Radians, Span, Vec2, bearing, polar, vec2};
use crate::model::MAX_TEAM;
use arrayvec::ArrayVec;
use std::f32::consts::PI;

/// The pitch for which the classic teams' distances were chosen.
pub(crate) const ROBOCUP_PITCH: Vec2 = vec2(105.0, 68.0);
/// The usual cone: its half-width for each metre of its length.
pub(crate) const CONE: f32 = 0.5;

/// The cone test: how many of `rivals` stand in the way from `from` to `to`.
#[inline]
pub(crate) fn in_cone(from: Vec2, to: Vec2, width: f32, rivals: &[Vec2]) -> usize {
    let (heading, length) = (to - from).normalize_and_length();
    let blocks = |rival: &&Vec2| {
        let offset = **rival - from;
        heading.perp_dot(offset).abs() < width * heading.dot(offset)
            && offset.length_squared() < length * length
    };
    rivals.iter().filter(blocks).count()
}

/// A direction, and how far round from it the nearest rival stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gap {
    pub heading: Vec2,
    pub clearance: Radians,
}

/// The widest angle between the `rivals` within `range`, among the turns `limits` from the unit
/// direction `ahead`.
pub(crate) fn widest_gap(
    from: Vec2,
    ahead: Vec2,
    limits: Span,
    range: Metres,
    rivals: &[Vec2],
) -> Gap {
    let offsets = rivals.iter().map(|&rival| rival - from);
    let near = offsets.filter(|offset| offset.length_squared() < range * range).take(MAX_TEAM);
    let mut bearings: ArrayVec<Radians, MAX_TEAM> =
        near.map(|offset| turn_to(ahead, offset)).collect();
    bearings.sort_unstable_by(f32::total_cmp);
    let clearance = |turn: Radians| bearings.iter().map(|b| (b - turn).abs()).fold(PI, f32::min);
    let between = bearings.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0);
    let straight = limits.clamp(0.0);
    let (turn, clearance) = between
        .filter(|&turn| limits.contains(turn))
        .chain([limits.min, limits.max])
        .map(|turn| (turn, clearance(turn)))
        .fold((straight, clearance(straight)), |best, gap| if gap.1 > best.1 { gap } else { best });
    Gap { heading: polar(1.0, turn).rotate(ahead), clearance }
}

/// The point of `segment` that lies in the widest angle from `from`, and that angle's clearance.
pub(crate) fn through_gap(
    from: Vec2,
    [first, second]: [Vec2; 2],
    range: Metres,
    rivals: &[Vec2],
) -> (Vec2, Radians) {
    let ahead = (first.midpoint(second) - from).normalize_or(Vec2::X);
    let [a, b] = [first, second].map(|end| turn_to(ahead, end - from));
    let gap = widest_gap(from, ahead, Span::new(a.min(b), a.max(b)), range, rivals);
    let share = gap.heading.perp_dot(from - first) / gap.heading.perp_dot(second - first);
    let share = if share.is_finite() { share.clamp(0.0, 1.0) } else { 0.5 };
    (first.lerp(second, share), gap.clearance)
}

/// The angle from the unit direction `ahead` round to `offset`.
#[inline]
pub(crate) fn turn_to(ahead: Vec2, offset: Vec2) -> Radians {
    bearing(vec2(ahead.dot(offset), ahead.perp_dot(offset)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn robocup_cone_is_half_as_wide_as_it_is_long() {
        let blockers = |x, y| in_cone(Vec2::ZERO, vec2(10.0, 0.0), CONE, &[vec2(x, y)]);
        assert_eq!([blockers(4.0, 1.9), blockers(4.0, 2.1)], [1, 0]);
        assert_eq!([blockers(-1.0, 0.0), blockers(9.5, 4.0)], [0, 0]);
    }

    #[test]
    fn robocup_widest_angle_may_be_a_limit() {
        let rivals = [-30.0_f32, 5.0, 20.0].map(|degrees| polar(8.0, degrees.to_radians()));
        let limit = 40_f32.to_radians();
        let gap = widest_gap(Vec2::ZERO, Vec2::X, Span::new(-limit, limit), 30.0, &rivals);
        assert!((bearing(gap.heading).to_degrees() - 40.0).abs() < 0.001);
        assert!((gap.clearance.to_degrees() - 20.0).abs() < 0.001);
    }

    #[test]
    fn a_ball_goes_between_two_rivals_onto_its_segment() {
        let rivals = [vec2(5.0, -5.0), vec2(5.0, 5.0), vec2(60.0, 0.0)];
        let segment = [vec2(10.0, -4.0), vec2(10.0, 9.0)];
        let (spot, clearance) = through_gap(Vec2::ZERO, segment, 30.0, &rivals);
        assert!(spot.abs_diff_eq(vec2(10.0, 0.0), 0.001));
        assert!((clearance.to_degrees() - 45.0).abs() < 0.001);
    }
}
