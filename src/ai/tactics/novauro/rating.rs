//! NOVAURO's evaluation of a shot. The factors are theirs; the formulas are a reconstruction.

use crate::ai::skills::lanes::turn_to;
use crate::math::{Metres, Span, Vec2};
use crate::model::MAX_TEAM;
use arrayvec::ArrayVec;
use std::f32::consts::PI;

/// The distance that halves a shot's worth.
const HALVING_DISTANCE: Metres = 20.0;
/// The interference of opponents who hide the whole goal.
const FULL_INTERFERENCE: f32 = 3.0;

/// A shooter's view of the goal, in the plane of play.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    pub from: Vec2,
    pub posts: [Vec2; 2],
    /// From the goal line.
    pub distance: Metres,
}

impl Sight {
    /// S: it rises with the shooter's `ability` and the angle between the posts, and falls with
    /// distance and with how much of that angle the `opponents` hide. Each has a spot and a reach.
    pub fn success(&self, ability: f32, opponents: impl Iterator<Item = (Vec2, Metres)>) -> f32 {
        let [first, second] = self.posts.map(|post| (post - self.from).normalize_or_zero());
        let middle = (first + second).normalize_or(first.perp());
        let half_angle = turn_to(middle, first).abs();
        if half_angle <= 0.0 {
            return 0.0;
        }
        let interference = FULL_INTERFERENCE * self.hidden(middle, half_angle, opponents);
        ability * (2.0 * half_angle / PI)
            / ((1.0 + self.distance / HALVING_DISTANCE) * (1.0 + interference))
    }

    /// D: how well `defenders` shut out a shooter of full ability.
    pub fn defence(&self, defenders: impl Iterator<Item = (Vec2, Metres)>) -> f32 {
        1.0 - self.success(1.0, defenders)
    }

    /// The share of the goal's angle that is behind someone.
    fn hidden(
        &self,
        middle: Vec2,
        half_angle: f32,
        opponents: impl Iterator<Item = (Vec2, Metres)>,
    ) -> f32 {
        let goal = Span::new(-half_angle, half_angle);
        let [first, second] = self.posts.map(|post| post - self.from);
        let turn = first.perp_dot(second).signum();
        let edges = [first, second].map(Vec2::normalize_or_zero);
        let range = first.length_squared().max(second.length_squared());
        let shadow = |(spot, reach): (Vec2, Metres)| {
            let offset = spot - self.from;
            let in_view = middle.dot(offset) > 0.0
                && offset.length_squared() < range
                && edges[0].perp_dot(offset) * turn > -reach
                && edges[1].perp_dot(offset) * turn < reach;
            in_view.then(|| {
                let half = libm::asinf((reach / offset.length()).min(1.0));
                let centre = turn_to(middle, offset);
                Span::new(goal.clamp(centre - half), goal.clamp(centre + half))
            })
        };
        let mut shadows: ArrayVec<Span, MAX_TEAM> =
            opponents.filter_map(shadow).take(MAX_TEAM).collect();
        shadows.sort_unstable_by(|a, b| a.min.total_cmp(&b.min));
        let (hidden, _) = shadows.iter().fold((0.0, goal.min), |(hidden, edge), shadow| {
            (hidden + (shadow.max - shadow.min.max(edge)).max(0.0), edge.max(shadow.max))
        });
        hidden / goal.size()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;
    use std::iter::empty;

    fn from(x: f32, y: f32) -> Sight {
        Sight { from: vec2(x, y), posts: [vec2(52.5, -7.01), vec2(52.5, 7.01)], distance: 52.5 - x }
    }

    #[test]
    fn robocup_shot_from_the_goal_line_is_all_or_nothing() {
        assert!((from(52.5, 2.0).success(0.9, empty()) - 0.9).abs() < 0.001);
        assert_eq!(from(52.5, 9.0).success(0.9, empty()), 0.0);
    }

    #[test]
    fn robocup_penalty_is_spoilt_by_one_defender() {
        let sight = from(41.5, 0.0);
        assert!((sight.success(0.9, empty()) - 0.210).abs() < 0.001);
        assert!((sight.defence(empty()) - 0.767).abs() < 0.001);
        let defender = || [(vec2(45.5, 0.0), 1.085)].into_iter();
        assert!((sight.success(0.9, defender()) - 0.086).abs() < 0.001);
        assert!((sight.defence(defender()) - 0.905).abs() < 0.001);
        let twice = sight.defence(defender().chain(defender()));
        assert_eq!(twice, sight.defence(defender()));
    }
}
